package halves

// A half makes the keys of the top or the bottom rows, from its two quadrants.
type half struct {
	left, right quadrant
	rowSets     [][]uint16 // by size
	list        list
	size        int // how much of the list is in use
}

// batchKeys bounds memory at any n: a half with more keys is made in batches.
const batchKeys = 1 << 20

func (h *half) reset(p *Part, side int, mark Marks) {
	h.left.reset(p, p.rows[side], p.cols[0], mark)
	h.right.reset(p, p.rows[side], p.cols[1], mark)
	h.rowSets = setsBySize(len(p.rows[side]))
}

// batches passes on the keys for two groups of row sets, until use says stop.
// In each batch the keys of the first group come first, and use is told how many.
func (h *half) batches(cols Split, first, second []uint16, limit int, use func(keys list, ofFirst int) bool) {
	for more := true; more && len(first)+len(second) > 0; {
		h.size = 0
		first = h.add(cols, first, limit)
		ofFirst := h.size
		second = h.add(cols, second, limit)
		more = use(h.list.slice(0, h.size), ofFirst)
	}
}

// add appends the keys in which the left quadrant uses one of the given sets of
// rows, and the right one the other rows. It stops once the list has limit
// keys, and returns the sets it did not get to.
func (h *half) add(cols Split, rowSets []uint16, limit int) (rest []uint16) {
	left, right := h.left.fillings(cols.left), h.right.fillings(cols.right)
	for i, rows := range rowSets {
		if h.size >= limit {
			return rowSets[i:]
		}
		l0, l1 := left.group(rows)
		r0, r1 := right.group(complement(rows, h.left.rows))
		if most := h.size + (l1-l0)*(r1-r0) + overrun; most > len(h.list.keys) {
			h.list.resize(most, h.left.tagged)
		}
		if h.left.tagged {
			h.size += combineTagged(h.list.slice(h.size, len(h.list.keys)), left.slice(l0, l1), right.slice(r0, r1))
		} else {
			h.size += combine(h.list.keys[h.size:], left.keys[l0:l1], right.keys[r0:r1])
		}
	}
	return nil
}

// overrun is how far past its result combine may write.
const overrun = 4

// combine writes the union of each disjoint pair of keys, and returns how many.
// It writes every union and moves on only past the good ones, because a branch
// here could not be predicted. Taking three keys a turn pays in wasm, where
// loops are costly.
func combine(out, a, b []uint64) (size int) {
	if len(a) > len(b) {
		a, b = b, a
	}
	for ; len(a) >= 3; a = a[3:] {
		x0, x1, x2 := a[0], a[1], a[2]
		for _, y := range b {
			to := (*[overrun]uint64)(out[size : size+overrun])
			at1 := oneIf(x0&y == 0)
			at2 := at1 + oneIf(x1&y == 0)
			to[0], to[at1&3], to[at2&3] = x0|y, x1|y, x2|y
			size += at2 + oneIf(x2&y == 0)
		}
	}
	for _, x := range a {
		for _, y := range b {
			out[size] = x | y
			size += oneIf(x&y == 0)
		}
	}
	return size
}

// combineTagged is combine for lists with tags.
func combineTagged(out, a, b list) int {
	if len(a.keys) > len(b.keys) {
		a, b = b, a
	}
	size := 0
	for i, x := range a.keys {
		tag, tags := a.tags[i], b.tags[:len(b.keys)]
		for j, y := range b.keys {
			out.keys[size], out.tags[size] = x|y, tag+tags[j]
			size += oneIf(x&y == 0)
		}
	}
	return size
}

// oneIf compiles to no branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
