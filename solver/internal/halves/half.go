package halves

// A half makes the keys of the top or the bottom rows, from its two quadrants.
type half struct {
	left, right quadrant
	rowSets     [][]uint16 // every set of the half's rows, grouped by size
	keys        list
	size        int // how many of the keys are in use

	sides   [2]fillings // the left and the right quadrant's fillings for the split at hand
	ordered [2]list     // copies of their keys, for when an order moves the bits
	blocks  [2][]block  // the blocks to cross, grouped by the side that has fewer keys in them
	job     crossing    // kept here so that passing it to a kernel allocates nothing
}

// batchKeys bounds memory at any n: a half with more keys is made in batches.
const batchKeys = 1 << 20

func (h *half) reset(p *Part, side int, mark Marks) {
	h.left.reset(p, p.rows[side], p.cols[leftSide], mark)
	h.right.reset(p, p.rows[side], p.cols[rightSide], mark)
	h.rowSets = setsBySize(len(p.rows[side]))
}

// take fetches both quadrants' fillings of the given columns, with their bits in the given order.
func (h *half) take(k *kernel, cols Split, o *order) {
	h.sides = [2]fillings{*h.left.fillings(cols.left), *h.right.fillings(cols.right)}
	if !o.active {
		return
	}
	// The quadrants keep their keys for other splits, so the bits are moved in a copy.
	for i := range h.sides {
		side := &h.sides[i]
		h.ordered[i].resize(len(side.keys), false)
		k.reorder(o, h.ordered[i].keys, side.keys)
		side.keys = h.ordered[i].keys
	}
}

// batches passes on the keys for two groups of row sets, until use returns false.
// In each batch the keys of the first group come first, and use is told how many.
func (h *half) batches(k *kernel, first, second []uint16, limit int, use func(keys list, ofFirst int) bool) {
	for len(first)+len(second) > 0 {
		h.size = 0
		for h.size < limit && len(first) > 0 {
			first = h.add(k, first)
		}
		ofFirst := h.size
		for h.size < limit && len(second) > 0 {
			second = h.add(k, second)
		}
		if !use(h.keys.slice(0, h.size), ofFirst) {
			return
		}
	}
}

// add appends the keys in which the left quadrant uses one of the given sets of
// rows, and the right one the other rows. It returns the sets it did not get to.
func (h *half) add(k *kernel, rowSets []uint16) (rest []uint16) {
	const pairsAtOnce = 1 << 14

	// A kernel takes the keys of b several at a time, so the longer range of each block goes there.
	leftFirst, rightFirst := h.blocks[leftSide][:0], h.blocks[rightSide][:0]
	pairs := 0
	rest = rowSets
	for len(rest) > 0 && pairs < pairsAtOnce {
		leftRows := rest[0]
		rest = rest[1:]
		leftFrom, leftTo := h.sides[leftSide].group(leftRows)
		rightFrom, rightTo := h.sides[rightSide].group(complement(leftRows, h.left.rows))
		lefts, rights := leftTo-leftFrom, rightTo-rightFrom
		if lefts == 0 || rights == 0 {
			continue
		}
		pairs += lefts * rights
		if lefts <= rights {
			leftFirst = append(leftFirst, block{leftFrom, leftTo, rightFrom, rightTo})
		} else {
			rightFirst = append(rightFirst, block{rightFrom, rightTo, leftFrom, leftTo})
		}
	}
	h.blocks = [2][]block{leftFirst, rightFirst}

	h.keys.resize(h.size+pairs+1, h.left.tagged)
	for side, blocks := range h.blocks {
		h.job = crossing{
			out:    h.keys.slice(h.size, len(h.keys.keys)),
			a:      h.sides[side].list,
			b:      h.sides[1-side].list,
			blocks: blocks,
		}
		h.size += k.cross(&h.job)
	}
	return rest
}
