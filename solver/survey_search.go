package solver

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// instantSearch is the most open rows that are not worth cutting into pieces.
const instantSearch = 14

// planSearches makes pieces that visit every solution. A unit of work is a
// choice of queens for the first two rows that leave a choice.
func (s *Survey) planSearches() {
	const (
		unitRows           = 2
		piecesOfLongSearch = 64
	)
	pieces := 1
	if s.problem.OpenRows() > instantSearch {
		pieces = piecesOfLongSearch
	}
	for piece := range pieces {
		s.pieces = append(s.pieces, func(ctx context.Context, t *Tally) error {
			owns := s.owns(piece, pieces)
			if s.problem.Unique {
				// A shard must count whole classes, and units cut across them.
				// But such a board is small, so the first shard takes it all.
				owns = func(int) bool { return s.shard.I == 1 }
			}
			visit := func(b Board) { s.found(t, b) }
			for unit, open := range branches(s.problem.candidates(), unitRows) {
				if !owns(unit) {
					continue
				}
				if err := enumerate(ctx, open, math.MaxInt64, visit); err != nil {
					return err
				}
			}
			return nil
		})
	}
}

func (s *Survey) found(t *Tally, b Board) {
	t.Solutions++
	if s.bins != nil {
		s.bins.addBoard(b, 1)
	}
}

// branches returns each way to place queens on the first few rows with a choice.
func branches(open candidates, rows int) []candidates {
	row := slices.IndexFunc(open, func(cols uint64) bool { return bits.OnesCount64(cols) > 1 })
	if rows == 0 || row < 0 {
		return []candidates{open}
	}
	var all []candidates
	for cols := open[row]; cols != 0; cols &= cols - 1 {
		next := slices.Clone(open)
		next.place(Square{row, bits.TrailingZeros64(cols)})
		all = append(all, branches(next, rows-1)...)
	}
	return all
}
