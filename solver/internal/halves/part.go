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

type square struct{ row, col int }

// NewPart cuts up any board. It returns nil if that is too large for 64-bit keys.
func NewPart(open []uint64) *Part {
	if len(open) > MaxSize {
		return nil
	}
	p := &Part{open: open, weight: 1}
	var rows, cols []int
	for i := range open {
		rows, cols = append(rows, i), append(cols, i)
	}
	for row, mask := range open {
		if s := (square{row, bits.TrailingZeros64(mask)}); bits.OnesCount64(mask) == 1 && p.unopposed(s) {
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
	queen, away := uint64(1)<<s.col, max(row-s.row, s.row-row)
	return queen | queen<<away | queen>>away
}

func fromCentre(lines []int) [2][]int {
	before, after := lines[:len(lines)/2], lines[len(lines)/2:]
	slices.Reverse(before)
	return [2][]int{before, after}
}

// assignKeyBits gives a bit to each diagonal that crosses from one quadrant to
// another. Those on which the halves clash most often get the lowest bits.
func (p *Part) assignKeyBits() (fits bool) {
	type diagonal struct {
		bit       *uint64
		squares   [2]int // in each half
		quadrants uint
	}
	var diagonals [4 * MaxSize]diagonal
	for quadrant := range 4 {
		for _, row := range p.rows[quadrant/2] {
			for _, col := range p.cols[quadrant%2] {
				if p.open[row]>>col&1 == 0 {
					continue
				}
				rising, falling := &diagonals[2*(row+col)], &diagonals[2*(row-col+MaxSize)+1]
				rising.bit, falling.bit = &p.rising[row+col], &p.falling[row-col+MaxSize]
				for _, d := range []*diagonal{rising, falling} {
					d.squares[quadrant/2]++
					d.quadrants |= 1 << quadrant
				}
			}
		}
	}
	clashes := func(d diagonal) int { return d.squares[0] * d.squares[1] }
	crossing := slices.DeleteFunc(diagonals[:], func(d diagonal) bool { return bits.OnesCount(d.quadrants) < 2 })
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
