package solver

import "context"

// localSearch returns a random solution for n >= 4 in about linear time, after
// Sosic and Gu. The board is always a permutation, so only diagonals conflict.
// A greedy pass places nearly every queen safely; each of the few that are left
// then swaps columns with random others until both are safe.
//
// Links name boards by their seed, so the order of choices must not change.
func localSearch(ctx context.Context, n int, seed uint64) (Board, error) {
	s := swapper{
		board:   make(Board, n),
		rising:  make([]uint8, 2*n),
		falling: make([]uint8, 2*n),
		random:  rng(seed),
	}
	for {
		attacked, err := s.placeGreedily(ctx)
		if err != nil {
			return nil, err
		}
		if s.repair(attacked) {
			return s.board, nil
		}
	}
}

// A swapper is the state of a local search.
type swapper struct {
	board           Board
	rising, falling []uint8 // queens on each diagonal
	random          rng
}

// placeGreedily starts afresh, and returns the rows that found no safe column.
func (s *swapper) placeGreedily(ctx context.Context) (attacked []int, err error) {
	const (
		triesPerRow  = 128
		rowsPerSlice = 8192
	)
	b := s.board
	clear(s.rising)
	clear(s.falling)
	for row := range b {
		b[row] = row
	}
	for row := range b {
		if row%rowsPerSlice == 0 {
			if err := Yield(ctx); err != nil {
				return nil, err
			}
		}
		safe := false
		for try := 0; try < triesPerRow && !safe; try++ {
			other := row + s.random.below(len(b)-row)
			b[row], b[other] = b[other], b[row]
			safe = s.queensThrough(row) == 0
		}
		if !safe {
			attacked = append(attacked, row)
		}
		s.put(row)
	}
	return attacked, nil
}

// repair reports whether it made every given row safe. Small boards can get stuck.
func (s *swapper) repair(attacked []int) bool {
	// A queen gets a few tries for each row that it could swap with, up to a limit.
	const (
		triesPerPartner = 8
		mostTries       = 8192
	)
	tries := min(triesPerPartner*len(s.board), mostTries)
	for _, row := range attacked {
		for try := 0; !s.safe(row); try++ {
			if try == tries {
				return false
			}
			other := s.random.below(len(s.board))
			s.swap(row, other)
			if !s.safe(row) || !s.safe(other) {
				s.swap(row, other) // undo it
			}
		}
	}
	return true
}

func (s *swapper) swap(a, b int) {
	s.lift(a)
	s.lift(b)
	s.board[a], s.board[b] = s.board[b], s.board[a]
	s.put(a)
	s.put(b)
}

func (s *swapper) diagonals(row int) (rising, falling *uint8) {
	col := s.board[row]
	return &s.rising[row+col], &s.falling[row-col+len(s.board)]
}

func (s *swapper) put(row int) {
	rising, falling := s.diagonals(row)
	*rising++
	*falling++
}

func (s *swapper) lift(row int) {
	rising, falling := s.diagonals(row)
	*rising--
	*falling--
}

// queensThrough counts the queens on the two diagonals through a row's square.
// Once the row's own queen is put down, it counts on both.
func (s *swapper) queensThrough(row int) int {
	rising, falling := s.diagonals(row)
	return int(*rising) + int(*falling)
}

// safe reports whether a placed queen is alone on both its diagonals.
func (s *swapper) safe(row int) bool { return s.queensThrough(row) == 2 }
