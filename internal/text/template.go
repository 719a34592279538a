package text

import (
	"nqueens/internal/puzzle"
	"nqueens/internal/wording"
	"nqueens/solver/notation"
)

// A Template is a sentence with gaps.
type Template = wording.Template

// Excerpt makes a user's text fit for a gap between quotation marks.
func Excerpt(text string) string { return wording.Excerpt(text) }

// A Phrase is a message whose language is not chosen yet. As an error it is in English.
type Phrase func(*Catalogue) string

func (p Phrase) Error() string { return wording.Clause(p(&english)) }

// A LineTemplate is a sentence about a row, and the same about a column. {0} is the line's name.
type LineTemplate [2]Template

// Fill returns the sentence about a line of a board, with further values from {1} on.
func (t LineTemplate) Fill(line puzzle.Line, n int, values ...any) string {
	if line.IsColumn {
		return t[1].Fill(append([]any{notation.File(line.Index)}, values...)...)
	}
	return t[0].Fill(append([]any{n - line.Index}, values...)...)
}
