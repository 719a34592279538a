package solver

import (
	"slices"

	"nqueens/solver/internal/halves"
)

// prefixBins has a bin for each prefix. For a Unique problem a solution goes to
// the prefix of the first board of its class.
type prefixBins struct {
	problem Problem
	code    prefixCode
	bins    []uint64
}

func (*prefixBins) passes() int { return 1 }

func (x *prefixBins) startPass(int) halves.Marks { return x.mark }

// mark gives each field of a tag to one image of the solution, so that the marks add up to
// that image's prefix. The solution itself has the highest field. The other four images
// are the mirrors of these, and need no field: mirroring turns code c into last-c.
func (x *prefixBins) mark(row, col int) (mark uint64) {
	for _, y := range symmetries() {
		if !y.flipCols {
			image := y.square(Square{row, col}, x.problem.N)
			mark = mark<<fieldBits | uint64(x.code.digit(image))
		}
	}
	return mark
}

func (x *prefixBins) addTags(tags []uint64, weight uint64) {
	bins := x.bins
	last := uint16(len(bins) - 1)
	switch {
	case x.problem.Unique:
		// The first board of the class has the least prefix of all 8 images.
		for _, tag := range tags {
			own := uint16(tag >> (3 * fieldBits))
			b := uint16(tag >> (2 * fieldBits))
			c := uint16(tag >> fieldBits)
			d := uint16(tag)
			leastMirror := last - max(own, b, c, d)
			bins[min(own, b, c, d, leastMirror)] += weight
		}
	case x.problem.Constrained():
		// Pins and blocks break the symmetry, so a solution stands only for itself.
		for _, tag := range tags {
			bins[tag>>(3*fieldBits)] += eighthsPerSolution * weight
		}
	default:
		// Four images get their eighths here, and drain adds those of their mirrors.
		for _, tag := range tags {
			bins[tag>>(3*fieldBits)] += weight
			bins[uint16(tag>>(2*fieldBits))] += weight
			bins[uint16(tag>>fieldBits)] += weight
			bins[uint16(tag)] += weight
		}
	}
}

func (x *prefixBins) addBoard(b Board, weight uint64) {
	var tag uint64
	for row, col := range b {
		tag += x.mark(row, col)
	}
	x.addTags([]uint64{tag}, weight)
}

func (x *prefixBins) drain() []uint64 {
	bins := drain(x.bins)
	mirrorsAreMissing := !x.problem.Unique && !x.problem.Constrained()
	if mirrorsAreMissing {
		for i, mirrored := range slices.Backward(slices.Clone(bins)) {
			bins[len(bins)-1-i] += mirrored
		}
	}
	return bins
}
