package solver

import (
	"context"
	"math/bits"
)

// A turnWalker backtracks through a turnTree.
type turnWalker struct {
	tree     *turnTree
	backward bool
	level    int      // the level being filled, or -1 past the last solution
	nodes    []node   // for each level, the lines taken above it
	untried  []uint64 // for each level, the columns still to be tried
	choices  []int    // for each level, the column that it is trying
	steps    uint64
}

func newTurnWalker(p Problem, from Board, direction Direction) *turnWalker {
	t := newTurnTree(p)
	w := &turnWalker{
		tree:     t,
		backward: direction == Backward,
		nodes:    make([]node, t.depth+1),
		untried:  make([]uint64, t.depth+1),
		choices:  make([]int, t.depth),
	}
	w.nodes[0] = t.start
	w.untried[0] = t.free(0, t.start)
	w.descendAlong(from)
	return w
}

func (w *turnWalker) advance(ctx context.Context) error {
	for w.level >= 0 {
		untried := w.untried[w.level]
		switch {
		case w.level == w.tree.depth:
			w.level--
			return nil
		case untried == 0:
			w.level--
		default:
			if w.steps%slice == 0 {
				if err := Yield(ctx); err != nil {
					// Take the step all the same. Otherwise a walker that is stopped at
					// every yield would resume at this yield, and never get any further.
					w.descend(w.first(untried))
					return err
				}
			}
			w.descend(w.first(untried))
		}
	}
	return ErrImpossible
}

// first returns the one of some columns that comes first in the walker's direction.
func (w *turnWalker) first(cols uint64) int {
	if w.backward {
		return bits.Len64(cols) - 1
	}
	return bits.TrailingZeros64(cols)
}

func (w *turnWalker) descend(col int) {
	level := w.level
	child := w.tree.child(level, w.nodes[level], col)
	w.untried[level] &^= 1 << col
	w.choices[level] = col
	w.nodes[level+1] = child
	w.untried[level+1] = w.tree.free(level+1, child)
	w.level++
	w.steps++
}

// descendAlong skips every board before from.
func (w *turnWalker) descendAlong(from Board) {
	for row, col := range from {
		before := uint64(1)<<col - 1 // the columns that the walker meets before col
		if w.backward {
			before = ^uint64(1) << col
		}
		forced := w.tree.board(w.choices[:w.level])[row]
		switch {
		case forced == col:
			// The turn has already put this row's queen where from has it.
		case forced != noQueen:
			// It has put the queen elsewhere, so the boards of this branch are all
			// before from or all beyond it. If they are before it, leave the branch.
			if before>>forced&1 != 0 {
				w.level--
			}
			return
		default:
			w.untried[w.level] &^= before
			if w.untried[w.level]>>col&1 == 0 {
				return
			}
			w.descend(col)
		}
	}
}

func (w *turnWalker) solution() Board { return w.tree.board(w.choices) }

func (w *turnWalker) queensPlaced() uint64 {
	queensPerStep := w.tree.n / max(1, w.tree.depth) // each step places a whole orbit
	return w.steps * uint64(queensPerStep)
}
