package halves

import (
	"iter"
	"math/bits"
)

// A Split names the columns that go to the top half: a set of the part's left
// columns, and a set of its right ones.
type Split struct{ left, right uint16 }

// Splits yields the splits that must be counted, always in the same order.
func (p *Part) Splits() iter.Seq[Split] {
	return func(yield func(Split) bool) {
		topOnly := p.columnsClosedTo(bottomHalf)
		bottomOnly := p.columnsClosedTo(topHalf)
		rights := setsBySize(len(p.cols[rightSide]))
		for size, lefts := range setsBySize(len(p.cols[leftSide])) {
			for _, left := range lefts {
				// The top half needs as many columns as it has rows.
				for _, right := range rights[len(p.rows[topHalf])-size] {
					s := Split{left, right}
					fillable := s.holds(topOnly) && p.opposite(s).holds(bottomOnly)
					if !fillable || p.splitWeight(s) == 0 {
						continue
					}
					if !yield(s) {
						return
					}
				}
			}
		}
	}
}

// AboutSplits estimates the number of splits, without listing them.
func (p *Part) AboutSplits() int64 {
	// Count the ways to choose a column for each row of the top half.
	lines := len(p.rows[topHalf]) + len(p.rows[bottomHalf])
	splits := int64(1)
	for i := range p.rows[topHalf] {
		splits = splits * int64(lines-i) / int64(i+1)
	}
	if p.symmetric {
		return splits / 4 // the two flips relate up to four splits, of which one is counted
	}
	// Each column that must go to the top half rules out about half of the splits.
	closed := p.columnsClosedTo(bottomHalf)
	return splits >> (bits.OnesCount16(closed.left) + bits.OnesCount16(closed.right))
}

// opposite returns the columns that s leaves for the bottom half.
func (p *Part) opposite(s Split) Split {
	return Split{
		left:  complement(s.left, len(p.cols[leftSide])),
		right: complement(s.right, len(p.cols[rightSide])),
	}
}

// holds reports whether s has every column of t.
func (s Split) holds(t Split) bool { return t.left&^s.left|t.right&^s.right == 0 }

// columnsClosedTo returns the columns that have no open square in a half.
func (p *Part) columnsClosedTo(half int) Split {
	var open uint64
	for _, row := range p.rows[half] {
		open |= p.open[row]
	}
	var closed [2]uint16
	for side, cols := range p.cols {
		for i, col := range cols {
			closed[side] |= uint16(^open>>col&1) << i
		}
	}
	return Split{closed[leftSide], closed[rightSide]}
}

func complement(set uint16, lines int) uint16 { return set ^ (1<<lines - 1) }

// setsBySize lists every set of the given number of lines, grouped by its size.
func setsBySize(lines int) [][]uint16 {
	sets := make([][]uint16, lines+1)
	for set := range 1 << lines {
		size := bits.OnesCount(uint(set))
		sets[size] = append(sets[size], uint16(set))
	}
	return sets
}
