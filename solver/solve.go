package solver

import (
	"context"
	"errors"
	"iter"
	"slices"
)

// Solve returns one solution of p, always the same, or ErrImpossible. Without
// pins or blocks it is written down directly, with no search.
func (p Problem) Solve(ctx context.Context) (Board, error) {
	return p.find(ctx, 0, func() (Board, error) { return construct(p.N), nil })
}

// Random returns a solution of p chosen by seed, or ErrImpossible. A seed gives
// the same board on every platform and in every release. The choice is not
// uniform; for that, draw a number and ask an [Index].
func (p Problem) Random(ctx context.Context, seed uint64) (Board, error) {
	return p.find(ctx, seed, func() (Board, error) { return localSearch(ctx, p.N, seed) })
}

// Culprits yields each pin without which p has a solution. For a problem that
// has none, those are the ways out. The pins take turns, so one that is hard to
// decide comes late and holds up no other. An error is the last thing yielded.
func (p Problem) Culprits(ctx context.Context) iter.Seq2[Square, error] {
	const (
		firstTurn = 30_000 // the steps that each pin gets at first
		growth    = 4      // each of its later turns is so many times longer
	)
	p = p.kept()
	return func(yield func(Square, error) bool) {
		if err := errors.Join(p.Validate(), Yield(ctx)); err != nil {
			yield(Square{}, err)
			return
		}
		undecided := p.Pins
		for steps := int64(firstTurn); len(undecided) > 0; steps *= growth {
			turn := undecided
			undecided = nil
			for _, pin := range turn {
				_, err := completeWithin(ctx, p.Lift(pin).candidates(), 0, steps)
				switch {
				case errors.Is(err, errOutOfSteps):
					undecided = append(undecided, pin)
				case errors.Is(err, ErrImpossible):
					// Lifting this pin does not help.
				default:
					more := yield(pin, err)
					if !more || err != nil {
						return
					}
				}
			}
		}
	}
}

// Few returns all solutions of a problem with pins or blocks, in order, if there are
// at most so many and a short search finds them all. Otherwise it returns none.
// Unlike Solutions it works at every size that takes pins.
func (p Problem) Few(ctx context.Context, most int) (all []Board, err error) {
	const steps = 200_000
	if err := p.Validate(); err != nil {
		return nil, err
	}
	if !p.Constrained() {
		return nil, nil
	}
	search, enough := context.WithCancel(ctx)
	defer enough()
	err = enumerate(search, p.candidates(), steps, func(b Board) {
		all = append(all, slices.Clone(b))
		if len(all) > most {
			enough()
		}
	})
	if err != nil || len(all) > most {
		// Running out of steps or finding too many is no error. Only the caller's stop is.
		return nil, ctx.Err()
	}
	slices.SortFunc(all, slices.Compare)
	return all, nil
}

// smallestWithoutBacktracking is the least size that construct and localSearch can solve.
const smallestWithoutBacktracking = 4

// find returns one solution. It picks the method, and has the result checked by code that did not make it.
func (p Problem) find(ctx context.Context, seed uint64, onEmptyBoard func() (Board, error)) (b Board, err error) {
	if err := errors.Join(p.Validate(), Yield(ctx)); err != nil {
		return nil, err
	}
	switch {
	case p.Symmetry != NoTurn:
		b, err = p.findSymmetric(ctx, rng(seed))
	case p.Constrained() || p.N < smallestWithoutBacktracking:
		b, err = complete(ctx, p.candidates(), seed)
	default:
		b, err = onEmptyBoard()
	}
	if err != nil {
		return nil, err
	}
	if p.Unique {
		b = b.firstImage()
	}
	if !p.Accepts(b) {
		return nil, errors.New("internal error: a search returned a board that is not a solution")
	}
	return b, nil
}

// findSymmetric goes down the tree at random, and takes the next solution from there.
func (p Problem) findSymmetric(ctx context.Context, random rng) (Board, error) {
	w := newTurnWalker(p, nil, Forward)
	for w.untried[w.level] != 0 {
		w.descend(random.bit(w.untried[w.level]))
	}
	if err := w.advance(ctx); err != nil {
		return nil, err
	}
	return w.solution(), nil
}

// construct writes down a solution for n >= 4. Counting from 1, the queens take
// the even columns and then the odd ones, a knight's move apart. For two
// remainders of n mod 6 the runs would share a diagonal, and a few columns move.
func construct(n int) Board {
	run := func(from int) (cols Board) {
		for col := from; col <= n; col += 2 {
			cols = append(cols, col)
		}
		return cols
	}
	var b Board
	switch n % 6 {
	case 2:
		b = slices.Concat(run(2), Board{3, 1}, run(7), Board{5})
	case 3:
		b = slices.Concat(run(4), Board{2}, run(5), Board{1, 3})
	default:
		b = slices.Concat(run(2), run(1))
	}
	for row := range b {
		b[row]-- // a Board counts its columns from 0
	}
	return b
}
