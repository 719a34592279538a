package halves

import (
	"context"
	"math/bits"
)

// Marks gives each square a number. A solution's tag is the sum over its queens.
type Marks func(row, col int) uint64

// A Counter counts splits. It keeps its buffers and the fillings of the part it
// last worked on, so it pays to use one for many splits, on one goroutine.
type Counter struct {
	mark        Marks
	part        *Part
	top, bottom half
	order       order
	joiner      joiner
	batch       int            // about how many keys of a half are made at a time
	rowSets     [2][2][]uint16 // for each half, the buffers of the two results of rowSetsFor
}

// NewCounter returns a counter. If mark and visit are not nil, visit is given
// the tags of all solutions found, in batches, with their weight.
func NewCounter(mark Marks, visit func(tags []uint64, weight uint64)) *Counter {
	return &Counter{
		mark:   mark,
		batch:  batchKeys,
		joiner: joiner{kernel: kernels[0], sieve: new(sieve), visit: visit},
	}
}

// Count returns the weighted number of solutions in one split of a part.
func (c *Counter) Count(ctx context.Context, p *Part, s Split) (uint64, error) {
	c.use(p)
	c.order.fit(p, s)

	j := &c.joiner
	j.ctx = ctx
	j.err = nil
	j.total = 0
	j.width = c.order.width

	bottomCols := p.opposite(s)
	topBelow, topTied := c.rowSetsFor(topHalf, &c.top, s)
	bottomBelow, bottomTied := c.rowSetsFor(bottomHalf, &c.bottom, bottomCols)

	// If both halves rank below the split, their solution also stands for its
	// transpose, which is never listed. symmetry.go explains the ranks.
	weight := p.splitWeight(s)
	belowWeight := weight
	if p.symmetric {
		belowWeight *= 2
	}

	c.top.take(j.kernel, s, &c.order)
	c.bottom.take(j.kernel, bottomCols, &c.order)
	c.top.batches(j.kernel, topBelow, topTied, c.batch, func(x list, xBelow int) bool {
		c.bottom.batches(j.kernel, bottomBelow, bottomTied, c.batch, func(y list, yBelow int) bool {
			j.count(x.slice(0, xBelow), y.slice(0, yBelow), belowWeight)
			j.count(x.slice(0, xBelow), y.slice(yBelow, len(y.keys)), weight)
			j.count(x.slice(xBelow, len(x.keys)), y, weight)
			return j.spend(len(y.keys))
		})
		return j.spend(len(x.keys))
	})
	return j.total, j.err
}

// use prepares the halves for a part, unless it is the one that they already hold.
func (c *Counter) use(p *Part) {
	if c.part == p {
		return
	}
	c.part = p
	c.top.reset(p, topHalf, c.mark)
	c.bottom.reset(p, bottomHalf, c.mark)
	if c.mark != nil {
		// Settled queens are in no quadrant, but their marks belong in every tag.
		// So all fillings of the top left quadrant start with them.
		for _, s := range p.settled {
			c.top.left.empty.tag += c.mark(s.row, s.col)
		}
	}
}

// rowSetsFor returns the sets of rows that a half's left quadrant may use with
// the given columns: those that rank below the split, and those that tie.
// Without symmetry, all count as below.
func (c *Counter) rowSetsFor(side int, h *half, cols Split) (below, tied []uint16) {
	sets := h.rowSets[bits.OnesCount16(cols.left)]
	if !c.part.symmetric {
		return sets, nil
	}
	limit := c.part.splitRank(cols)
	scratch := &c.rowSets[side]
	below, tied = scratch[0][:0], scratch[1][:0]
	for _, set := range sets {
		rank := c.part.setRank(set)
		switch {
		case rank < limit:
			below = append(below, set)
		case rank == limit:
			tied = append(tied, set)
		}
	}
	*scratch = [2][]uint16{below, tied}
	return below, tied
}
