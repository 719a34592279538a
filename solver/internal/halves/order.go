package halves

import (
	"math/bits"
	"slices"
)

// An order moves the bits of keys to suit one split. The diagonals on which its halves
// clash most come first, where parting skips the most pairs. Those on which they
// can't clash come last, where the sieve need not see them.
type order struct {
	active bool // whether the bits move at all
	width  int  // keys can only clash below this bit

	from  [64]uint8                  // for each bit, where it comes from
	moved [movedBits / 8][256]uint64 // for each byte of a key and each value of it, where its bits end up
}

const (
	movedBits = 48 // only so many low bits of a key are moved

	// On a part with fewer rows in a half, or with narrower keys, moving the bits costs more than it saves.
	orderedRows  = 9
	orderedWidth = 34
)

// fit chooses the order for a split.
func (o *order) fit(p *Part, s Split) {
	o.width = p.width
	o.active = len(p.rows[bottomHalf]) >= orderedRows && p.width >= orderedWidth
	if !o.active {
		return
	}
	top := p.squaresByBit(topHalf, s)
	bottom := p.squaresByBit(bottomHalf, p.opposite(s))

	// Give each bit the rank bit - 64*clashes. Sorting plain integers then puts the most
	// clashes first, and the low six bits of a rank still say whose it is.
	movable := min(p.width, movedBits)
	var ranked [64]int
	for bit := range ranked {
		ranked[bit] = bit
		if bit < movable {
			clashes := top[bit] * bottom[bit]
			ranked[bit] -= 64 * clashes
		}
	}
	slices.Sort(ranked[:movable])
	if p.width <= movedBits {
		// The bits that can clash are those with a negative rank.
		o.width, _ = slices.BinarySearch(ranked[:], 0)
	}

	var to [64]uint64 // for each bit, a key with only the bit that it moves to
	for place, rank := range ranked {
		bit := rank & 63
		o.from[place] = uint8(bit)
		to[bit] = 1 << place
	}

	// Each bit doubles the entries that are filled in the table of its byte.
	for bit, place := range to[:movedBits] {
		table := &o.moved[bit/8]
		filled := 1 << (bit % 8)
		for i, moved := range table[:filled] {
			table[uint8(filled+i)] = moved | place
		}
	}
}

// squaresByBit counts, for the diagonal of each key bit, the squares that a half can use.
// Diagonals without a bit are counted in the extra entry at the end, which nobody reads.
func (p *Part) squaresByBit(half int, cols Split) (squares [65]int) {
	for side, set := range [2]uint16{cols.left, cols.right} {
		for ; set != 0; set &= set - 1 {
			col := p.cols[side][bits.TrailingZeros16(set)]
			for _, row := range p.rows[half] {
				open := int(p.open[row] >> col & 1)
				squares[bits.TrailingZeros64(p.rising[row+col])] += open
				squares[bits.TrailingZeros64(p.falling[row-col+MaxSize])] += open
			}
		}
	}
	return squares
}
