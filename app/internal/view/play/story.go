package play

import (
	model "nqueens/app/internal/model/play"
	"nqueens/internal/check"
	"nqueens/internal/puzzle"
	"nqueens/internal/text"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// tell says the one thing that matters most now. Only a hint may draw on the solution.
func tell(p model.Play, words *text.Catalogue) (title, sentence string) {
	w := &words.Play
	if title = w.Puzzle; p.Puzzle.IsTodays {
		title = w.Todays
	}
	switch {
	case p.Puzzle.Solutions != 1:
		return w.Puzzle, w.Making
	case p.Finished:
		return w.Solved, w.Praise.Fill(p.N)
	case p.Stage != model.NoHint:
		return w.Hint[0], hint(p, words)
	case p.Locked:
		return w.Given, w.Locked
	case p.Clashes != nil:
		return w.Clash, words.Fault(check.Fault{Pair: p.Clashes[len(p.Clashes)-1]}, p.N)
	case len(p.Marks.Queens) > 0:
		return title, w.Progress.Fill(len(p.Puzzle.Problem.Pins)+len(p.Marks.Queens), p.N)
	}
	return title, w.HowTo.Fill(p.N)
}

func tone(p model.Play) string {
	switch {
	case p.Finished:
		return "good"
	case p.Stage != model.NoHint:
		return "hint"
	case p.Clashes != nil:
		return "bad"
	}
	return ""
}

func hint(p model.Play, words *text.Catalogue) string {
	h, w := p.Hint, &words.Play
	name := func(s solver.Square) string { return notation.SquareName(s, p.N) }
	var forced []string
	for _, s := range h.Forced {
		forced = append(forced, name(s))
	}
	said := w.Rule[h.Rule]
	if h.Kind != puzzle.Deduced {
		said = w.Exception[h.Kind-1]
	}
	return said[p.Stage-1].Fill(h.Line, p.N, name(h.Square), words.List(forced), len(forced))
}
