package solver

import (
	"context"
	"errors"
	"math"
	"math/bits"
)

// complete returns a solution on the open squares, or ErrImpossible.
//
// Every row and every column needs a queen, so the search branches on whichever
// of these lines is tightest, and fails as soon as one has no square left. A
// line counts as tighter the fewer squares it has and the more often it has run
// empty, which steers the search to the hard part of the board.
//
// A roomy problem is solved at once by most random choices and after ages by an
// unlucky few, so many short tries come first. The last has no limit, and decides.
//
// Between the tries a bound gets its turn, which can only say "impossible".
//
// Links name completions by their seed, so the order of choices must not change.
func complete(ctx context.Context, open candidates, seed uint64) (Board, error) {
	return completeWithin(ctx, open, seed, math.MaxInt64)
}

// completeWithin is like complete, but gives up with errOutOfSteps after so many steps.
func completeWithin(ctx context.Context, open candidates, seed uint64, steps int64) (Board, error) {
	if open.hasEmptyLine() {
		return nil, ErrImpossible
	}
	const triesBeforeBound = 2 // most problems are decided by then, and never pay for a bound
	s := newCompleter(ctx, open, seed)
	var prices *bound
	for try := 1; steps > 0; try++ {
		s.stepsLeft = min(stepsFor(try), steps)
		steps -= s.stepsLeft
		solved, err := s.search(0)
		switch {
		case solved:
			return s.board, nil
		case err == nil: // the try saw the whole tree
			return nil, ErrImpossible
		case !errors.Is(err, errOutOfSteps):
			return nil, err
		}
		if try == triesBeforeBound {
			prices = newBound(open)
		}
		for prices != nil && prices.done < roundsAfter(try) {
			if prices.refutes() {
				return nil, ErrImpossible
			}
			if err := Yield(ctx); err != nil {
				return nil, err
			}
		}
	}
	return nil, errOutOfSteps
}

// roundsAfter returns how many rounds the bound should have done in all after a try.
// They grow with the tries, so that the bound takes only a part of the time.
func roundsAfter(try int) int { return 8 * try }

// stepsFor returns how many steps a try may take. It mixes longer tries among the
// short ones, so that a small impossible problem need not wait for the last.
func stepsFor(try int) int64 {
	const (
		short   = 1000
		lastTry = 128
	)
	switch try {
	case 2, 8, 32:
		return int64(2 * try * short)
	case lastTry:
		return math.MaxInt64
	}
	return short
}

// enumerate visits every solution on the open squares, in no set order, unless
// that takes more than the given steps. The board it passes on is reused.
func enumerate(ctx context.Context, open candidates, steps int64, visit func(Board)) error {
	if open.hasEmptyLine() {
		return nil
	}
	s := newCompleter(ctx, open, 0)
	s.stepsLeft = steps
	s.visit = visit
	_, err := s.search(0)
	return err
}

var errOutOfSteps = errors.New("the search ran out of steps")

// A line is a row or a column that still needs its queen.
type line struct {
	open  uint64 // where along it the queen may stand
	index int
}

// A position lists its open squares twice, by row and by column. These are its two sides.
const rowSide, colSide = 0, 1

// A completer is the state of the search that complete describes.
type completer struct {
	ctx       context.Context
	random    rng
	positions [][2][]line            // the unfilled rows and columns, by the number of queens placed
	failures  [2][MaxComplete]uint64 // for each line, one more than how often it has run empty
	ease      [2][MaxComplete]uint64 // 1/failures, in fixed point
	board     Board
	stepsLeft int64
	visit     func(Board) // if set, the search goes on past each solution
}

func newCompleter(ctx context.Context, open candidates, seed uint64) *completer {
	n := len(open)
	s := &completer{
		ctx:       ctx,
		random:    rng(seed),
		board:     make(Board, n),
		positions: make([][2][]line, n+1),
	}

	// Cut all positions out of one allocation. Each queen leaves one line fewer on each side.
	lines := make([]line, n*(n+1))
	for depth := range s.positions {
		unfilled := n - depth
		s.positions[depth] = [2][]line{lines[:unfilled], lines[unfilled : 2*unfilled]}
		lines = lines[2*unfilled:]
	}

	rows, cols := s.positions[0][rowSide], s.positions[0][colSide]
	for i := range n {
		rows[i] = line{open: open[i], index: i}
		cols[i].index = i
		for col := range n {
			isOpen := open[i] >> col & 1
			cols[col].open |= isOpen << i
		}
		// Every line starts with one failure, so that its ease is defined.
		s.blame(rowSide, i)
		s.blame(colSide, i)
	}
	return s
}

// search places the remaining queens, once depth of them stand.
func (s *completer) search(depth int) (solved bool, err error) {
	if depth == len(s.board) {
		if s.visit != nil {
			s.visit(s.board)
		}
		return s.visit == nil, nil
	}
	side, tightest := s.tightest(depth)
	open := tightest.open
	for open != 0 {
		if err := s.step(); err != nil {
			return false, err
		}
		along := s.random.bit(open)
		open &^= 1 << along
		queen := Square{tightest.index, along}
		if side == colSide {
			queen = Square{along, tightest.index}
		}
		s.board[queen.Row] = queen.Col
		everyLineKeepsASquare := s.strike(depth, rowSide, queen.Row, queen.Col) &&
			s.strike(depth, colSide, queen.Col, queen.Row)
		if !everyLineKeepsASquare {
			continue
		}
		solved, err = s.search(depth + 1)
		if solved || err != nil {
			return solved, err
		}
	}
	return false, nil
}

// step pays for one queen, and yields now and then.
func (s *completer) step() error {
	const stepsPerSlice = 1024
	s.stepsLeft--
	if s.stepsLeft < 0 {
		return errOutOfSteps
	}
	// Yielding halfway through a slice means that even a short try does it once.
	if s.stepsLeft%stepsPerSlice == stepsPerSlice/2 {
		return Yield(s.ctx)
	}
	return nil
}

// tightest returns the line to branch on. One with a single square goes first.
func (s *completer) tightest(depth int) (side int, tightest line) {
	least := uint64(math.MaxUint64)
	for i, lines := range &s.positions[depth] {
		for _, l := range lines {
			spare := uint64(bits.OnesCount64(l.open) - 1)
			if spare == 0 {
				return i, l
			}
			room := spare * s.ease[i][l.index&(MaxComplete-1)]
			if room < least {
				least = room
				side, tightest = i, l
			}
		}
	}
	return side, tightest
}

// strike derives one side of the next position from a queen on the given line,
// and reports whether every other line keeps a square.
func (s *completer) strike(depth, side, index, along int) bool {
	next := s.positions[depth+1][side]
	kept := 0
	queen := uint64(1) << along
	for _, l := range s.positions[depth][side] {
		if l.index == index {
			continue
		}
		away := max(l.index-index, index-l.index) & 63 // the mask spares the shifts a range check
		l.open &^= queen | queen<<away | queen>>away
		if l.open == 0 {
			s.blame(side, l.index)
			return false
		}
		next[kept] = l
		kept++
	}
	return true
}

// blame notes that a line ran empty, which makes it count as tighter from now on.
func (s *completer) blame(side, index int) {
	const one = 1 << 44 // in fixed point
	s.failures[side][index]++
	s.ease[side][index] = one / s.failures[side][index]
}
