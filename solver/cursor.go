package solver

import (
	"context"
	"errors"
	"iter"
	"slices"
)

// A Direction says which way a Cursor moves through the ordered solutions.
type Direction int

// The two directions.
const (
	Forward Direction = iota
	Backward
)

// A Cursor finds the solutions of a problem one by one, in order, by
// row-by-row backtracking. Its memory is one frame a row, however many
// solutions there are. It is not safe for concurrent use.
type Cursor struct{ walker walker }

// A walker is the search behind a cursor.
type walker interface {
	// advance goes to the next solution, or returns ErrImpossible.
	advance(context.Context) error
	solution() Board
	queensPlaced() uint64
}

// slice is how many steps a search takes between two yields.
const slice = 1 << 16

// Cursor returns a cursor whose first solution is the nearest one at or beyond
// from. That may be any board or the top rows of one; nil stands for the end of
// the list that the direction starts at.
func (p Problem) Cursor(from Board, direction Direction) (*Cursor, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	if !p.Ordered() {
		return nil, tooLarge("solutions are listed in order", MaxList, p.N)
	}
	offBoard := func(col int) bool { return col < 0 || col >= p.N }
	if len(from) > p.N || slices.ContainsFunc(from, offBoard) {
		return nil, errors.New(from.String() + " does not fit the board")
	}
	if direction != Forward && direction != Backward {
		return nil, errors.New("a cursor goes Forward or Backward")
	}
	if p.Symmetry != NoTurn {
		return &Cursor{newTurnWalker(p, from, direction)}, nil
	}
	return &Cursor{newRowWalker(p.kept(), from, direction)}, nil
}

// Solutions yields the solutions of p in order, from the first at each use.
// An error is the last thing yielded.
func (p Problem) Solutions(ctx context.Context) iter.Seq2[Board, error] {
	p = p.kept()
	return func(yield func(Board, error) bool) {
		c, err := p.Cursor(nil, Forward)
		if err != nil {
			yield(nil, err)
			return
		}
		c.All(ctx)(yield)
	}
}

// All yields the solutions that the cursor has not passed yet. An error is the
// last thing yielded.
func (c *Cursor) All(ctx context.Context) iter.Seq2[Board, error] {
	return func(yield func(Board, error) bool) {
		for {
			b, err := c.Next(ctx)
			if errors.Is(err, ErrImpossible) {
				return
			}
			more := yield(b, err)
			if !more || err != nil {
				return
			}
		}
	}
}

// Next returns the next solution, or ErrImpossible when there is none left.
// If ctx stops it, a later call resumes where it stopped.
func (c *Cursor) Next(ctx context.Context) (Board, error) {
	if err := c.advance(ctx); err != nil {
		return nil, err
	}
	return c.walker.solution(), nil
}

// Skip passes over up to count solutions, and returns how many there were.
func (c *Cursor) Skip(ctx context.Context, count uint64) (skipped uint64, err error) {
	for ; skipped < count; skipped++ {
		err := c.advance(ctx)
		if errors.Is(err, ErrImpossible) {
			break
		}
		if err != nil {
			return skipped, err
		}
	}
	return skipped, nil
}

// Placed returns how many queens the search has put down so far.
func (c *Cursor) Placed() uint64 {
	if c.walker == nil {
		return 0
	}
	return c.walker.queensPlaced()
}

func (c *Cursor) advance(ctx context.Context) error {
	if c.walker == nil {
		return errNotMade
	}
	return c.walker.advance(ctx)
}
