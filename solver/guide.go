package solver

import (
	"context"
	"errors"
	"slices"
)

// A guide looks ahead for a Cursor in the top rows, where a hopeless choice
// would cost a huge subtree: it asks the completer whether the rest can be
// filled at all. In the last rows plain backtracking is faster than asking.
type guide struct {
	problem Problem
	start   candidates
	rows    int   // how many rows from the top it guides
	witness Board // the last solution found, which often answers the next question too
}

const (
	unguidedRows = 17 // the bottom rows, which are left to plain backtracking
	uniqueRows   = 4  // rows always guided for Unique: most ties between images end there
	narrowTie    = 4  // a tie with so few alternatives is worth deciding both ways
)

func newGuide(p Problem) guide {
	g := guide{problem: p, start: p.candidates(), rows: max(0, p.N-unguidedRows)}
	if p.Unique {
		g.rows = max(g.rows, min(uniqueRows, p.N-1))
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
		strikeEarlierImages(open, top)
	}
	return open
}

// alive reports whether the open squares may hold a solution under the top rows.
func (g *guide) alive(ctx context.Context, open candidates, top Board) (bool, error) {
	if g.witness != nil && slices.Equal(g.witness[:len(top)], top) {
		return true, nil
	}
	if g.problem.Unique && !open.hasEmptyLine() {
		// The completer knows nothing of images. So try a narrow tie both ways here, without
		// a queen on its square and with one. Either way, more squares can then be struck.
		tie, found := strikeEarlierImages(open, top)
		if found {
			with, without := slices.Clone(open), slices.Clone(open)
			with.place(tie)
			without.strike(tie)
			alive, err := g.alive(ctx, without, top)
			if alive || err != nil {
				return alive, err
			}
			return g.alive(ctx, with, top)
		}
	}
	b, err := complete(ctx, open, 0)
	if errors.Is(err, ErrImpossible) {
		return false, nil
	}
	if g.problem.Accepts(b) {
		g.witness = b
	}
	return err == nil, err
}

// strikeEarlierImages strikes the squares that would put an image of the board
// before the board itself. An image ties with the board in a row if both have their
// queen in the same column. Each image is followed down the top rows for as long as
// it is forced to tie, because after that it may come later whatever else it holds.
//
// If some image may still either tie or come later in only a few ways, the result
// is the square that would make it tie.
func strikeEarlierImages(open candidates, top Board) (tie Square, found bool) {
	for _, y := range symmetries() {
		square := func(row, col int) Square { return y.square(Square{row, col}, len(open)) }
		for row, tieCol := range top {
			later := 0 // how many open squares would put the image after the board
			for col := range open {
				if col < tieCol {
					open.strike(square(row, col))
				} else if col > tieCol && open.has(square(row, col)) {
					later++
				}
			}
			if later == 0 {
				open.place(square(row, tieCol))
				continue
			}
			if later < narrowTie && open.has(square(row, tieCol)) {
				tie, found = square(row, tieCol), true
			}
			break
		}
	}
	return tie, found
}
