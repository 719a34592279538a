package solver

import (
	"math"
	"math/bits"
	"slices"
)

// A bound proves that some boards can't be completed, where a search would take ages.
//
// Give each column and each diagonal a price, those of the diagonals at least 0, and let
// a square cost the sum of its three. A solution pays for each column once and for each
// diagonal at most once, so it costs at most the sum of all prices. If the cheapest
// squares of the rows already cost more, there is none. And a square is out if it
// exceeds its row's cheapest by more than what is left.
//
// That holds for any prices. Good ones come from letting queens be fractions, and
// rescaling until each row and column holds one queen and each diagonal at most one
// (Sinkhorn's method): a price is minus the logarithm of a line's scale. They are
// rounded, and the proof is in integers, so floating point can't make it wrong.
// A round costs four passes over the open squares.
type bound struct {
	open   candidates
	scales [lineKinds][linesPerKind]float64
	shares []share // one for each open square, row by row
	done   int     // how many rounds of rescaling have been done
}

// The kinds of line that have a price.
const (
	columnKind = iota
	risingKind
	fallingKind
	lineKinds
)

// linesPerKind has room for the diagonals of the largest board.
const linesPerKind = 2 * MaxComplete

// A share is the fraction of a queen on an open square.
type share struct {
	queen float64
	row   uint8
	lines [lineKinds]uint8 // the line of each kind that the square is on
}

func newBound(open candidates) *bound {
	b := &bound{open: slices.Clone(open)}
	for kind := range b.scales {
		for line := range b.scales[kind] {
			b.scales[kind][line] = 1
		}
	}
	for row, cols := range open {
		for ; cols != 0; cols &= cols - 1 {
			col := bits.TrailingZeros64(cols)
			lines := [lineKinds]uint8{
				columnKind:  uint8(col),
				risingKind:  uint8(row + col),
				fallingKind: uint8(row - col + MaxComplete),
			}
			b.shares = append(b.shares, share{queen: 1, row: uint8(row), lines: lines})
		}
	}
	return b
}

const roundsPerProof = 16

// refutes rescales some more, and reports whether that proves there is no solution.
func (b *bound) refutes() bool {
	for range roundsPerProof {
		b.rescale()
	}
	b.done += roundsPerProof
	return !b.strike()
}

// rescale does one round: it scales the shares to suit the rows, and then each kind of line
// in turn. A line's load is the sum of its shares. Each pass over the shares applies the
// factors for one kind, and adds up the loads of the next.
func (b *bound) rescale() {
	const (
		mask = linesPerKind - 1 // it changes no index, but spares the loops their bounds checks

		// Scales stay between these, so that they neither vanish nor overflow.
		least = 1e-60
		most  = 1e60
	)
	var factors, loads [linesPerKind]float64

	// Make each row hold one queen. Until they are inverted, the factors are the rows' loads.
	for i := range b.shares {
		factors[b.shares[i].row&mask] += b.shares[i].queen
	}
	for row, load := range factors[:len(b.open)] {
		factors[row] = 1 / max(load, least)
	}
	for i := range b.shares {
		s := &b.shares[i]
		s.queen *= factors[s.row&mask]
		loads[s.lines[columnKind]&mask] += s.queen
	}

	for kind := range b.scales {
		// A diagonal may hold less than one queen, so its scale never rises above 1.
		limit := [lineKinds]float64{columnKind: most, risingKind: 1, fallingKind: 1}[kind]
		next := (kind + 1) % lineKinds
		for line, scale := range &b.scales[kind] {
			rescaled := max(least, min(scale/loads[line], limit))
			b.scales[kind][line] = rescaled
			factors[line] = rescaled / scale
			loads[line] = 0
		}
		for i := range b.shares {
			s := &b.shares[i]
			s.queen *= factors[s.lines[kind]&mask]
			loads[s.lines[next]&mask] += s.queen
		}
	}
}

// strike takes out the squares that no solution can afford, and reports whether one may still exist.
func (b *bound) strike() (possible bool) {
	prices, sum := b.prices()
	cost := func(s share) int64 {
		return prices[columnKind][s.lines[columnKind]] +
			prices[risingKind][s.lines[risingKind]] +
			prices[fallingKind][s.lines[fallingKind]]
	}
	var cheapest [MaxComplete]int64
	for i, s := range b.shares {
		firstOfRow := i == 0 || b.shares[i-1].row != s.row
		if firstOfRow || cost(s) < cheapest[s.row] {
			cheapest[s.row] = cost(s)
		}
	}

	// The slack is what a solution has left to spend after the cheapest square of every row.
	slack := sum
	for _, c := range cheapest {
		slack -= c
	}
	b.shares = slices.DeleteFunc(b.shares, func(s share) bool {
		out := cost(s)-cheapest[s.row] > slack
		if out {
			b.open[s.row] &^= 1 << s.lines[columnKind]
		}
		return out
	})
	return !b.open.hasEmptyLine()
}

// prices turns the scales into prices in whole numbers, and also returns their sum.
func (b *bound) prices() (prices [lineKinds][linesPerKind]int64, sum int64) {
	const (
		unit    = 1 << 20 // a price of 1, in fixed point
		dearest = 1 << 40 // no sum of such prices can overflow
	)
	for kind := range prices {
		lines := linesPerKind
		cheapest := int64(0)
		if kind == columnKind {
			// A solution uses every column of the board, so a column's price may be negative.
			lines = len(b.open)
			cheapest = -dearest
		}
		for line, scale := range b.scales[kind][:lines] {
			price := int64(-math.Log(scale) * unit)
			prices[kind][line] = max(cheapest, min(price, dearest))
			sum += prices[kind][line]
		}
	}
	return prices, sum
}
