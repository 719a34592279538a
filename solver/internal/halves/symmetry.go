package halves

// EmptyBoard returns parts that together count the empty board of size n >= 4,
// each solution found standing for up to 8. The last part is the symmetric one.
//
// An even board is one symmetric part, and so is an odd one with a queen in the
// centre. In any other odd solution, the queens of the middle row and of the
// middle column stand at different distances from the centre, or they would
// share a diagonal. So exactly one of its 8 images has the row's queen on the
// right and the column's further out, at the top.
func EmptyBoard(n int) []*Part {
	empty := func() []uint64 {
		open := make([]uint64, n)
		for row := range open {
			open[row] = 1<<n - 1
		}
		return open
	}
	if n%2 == 0 {
		return []*Part{symmetricPart(empty())}
	}
	middle := n / 2
	var parts []*Part
	for distance := 1; distance < middle; distance++ {
		open := pinned(empty(), square{middle, middle + distance})
		// Leave the middle column only the squares at the top that are further out.
		for row := middle - distance; row < n; row++ {
			open[row] &^= 1 << middle
		}
		p := NewPart(open)
		p.weight = 8
		parts = append(parts, p)
	}
	return append(parts, symmetricPart(pinned(empty(), square{middle, middle})))
}

func symmetricPart(open []uint64) *Part {
	p := NewPart(open)
	p.symmetric = true
	return p
}

// pinned puts a queen on s, and returns open without the squares that it attacks.
func pinned(open []uint64, s square) []uint64 {
	for row := range open {
		open[row] &^= attacks(s, row)
	}
	open[s.row] = 1 << s.col
	return open
}

// splitWeight returns how many solutions one found in s stands for, or 0 if
// another split stands for this one. In a symmetric part the two flips relate
// up to four splits, and the least of them is counted.
func (p *Part) splitWeight(s Split) uint64 {
	if !p.symmetric {
		return p.weight
	}
	order := func(s Split) uint32 { return uint32(s.left)<<16 | uint32(s.right) }
	o := p.opposite(s)
	same := uint64(1) // how many of the four images are s itself
	for _, image := range [3]Split{{s.right, s.left}, o, {o.right, o.left}} {
		switch {
		case order(image) < order(s):
			return 0
		case image == s:
			same++
		}
	}
	return 4 / same
}

// Transposing a solution swaps the way its columns are shared between top and
// bottom with the way its rows are shared between left and right. Give each way
// a rank that flips don't change: the larger of the ranks of its two sets of
// lines. Then it is enough to count, twice, the solutions whose rows rank below
// their split, and once those that tie. Each half knows its own set of rows, so
// the others are never even listed.

func (p *Part) setRank(set uint16) int { return int(min(set, complement(set, len(p.rows[topHalf])))) }

func (p *Part) splitRank(s Split) int { return max(p.setRank(s.left), p.setRank(s.right)) }
