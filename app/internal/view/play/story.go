package play

import (
	model "nqueens/app/internal/model/play"
	"nqueens/internal/check"
	"nqueens/internal/puzzle"
	"nqueens/internal/text"
	"nqueens/solver/notation"
)

// tell says the one thing that matters most now. Only a hint may draw on the solution.
func tell(p model.Play, words *text.Catalogue) (title, sentence string) {
	w := &words.Play
	title = w.Puzzle
	if p.Puzzle.IsTodays {
		title = w.Todays
	}
	switch {
	case p.Puzzle.Solutions != 1:
		return w.Puzzle, w.Making
	case p.Finished:
		return w.Solved, w.Praise.Fill(p.N)
	case p.Stage != model.NoHint:
		return w.Hint[model.NoHint], hint(p, words)
	case p.Locked:
		return w.Given, w.Locked
	case p.Clashes != nil:
		last := p.Clashes[len(p.Clashes)-1]
		return w.Clash, words.Fault(check.Fault{Pair: last}, p.N)
	case len(p.Marks.Queens) > 0:
		queens := len(p.Puzzle.Problem.Pins) + len(p.Marks.Queens)
		return title, w.Progress.Fill(queens, p.N)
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

// hint words the hint. The catalogue has a pair of sentences, one that points and one
// that explains, for each rule and for each kind of hint that comes of no rule.
func hint(p model.Play, words *text.Catalogue) string {
	h := p.Hint
	w := &words.Play
	var forced []string
	for _, s := range h.Forced {
		forced = append(forced, notation.SquareName(s, p.N))
	}
	sentences := w.Rule[h.Rule]
	if h.Kind != puzzle.Deduced {
		sentences = w.Exception[h.Kind-puzzle.WrongQueen]
	}
	sentence := sentences[p.Stage-model.Pointing]
	return sentence.Fill(h.Line, p.N, notation.SquareName(h.Square, p.N), words.List(forced), len(forced))
}
