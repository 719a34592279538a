package halves

import (
	"cmp"
	"math/bits"
	"slices"
)

// MaxSize is the largest board whose columns fit a split's bitmask.
const MaxSize = 32

// A Part is a board to be counted, cut into four quadrants.
type Part struct {
	open      []uint64 // for each row, the columns where its queen may stand
	weight    uint64   // how many solutions each one found stands for
	symmetric bool     // whether all 8 symmetries map the part to itself

	// Rows and columns that are settled by a lone open square are left out. The
	// others are listed from the centre outwards, so that a set of lines has the
	// same bitmask after a flip.
	settled    []square
	rows, cols [2][]int // top and bottom; left and right

	rising, falling [2 * MaxSize]uint64 // the key bit of each diagonal, or 0
	width           int                 // how many low key bits both halves can use
}

// A part groups its rows by half, and its columns by side. These are the indices of the groups.
const (
	topHalf, bottomHalf = 0, 1
	leftSide, rightSide = 0, 1
)

type square struct{ row, col int }

// NewPart cuts up any board. It returns nil if that is too large for 64-bit keys.
func NewPart(open []uint64) *Part {
	if len(open) > MaxSize {
		return nil
	}
	p := &Part{open: open, weight: 1}
	var rows, cols []int
	for i := range open {
		rows = append(rows, i)
		cols = append(cols, i)
	}
	for row, mask := range open {
		s := square{row, bits.TrailingZeros64(mask)}
		aloneInRow := bits.OnesCount64(mask) == 1
		if aloneInRow && p.unopposed(s) {
			p.settled = append(p.settled, s)
			rows = slices.DeleteFunc(rows, func(r int) bool { return r == s.row })
			cols = slices.DeleteFunc(cols, func(c int) bool { return c == s.col })
		}
	}
	p.rows, p.cols = fromCentre(rows), fromCentre(cols)
	if !p.assignKeyBits() {
		return nil
	}
	return p
}

// unopposed reports whether s attacks no open square.
func (p *Part) unopposed(s square) bool {
	for row, mask := range p.open {
		if row != s.row && mask&attacks(s, row) != 0 {
			return false
		}
	}
	return true
}

// attacks returns the columns of another row that a queen on s reaches.
func attacks(s square, row int) uint64 {
	queen := uint64(1) << s.col
	away := max(row-s.row, s.row-row)
	return queen | queen<<away | queen>>away
}

// fromCentre cuts lines in the middle, and lists each part from there outwards. It reuses their memory.
func fromCentre(lines []int) [2][]int {
	before, after := lines[:len(lines)/2], lines[len(lines)/2:]
	slices.Reverse(before)
	return [2][]int{before, after}
}

// assignKeyBits gives a bit to each diagonal that crosses from one quadrant to
// another. Those on which the halves clash most often get the lowest bits.
func (p *Part) assignKeyBits() (fits bool) {
	type diagonal struct {
		bit       *uint64 // where the part keeps its key bit
		squares   [2]int  // how many open squares it has in each half
		quadrants uint    // a bit for each quadrant in which it has any
	}
	var diagonals [4 * MaxSize]diagonal // the rising ones at even indices, and the falling ones at odd
	for quadrant := range 4 {
		half, side := quadrant/2, quadrant%2
		for _, row := range p.rows[half] {
			for _, col := range p.cols[side] {
				if p.open[row]>>col&1 == 0 {
					continue
				}
				rising := &diagonals[2*(row+col)]
				rising.bit = &p.rising[row+col]
				falling := &diagonals[2*(row-col+MaxSize)+1]
				falling.bit = &p.falling[row-col+MaxSize]
				for _, d := range []*diagonal{rising, falling} {
					d.squares[half]++
					d.quadrants |= 1 << quadrant
				}
			}
		}
	}

	clashes := func(d diagonal) int { return d.squares[topHalf] * d.squares[bottomHalf] }
	staysInQuadrant := func(d diagonal) bool { return bits.OnesCount(d.quadrants) < 2 }
	crossing := slices.DeleteFunc(diagonals[:], staysInQuadrant)
	slices.SortStableFunc(crossing, func(a, b diagonal) int { return cmp.Compare(clashes(b), clashes(a)) })
	for i, d := range crossing {
		*d.bit = 1 << i
		if clashes(d) > 0 {
			p.width++
		}
	}
	return len(crossing) <= 64
}

func (p *Part) key(s square) uint64 {
	return p.rising[s.row+s.col] | p.falling[s.row-s.col+MaxSize]
}
