package solver

import (
	"math/bits"
	"slices"
)

// candidates holds, for each row, a bit for every column where its queen may
// still stand. It is how the searches see a problem: pins and blocks are both
// just squares struck out.
type candidates []uint64

// candidates returns the squares that the pins and blocks of p leave open.
// The problem must be valid, and of size at most 64.
func (p Problem) candidates() candidates {
	c := make(candidates, p.N)
	for row := range c {
		c[row] = ^uint64(0) >> (64 - p.N)
	}
	for _, s := range p.Blocks {
		c.strike(s)
	}
	for _, s := range p.Pins {
		c.place(s)
	}
	return c
}

func (c candidates) has(s Square) bool { return c[s.Row]>>s.Col&1 != 0 }

func (c candidates) strike(s Square) { c[s.Row] &^= 1 << s.Col }

// place strikes every square that a queen on s attacks. If s was struck
// already, that leaves its row empty.
func (c candidates) place(s Square) {
	queen := uint64(1) << s.Col
	for row := range c {
		away := max(row-s.Row, s.Row-row)
		if away == 0 {
			c[row] &= queen
		} else {
			c[row] &^= queen | queen<<away | queen>>away
		}
	}
}

// hasEmptyLine reports whether some row or column has no square left.
func (c candidates) hasEmptyLine() bool {
	var cols uint64
	for _, open := range c {
		cols |= open
	}
	return bits.OnesCount64(cols) < len(c) || slices.Contains(c, 0)
}
