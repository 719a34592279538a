package text

import (
	"strconv"
	"strings"
	"unicode"

	"nqueens/internal/check"
	"nqueens/solver/notation"
)

// Headline sums up an answer.
func (c *Catalogue) Headline(v check.Verdict) string {
	w := &c.Verdict
	outcome := v.Outcome()
	somethingElseForBoards := v.Sum().Boards == 0 && (v.Has(notation.Address) || v.Has(notation.EmptyBoard))
	onlyATotal := len(v.Sizes) == 0 && len(v.Totals) == 1
	onlyTheBoardsAreRight := len(v.Sizes) == 1 && v.Sizes[0].Suffices() && outcome != check.Right
	oddlyPrinted := len(v.Oddities) > 0 && !v.Has(notation.NoAnswer)
	switch {
	case v.Has(notation.Unread):
		return w.Unsure
	case v.NeedsSize() && len(v.Totals) > 0:
		return w.WhichSize.Fill(v.Totals[0].Value)
	case v.Has(notation.NoAnswer) && outcome == check.Incomplete:
		return w.NoAnswer
	case somethingElseForBoards:
		return w.NoBoards
	case onlyATotal:
		return c.StatedTotal(v.Totals[0])
	case onlyTheBoardsAreRight && oddlyPrinted:
		return w.WrongShape
	case onlyTheBoardsAreRight:
		return w.WrongTotal
	case len(v.Sizes) == 1:
		return c.ListSummary(v.Sizes[0])
	case outcome == check.Right:
		return w.AllRight
	}
	return w.NotAllRight
}

// Notes returns a sentence for each odd line and each stated total of an answer,
// except one that the headline has said. The totals that are right come last.
func (c *Catalogue) Notes(v check.Verdict) []string {
	var notes, right []string
	for _, o := range v.Oddities {
		line := strconv.Itoa(o.Line)
		text := strings.Map(printable, o.Text)
		switch o.Kind {
		case notation.Unread, notation.Address, notation.EmptyBoard:
			notes = append(notes, c.Verdict.Unread.Fill(line, text))
		case notation.NoAnswer:
			notes = append(notes, c.Verdict.Unanswered.Fill(line, text))
		}
	}
	headline := c.Headline(v)
	for _, t := range v.Totals {
		sentence := c.StatedTotal(t)
		hasNoSize := t.N == 0
		if hasNoSize || sentence == headline {
			continue
		}
		if t.Right {
			right = append(right, sentence)
		} else {
			notes = append(notes, sentence)
		}
	}
	return append(notes, right...)
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// StatedTotal compares a total with the published one.
func (c *Catalogue) StatedTotal(t check.StatedTotal) string {
	w := &c.Verdict
	switch {
	case t.Right && t.Classes:
		return w.UniqueRight.Fill(t.N, t.Value)
	case t.Right:
		return w.TotalRight.Fill(t.N, t.Value)
	case t.Known:
		return w.TotalWrong.Fill(t.N, t.Value, t.Published, strconv.Itoa(t.Line))
	default:
		return w.TotalUnknown.Fill(t.N, t.Value)
	}
}

// Lacks says how many solutions are missing if one valid board is meant as a whole
// answer. It returns nothing if none is missing, or if the board is invalid.
func (c *Catalogue) Lacks(s check.ListSummary) string {
	switch {
	case s.Complete || s.Invalid > 0:
		return ""
	case s.Counted:
		return c.Verdict.Lacks.Fill(s.Missing, s.Total, s.N)
	}
	return c.Verdict.LacksMany
}

// Cause names the likely bug with its evidence, or says nothing.
func (c *Catalogue) Cause(cause check.Cause) string {
	if cause.Bug == check.NoBug {
		return ""
	}
	m := cause.Misfit
	column, line := strconv.Itoa(m.Column), strconv.Itoa(cause.Line)
	bug := c.Verdict.Bugs[cause.Bug].Fill(cause.Boards, m.Rows, m.Cols, column, line)
	return c.Verdict.Likely.Fill(bug)
}
