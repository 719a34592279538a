// Package place is the state of the board on which the user puts queens, and of the ways to complete it.
package place

import (
	"nqueens/app/internal/model/core"
	"nqueens/app/internal/model/gallery"
	"nqueens/app/job"
	"nqueens/solver"
)

// State holds the history of the editable board, and what is known of its problem.
type State struct {
	session     *core.Session
	completions *gallery.State
	keys        Keys

	edits    core.Trail[solver.Problem]
	hintsOff bool           // by the switch, so that it also holds after Back
	patient  string         // the key of the problem that the user wants searched without a limit
	works    solver.Problem // the last that had a solution

	decision core.Answer[job.Decision]
	blame    core.Answer[job.Blamed]
	retreat  core.Answer[solver.Problem]
}

// hardAfter is how many seconds a question gets before the user is asked.
const hardAfter = 3

// New returns the state of a board whose completions a gallery lists.
func New(s *core.Session, completions *gallery.State) *State {
	return &State{session: s, completions: completions}
}

// followLink keeps Undo in step with the problem, however that came.
func (s *State) followLink() {
	p := s.session.Problem()
	if s.edits.Find(p) {
		return
	}
	// The empty board of a size that was only passed through makes no step.
	last, exists := s.edits.Current()
	if exists && last.N != p.N && !last.Constrained() {
		s.edits.Replace(p)
	} else {
		s.edits.Add(p)
	}
}

func (s *State) pose(p solver.Problem) { s.session.Go(s.linkTo(p)) }

// Pin puts a queen on a square, or lifts the one that is there.
func (s *State) Pin(square solver.Square) {
	p := s.session.Problem()
	p.Pins, p.Blocks = core.Toggled(p.Pins, square), core.Without(p.Blocks, square)
	s.edit(p)
}

// Block blocks a square, or frees it.
func (s *State) Block(square solver.Square) {
	p := s.session.Problem()
	p.Pins, p.Blocks = core.Without(p.Pins, square), core.Toggled(p.Blocks, square)
	s.edit(p)
}

// Free takes a pin or a block off a square.
func (s *State) Free(square solver.Square) {
	p := s.session.Problem()
	p.Pins, p.Blocks = core.Without(p.Pins, square), core.Without(p.Blocks, square)
	s.edit(p)
}

// Clear takes away all pins and blocks.
func (s *State) Clear() { s.edit(solver.Problem{N: s.session.Problem().N}) }

// Undo takes back the last edit.
func (s *State) Undo() { s.edits.Move(-1, s.pose) }

// Redo repeats an edit that was taken back.
func (s *State) Redo() { s.edits.Move(1, s.pose) }

// SetHints shows or hides all that gives a puzzle away.
func (s *State) SetHints(shown bool) {
	s.session.Act(false, func() { s.keys.NoHints, s.hintsOff = !shown, !shown })
}

// KeepSearching lifts the time limit for the problem shown.
func (s *State) KeepSearching() {
	s.session.Act(false, func() { s.patient = core.Identity(s.session.Problem()) })
}

// Retreat goes back to the last position that is known to work.
func (s *State) Retreat() {
	if s.retreat.Done {
		s.edit(s.retreat.Result)
	}
}

func (s *State) edit(p solver.Problem) {
	if !core.Same(p, s.session.Problem()) && p.Validate() == nil {
		s.followLink()
		s.edits.Add(p)
		s.pose(p)
	}
}

// Sync asks for the jobs that the view needs now, and takes in their answers.
func (s *State) Sync() {
	p, seconds := s.session.Problem(), hardAfter
	if p.N > solver.MaxComplete {
		return
	}
	s.followLink()
	if s.patient == core.Identity(p) {
		seconds = 0
	}
	s.blame, s.retreat = core.Answer[job.Blamed]{}, core.Answer[solver.Problem]{}
	switch s.decision = core.Ask(s.session, job.Decide{Problem: p, Seconds: hardAfter}); {
	case !s.decision.Done:
		return
	case s.decision.Result == job.TooHard && seconds == 0:
		s.decision = core.Ask(s.session, job.Decide{Problem: p})
	}
	switch s.decision.Result {
	case job.Solvable:
		if s.works = p; !s.keys.NoHints {
			s.session.Counts.Want(p, solver.Squares)
		}
		s.completions.Sync()
	case job.Unsolvable:
		s.completions.KnowEmpty()
		if s.blame = core.Ask(s.session, job.Blame{Problem: p, Seconds: seconds}); s.blame.Done && s.blame.Result.Reliefs == nil && !s.blame.Result.Size {
			s.syncRetreat()
		}
	default:
		s.syncRetreat()
	}
}

func (s *State) syncRetreat() {
	if s.retreat = (core.Answer[solver.Problem]{Result: s.works, Done: true}); s.works.N != s.session.Problem().N {
		s.retreat = core.Ask(s.session, job.Retreat{Problem: s.session.Problem()})
	}
}

// Awaiting reports whether the view lacks something that usually comes in an instant.
func (s *State) Awaiting() bool {
	switch s.outcome() {
	case Solved:
		return s.completions.Awaiting()
	case Impossible:
		return !s.blame.Done
	}
	return !s.decision.Done
}
