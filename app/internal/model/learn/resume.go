package learn

import (
	"strconv"

	"nqueens/app/internal/model/core"
	"nqueens/solver"
)

// Bookmark remembers the step at each size.
func (*State) Bookmark(link core.Link) core.Bookmark {
	return core.Bookmark{Subject: strconv.Itoa(link.Problem.N), Link: link}
}

// Resized keeps the search and its language.
func (l *State) Resized(n int) core.Link { return l.linkTo(solver.Problem{N: n}, l.keys) }

// Resume keeps the search and the language of the last visit.
func (l *State) Resume(brought core.Link) core.Link {
	last, _ := l.session.LastVisit(View)
	return l.linkTo(brought.Problem, ReadKeys(core.NewReader(last.Keys)))
}

// linkTo returns the link to a chosen search, at the step where it was left on a board of that size.
func (l *State) linkTo(p solver.Problem, chosen Keys) core.Link {
	left, _ := l.session.LeftIn(View, strconv.Itoa(p.N))
	keys := ReadKeys(core.NewReader(left.Keys))
	if keys.Search != chosen.Search {
		keys = Keys{Search: chosen.Search, Seed: core.DefaultSeed}
	}
	keys.Code = chosen.Code
	return keys.AddTo(core.Link{View: View, Problem: p})
}
