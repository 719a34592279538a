package place

import (
	"strconv"

	"nqueens/app/internal/model/core"
	"nqueens/solver"
)

// Bookmark remembers one position of each size.
func (*State) Bookmark(link core.Link) core.Bookmark {
	return core.Bookmark{Subject: strconv.Itoa(link.Problem.N), Link: link}
}

// Resized returns to the position that was left at that size, or else leads to an empty board.
func (s *State) Resized(n int) core.Link { return s.linkTo(s.leftAt(n)) }

// leftAt returns the position that was left at a size, or else an empty board.
func (s *State) leftAt(n int) solver.Problem {
	if left, found := s.session.LeftIn(View, strconv.Itoa(n)); found {
		return left.Problem
	}
	return solver.Problem{N: n}
}

// Resume shows the queens and blocks that the user brings, or else those that were left at that size.
// The hints are as they were.
func (s *State) Resume(brought core.Link) core.Link {
	p := brought.Problem
	if !p.Constrained() {
		p = s.leftAt(p.N)
	}
	last, _ := s.session.LastVisit(View)
	if core.Same(p, last.Problem) {
		return last
	}
	return ReadKeys(core.NewReader(last.Keys)).AddTo(core.Link{View: View, Problem: p})
}
