package solver

import (
	"slices"

	"nqueens/solver/internal/halves"
)

// A binner sorts the solutions of a survey into bins, counting in eighths.
//
// A search hands it boards. A join never builds one, and hands it tags instead:
// sums of marks that the binner chose for the squares. A tag has four 16-bit
// fields, each a three-digit number in base n that gives three queens' columns.
// On an empty board a tag's weight is shared by the 8 images of its solution.
type binner interface {
	passes() int // how often the joins must run
	startPass(pass int) halves.Marks
	addTags(tags []uint64, weight uint64)
	addBoard(b Board, weight uint64)
	drain() []uint64 // returns the bins, and empties them
}

const fieldRows, fieldBits, tagFields = 3, 16, 4

func newBinner(p Problem, question Question) binner {
	switch question {
	case Prefixes:
		code := newPrefixCode(p)
		return &prefixBins{problem: p, code: code, bins: make([]uint64, code.size)}
	case Squares:
		return &squareBins{problem: p, bins: make([]uint64, p.N*p.N)}
	}
	return nil
}

func drain(bins []uint64) []uint64 {
	defer clear(bins)
	return slices.Clone(bins)
}
