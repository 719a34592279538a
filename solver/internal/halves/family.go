package halves

import (
	"cmp"
	"math/bits"
	"slices"
)

// Families shares out a symmetric part so that no class of solutions is cut in
// two. The images of a solution can be counted in different splits, but only in
// splits of one rank: a family.
type Families struct {
	Part   *Part
	shares []int // by rank
}

// DealFamilies gives each family, the costliest first, to the share that has least.
func (p *Part) DealFamilies(shares int) *Families {
	sets := setsBySize(len(p.rows[0]))
	cost := make([]int64, 1<<len(p.rows[0])/2)
	for s := range p.Splits() {
		keys := int64(p.splitRank(s)+1) * int64(len(sets[bits.OnesCount16(s.left)]))
		cost[p.splitRank(s)] += keys*keys>>8 + 1
	}
	ranks := make([]int, len(cost))
	for rank := range ranks {
		ranks[rank] = rank
	}
	slices.SortStableFunc(ranks, func(a, b int) int { return cmp.Compare(cost[b], cost[a]) })
	f, load := &Families{p, make([]int, len(cost))}, make([]int64, min(shares, len(cost)))
	for _, rank := range ranks {
		f.shares[rank] = slices.Index(load, slices.Min(load))
		load[f.shares[rank]] += cost[rank]
	}
	return f
}

// ShareOf returns the share of a split, from 0.
func (f *Families) ShareOf(s Split) int { return f.shares[f.Part.splitRank(s)] }

// ShareOfSolution returns the share in which the class of a solution is counted.
func (f *Families) ShareOfSolution(board []int) int {
	p, middle := f.Part, len(board)/2
	var rows, cols [2]uint16
	for side := range 2 {
		for i, line := range p.rows[side] {
			rows[side] |= uint16(oneIf(board[line] < middle)) << i
			cols[side] |= uint16(oneIf(slices.Index(board, line) < middle)) << i
		}
	}
	return f.shares[max(p.splitRank(Split{rows[0], rows[1]}), p.splitRank(Split{cols[0], cols[1]}))]
}
