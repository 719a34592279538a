package state

import (
	"slices"

	"nqueens/app/job"
	"nqueens/solver"
)

// place holds the history of the editable board, and what is known of its problem.
type place struct {
	undo, redo []solver.Problem
	found      answer[job.Listed]
	reliefs    answer[[]job.Relief]
}

func (p *place) remember(problem solver.Problem) {
	const mostSteps = 1000
	p.undo, p.redo = append(p.undo[max(0, len(p.undo)-mostSteps):], problem), nil
}

// Pin puts a queen on a square, or lifts the one that is there.
func (s *Session) Pin(square solver.Square) {
	p := s.link.Problem
	p.Pins, p.Blocks = toggled(p.Pins, square), without(p.Blocks, square)
	s.edit(p)
}

// Block blocks a square, or frees it.
func (s *Session) Block(square solver.Square) {
	p := s.link.Problem
	p.Pins, p.Blocks = without(p.Pins, square), toggled(p.Blocks, square)
	s.edit(p)
}

// Free takes a pin or a block off a square.
func (s *Session) Free(square solver.Square) {
	p := s.link.Problem
	p.Pins, p.Blocks = without(p.Pins, square), without(p.Blocks, square)
	s.edit(p)
}

// Clear takes away all pins and blocks.
func (s *Session) Clear() { s.edit(solver.Problem{N: s.link.Problem.N}) }

// Undo takes back the last edit.
func (s *Session) Undo() { s.travel(&s.place.undo, &s.place.redo) }

// Redo repeats an edit that was taken back.
func (s *Session) Redo() { s.travel(&s.place.redo, &s.place.undo) }

// SetHints shows or hides all that gives a puzzle away.
func (s *Session) SetHints(shown bool) { s.act(false, func() { s.link.NoHints = !shown }) }

func (s *Session) edit(p solver.Problem) {
	if key(p) != key(s.link.Problem) && p.Validate() == nil {
		s.place.remember(s.link.Problem)
		s.pose(p)
	}
}

func (s *Session) travel(from, to *[]solver.Problem) {
	if last := len(*from) - 1; last >= 0 {
		p := (*from)[last]
		*from, *to = (*from)[:last], append(*to, s.link.Problem)
		s.pose(p)
	}
}

func (s *Session) pose(p solver.Problem) {
	link := s.link
	link.Problem, link.At, link.From = p, 0, nil
	s.Go(link)
}

func without(squares []solver.Square, square solver.Square) []solver.Square {
	return slices.DeleteFunc(slices.Clone(squares), func(s solver.Square) bool { return s == square })
}

func toggled(squares []solver.Square, square solver.Square) []solver.Square {
	if slices.Contains(squares, square) {
		return without(squares, square)
	}
	return append(slices.Clone(squares), square)
}

func (s *Session) syncPlace() {
	p := s.link.Problem
	if p.N > solver.MaxComplete {
		return
	}
	s.place.found, s.place.reliefs = *ask(s, job.Sample{Problem: p, Seed: defaultSeed, Count: 1}), answer[[]job.Relief]{}
	if !s.place.found.done {
		return
	}
	if s.place.found.result.End {
		s.gallery = gallery{run: run{numbered: true, ended: true}}
		s.place.reliefs = *ask(s, job.Lift{Problem: p})
		return
	}
	// Counting the squares gives the total too. Where that takes a while, the total goes first.
	needSquares := s.lacksSquareCounts() && s.mayCount(p)
	if needSquares && p.OpenRows() <= instantCount {
		s.needSurvey(p, solver.Squares)
	}
	if s.syncGallery(); needSquares {
		s.needSurvey(p, solver.Squares)
	}
}

func (s *Session) lacksSquareCounts() bool {
	return s.link.View == PlaceView && !s.link.NoHints && !s.place.found.result.End &&
		!s.surveyOf(s.link.Problem, solver.Squares).complete()
}

// An Outcome is how the search for a completion stands.
type Outcome int

// The outcomes.
const (
	Undecided Outcome = iota
	Solved
	Impossible
	Interrupted
)

// Place is the editable board, and what is known about completing it.
type Place struct {
	Problem          solver.Problem
	Outcome          Outcome
	Hints            bool
	Counts           []uint64 // for each square, row by row, the completions that use it; nil until known
	Reliefs          []job.Relief
	ReliefsDone      bool
	Stopped          bool
	CanUndo, CanRedo bool
}

// Place returns the editable board.
func (s *Session) Place() Place {
	p, found := s.link.Problem, s.place.found
	view := Place{
		Problem: p, Hints: !s.link.NoHints, Reliefs: s.place.reliefs.result, ReliefsDone: s.place.reliefs.done,
		Stopped: s.stopped, CanUndo: len(s.place.undo) > 0, CanRedo: len(s.place.redo) > 0,
	}
	switch {
	case found.done && found.result.End:
		view.Outcome = Impossible
	case found.done:
		view.Outcome = Solved
	case s.stopped:
		view.Outcome = Interrupted
	}
	if t, counted := s.tallyOf(p, solver.Squares); counted && view.Hints {
		for i := range p.N * p.N {
			view.Counts = append(view.Counts, t.Using(solver.Square{Row: i / p.N, Col: i % p.N}, p.N))
		}
	}
	return view
}
