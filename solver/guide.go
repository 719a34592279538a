package solver

import (
	"context"
	"errors"
	"slices"
)

// A guide looks ahead for a Cursor in the top rows, where a hopeless choice
// would cost a huge subtree. An empty board needs none: there, looking ahead
// was measured to cost more than it saves.
type guide struct {
	problem Problem
	start   candidates
	rows    int   // how many rows from the top it guides
	witness Board // the last completion found, which often fits the next question too
}

const (
	uniqueRows  = 4  // deeper ties between a board and its images are too rare to matter
	shallowTree = 14 // rows that plain backtracking exhausts in an instant
)

func newGuide(p Problem) guide {
	g := guide{problem: p, start: p.candidates()}
	switch {
	case p.Unique:
		g.rows = min(uniqueRows, p.N-1)
	case p.Constrained():
		g.rows = max(0, p.N-shallowTree)
	}
	return g
}

// narrow returns the squares that remain under the given top rows.
func (g *guide) narrow(top Board) candidates {
	open := slices.Clone(g.start)
	for _, s := range top.Squares() {
		open.place(s)
	}
	if g.problem.Unique {
		// A second round sees the queens that the first one forced.
		for range 2 {
			for _, y := range symmetries() {
				strikeEarlierImages(open, top, y, 0)
			}
		}
	}
	return open
}

// strikeEarlierImages strikes the squares that would make one image of the
// board come before the board itself, given that they tie above this row.
func strikeEarlierImages(open candidates, top Board, y symmetry, row int) {
	if row == len(top) {
		return
	}
	square := func(col int) Square { return y.square(Square{row, col}, len(open)) }
	for col := range top[row] {
		open.strike(square(col))
	}
	tied := slices.Clone(open)
	tied.place(square(top[row]))
	strikeEarlierImages(tied, top, y, row+1)
	if tied.hasEmptyLine() {
		open.strike(square(top[row]))
		return
	}
	for col := top[row] + 1; col < len(open); col++ {
		if open.has(square(col)) {
			return
		}
	}
	copy(open, tied) // the image has no choice but to tie here too
}

// alive reports whether the open squares may hold a solution.
func (g *guide) alive(ctx context.Context, open candidates) (bool, error) {
	struck := func(s Square) bool { return !open.has(s) }
	if g.witness != nil && !slices.ContainsFunc(g.witness.Squares(), struck) {
		return true, nil
	}
	b, err := complete(ctx, open, 0)
	if errors.Is(err, ErrImpossible) {
		return false, nil
	}
	g.witness = b
	return err == nil, err
}
