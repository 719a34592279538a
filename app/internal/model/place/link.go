package place

import (
	"nqueens/app/internal/model/core"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// View is Place's name in a link.
const View core.View = "place"

// Keys are Place's keys of the link. The queens and blocked squares are the link's problem.
type Keys struct {
	NoHints bool
}

// ReadKeys reads them.
func ReadKeys(r *core.Reader) Keys { return Keys{NoHints: !r.Flag("hints", true)} }

// AddTo returns a link with the keys, if it shows Place.
func (k Keys) AddTo(link core.Link) core.Link {
	if link.View == View && k.NoHints {
		return link.With("hints", "0")
	}
	return link
}

// LinkTo returns the link that opens a position in Place.
func LinkTo(p notation.Position) core.Link {
	return core.Link{View: View, Problem: solver.Problem{N: p.N, Pins: p.Queens, Blocks: p.Blocks}}
}

// Read is part of [core.ViewState].
func (*State) Read(r *core.Reader, link core.Link) core.Link { return ReadKeys(r).AddTo(link) }

// Enter is part of [core.ViewState].
func (s *State) Enter(link core.Link) {
	s.keys = ReadKeys(core.NewReader(link.Keys))
	if link.View == View && !s.keys.NoHints {
		s.hintsOff = false
	}
}

// Revise keeps hints off that the user has switched off.
func (s *State) Revise(link core.Link) core.Link { return Keys{NoHints: s.hintsOff}.AddTo(link) }

// Write is part of [core.ViewState].
func (s *State) Write(link core.Link) core.Link { return s.keys.AddTo(link) }

func (s *State) linkTo(p solver.Problem) core.Link {
	return s.keys.AddTo(core.Link{View: View, Problem: p})
}
