package solver

import "slices"

// A prefixCode numbers the ways to begin a board, in order. A prefix reaches to
// the third row without a pin, and those rows' columns are its digits in base n.
// A symmetric problem has two digits, which keeps the tally of each piece small.
type prefixCode struct {
	pinned Board // the prefix's rows, with the pins filled in
	places []int // for each of those rows, the value of its digit; 0 if pinned
	n      int
	size   int // how many codes there are
}

func newPrefixCode(p Problem) prefixCode {
	c := prefixCode{n: p.N, size: 1}
	most := fieldRows
	if p.Symmetry != NoTurn {
		most = 2
	}
	digits := 0
	for row := 0; row < p.N && digits < most; row++ {
		pin := slices.IndexFunc(p.Pins, func(s Square) bool { return s.Row == row })
		if pin >= 0 {
			c.pinned = append(c.pinned, p.Pins[pin].Col)
			c.places = append(c.places, 0)
			continue
		}
		// This row becomes the last digit, so those above it move up a place.
		for above := range c.places {
			c.places[above] *= p.N
		}
		c.pinned = append(c.pinned, 0)
		c.places = append(c.places, 1)
		c.size *= p.N
		digits++
	}
	return c
}

// digit returns what a queen on s adds to the code of its board.
func (c prefixCode) digit(s Square) int {
	if s.Row >= len(c.places) {
		return 0
	}
	return s.Col * c.places[s.Row]
}

// of returns the code of the prefix that a board begins with.
func (c prefixCode) of(b Board) (code int) {
	for _, s := range b.Squares() {
		code += c.digit(s)
	}
	return code
}

// prefix returns the top rows that a code stands for.
func (c prefixCode) prefix(code int) Board {
	top := slices.Clone(c.pinned)
	for row, place := range c.places {
		if place > 0 {
			top[row] = code / place % c.n
		}
	}
	return top
}
