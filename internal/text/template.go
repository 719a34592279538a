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

// A LineTemplate is a sentence about a row, and the same about a column.
// {0} is the line's name in chess: the rank of a row, or the letter of a column.
type LineTemplate [2]Template

// Fill returns the sentence about a line of a board, with further values from {1} on.
func (t LineTemplate) Fill(line puzzle.Line, n int, values ...any) string {
	aboutRow, aboutColumn := t[0], t[1]
	if line.IsColumn {
		file := notation.File(line.Index)
		return aboutColumn.Fill(append([]any{file}, values...)...)
	}
	rank := n - line.Index
	return aboutRow.Fill(append([]any{rank}, values...)...)
}
