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
	// passes returns how often the joins must run, since a tag may not hold all that is asked.
	passes() int
	// startPass returns the marks of the squares for one of those passes.
	startPass(pass int) halves.Marks
	addTags(tags []uint64, weight uint64)
	addBoard(b Board, weight uint64)
	// drain returns the bins, and empties them.
	drain() []uint64
}

// The layout of a tag.
const (
	tagFields = 4
	fieldBits = 16
	fieldRows = 3 // how many rows one field gives the columns of
	tagRows   = tagFields * fieldRows
)

// eighthsPerSolution is what one solution adds to the bins: an eighth for each of its images.
const eighthsPerSolution = 8

// newBinner returns nil for a question that has no bins.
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

// drain returns a copy of the bins, and empties them.
func drain(bins []uint64) []uint64 {
	full := slices.Clone(bins)
	clear(bins)
	return full
}
