package solver

import (
	"context"
	"math/bits"
)

// A rowWalker backtracks through every row of the board.
//
// Mirroring left to right reverses the order of boards, so a backward walker
// is a forward one that holds its bitmasks mirrored.
type rowWalker struct {
	problem    Problem
	backward   bool
	guide      guide
	row        int // the row being filled, or -1 past the last solution
	frames     [MaxList]frame
	allowed    [MaxList]uint32 // for each row, the columns that the problem and the guide leave open
	placed     uint64          // how many queens have been put down so far
	sinceYield int             // steps since the last yield
}

// A frame is the state of one row, with a bit for each column.
type frame struct {
	attacks
	untried, queen uint32
}

// attacks are the squares of a row that queens above it reach, along each line.
type attacks struct{ cols, rising, falling uint32 }

func newRowWalker(p Problem, from Board, direction Direction) *rowWalker {
	w := &rowWalker{
		problem:    p,
		backward:   direction == Backward,
		guide:      newGuide(p),
		sinceYield: slice, // so that it looks at the context before its first step
	}
	w.allow(p.candidates())
	w.frames[0].untried = w.allowed[0]
	w.descendAlong(from)
	return w
}

func (w *rowWalker) solution() Board { return w.board(w.problem.N) }

func (w *rowWalker) queensPlaced() uint64 { return w.placed }

// advance leaves the next solution in the frames.
func (w *rowWalker) advance(ctx context.Context) error {
	for w.row >= 0 {
		if w.sinceYield >= slice {
			if err := Yield(ctx); err != nil {
				return err
			}
			w.sinceYield = 0
		}
		if w.row < w.guide.rows {
			if err := w.guidedStep(ctx); err != nil {
				return err
			}
			continue
		}
		found := w.search()
		if found && (!w.problem.Unique || w.solution().firstOfClass()) {
			return nil
		}
		if !found && w.problem.Constrained() {
			if err := w.leaveDeadEnd(ctx); err != nil {
				return err
			}
		}
	}
	return ErrImpossible
}

// search is the hot loop. It backtracks in the rows below the guided ones until
// it has a solution, has exhausted them, or has used up its slice.
func (w *rowWalker) search() (found bool) {
	const rowMask = MaxList - 1 // it changes no row, but spares the loop its bounds checks
	top, last := w.guide.rows, w.problem.N-1
	row := w.row
	f := w.frames[row]
	steps := 0
	for steps < slice && !found {
		if f.untried == 0 {
			row--
			if row < top {
				break
			}
			f = w.frames[row&rowMask]
			continue
		}
		steps++
		f = f.take()
		w.frames[row&rowMask] = f
		found = row == last
		if !found {
			// Go down only if the next row has a free square.
			below := f.below(w.allowed[(row+1)&rowMask])
			if below.untried != 0 {
				row++
				f = below
			}
		}
	}
	if row >= top {
		w.frames[row] = f
	}
	w.row = row
	w.placed += uint64(steps)
	w.sinceYield += steps
	return found
}

// guidedStep is one step of the search in a row where the guide has a say.
func (w *rowWalker) guidedStep(ctx context.Context) error {
	const cost = slice / 16 // asking the guide takes as long as many plain steps
	f := &w.frames[w.row]
	if f.untried == 0 {
		w.row--
		return nil
	}
	*f = f.take()
	top := w.board(w.row + 1)
	open := w.guide.narrow(top)
	alive, err := w.guide.alive(ctx, open, top)
	if err != nil {
		f.untried |= f.queen // a later call must try this column again
		return err
	}
	w.placed++
	w.sinceYield += cost
	if alive {
		w.allow(open)
		w.descend()
	}
	return nil
}

// leaveDeadEnd backs up to the first queen that leaves no solution, if there is one.
// Pins and blocks far below can doom a subtree that takes the search hours.
func (w *rowWalker) leaveDeadEnd(ctx context.Context) error {
	for rows := w.guide.rows; rows <= w.row; rows++ {
		top := w.board(rows)
		alive, err := w.guide.alive(ctx, w.guide.narrow(top), top)
		if err != nil {
			return err
		}
		if !alive {
			w.row = rows - 1
		}
	}
	return nil
}

// descendAlong skips every board before from.
func (w *rowWalker) descendAlong(from Board) {
	for row, col := range from {
		f := &w.frames[row]
		queen := uint32(1) << w.orient(col)
		f.untried &^= queen - 1 // drop the columns before the queen's
		// The last queen is left for the search to place, so that the board from is not skipped.
		if f.untried&queen == 0 || row == w.problem.N-1 {
			return
		}
		*f = f.take()
		if row < w.guide.rows {
			w.allow(w.guide.narrow(from[:row+1]))
		}
		w.descend()
	}
}

func (w *rowWalker) descend() {
	w.frames[w.row+1] = w.frames[w.row].below(w.allowed[w.row+1])
	w.row++
}

// take moves the queen to the leftmost untried column.
func (f frame) take() frame {
	f.queen = f.untried & -f.untried
	f.untried ^= f.queen
	return f
}

// below returns the frame of the next row: diagonal attacks move one column over.
func (f frame) below(allowed uint32) frame {
	a := attacks{
		cols:    f.cols | f.queen,
		rising:  (f.rising | f.queen) >> 1,
		falling: (f.falling | f.queen) << 1,
	}
	return frame{attacks: a, untried: allowed &^ (a.cols | a.rising | a.falling)}
}

// allow limits the search to the open squares, which a backward walker holds mirrored.
func (w *rowWalker) allow(open candidates) {
	for row, cols := range open {
		if w.backward {
			cols = bits.Reverse64(cols) >> (64 - len(open))
		}
		w.allowed[row] = uint32(cols)
	}
}

// orient converts between a column and its bit.
func (w *rowWalker) orient(col int) int {
	if w.backward {
		return w.problem.N - 1 - col
	}
	return col
}

// board returns the queens of the top rows.
func (w *rowWalker) board(rows int) Board {
	b := make(Board, rows)
	for row := range b {
		b[row] = w.orient(bits.TrailingZeros32(w.frames[row].queen))
	}
	return b
}
