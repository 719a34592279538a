package halves

import (
	"cmp"
	"math/bits"
	"slices"
)

// Families deals a symmetric part to shards so that no class of solutions is cut
// in two. The images of a solution can be counted in different splits, but only in
// splits of one rank: a family.
type Families struct {
	Part   *Part
	shards []int // the shard of each rank
}

// DealFamilies gives each family, the costliest first, to the shard that has the least work so far.
func (p *Part) DealFamilies(shards int) *Families {
	cost := p.familyCosts()
	ranks := make([]int, len(cost))
	for rank := range ranks {
		ranks[rank] = rank
	}
	slices.SortStableFunc(ranks, func(a, b int) int { return cmp.Compare(cost[b], cost[a]) })

	f := &Families{Part: p, shards: make([]int, len(cost))}
	load := make([]int64, min(shards, len(cost)))
	for _, rank := range ranks {
		lightest := slices.Index(load, slices.Min(load))
		f.shards[rank] = lightest
		load[lightest] += cost[rank]
	}
	return f
}

// familyCosts estimates the work in the splits of each rank. A half has more keys
// the higher its split ranks, and a join costs about the square of their number.
func (p *Part) familyCosts() []int64 {
	const scaleBits = 8 // scaling the squares down keeps their sums from overflowing
	lines := len(p.rows[topHalf])
	sets := setsBySize(lines)
	cost := make([]int64, (1<<lines)/2) // a set of lines has the same rank as its complement
	for s := range p.Splits() {
		rank := p.splitRank(s)
		keys := int64(rank+1) * int64(len(sets[bits.OnesCount16(s.left)]))
		cost[rank] += (keys*keys)>>scaleBits + 1
	}
	return cost
}

// ShardOf returns the shard of a split, from 0.
func (f *Families) ShardOf(s Split) int { return f.shards[f.Part.splitRank(s)] }

// ShardOfSolution returns the shard in which the class of a solution is counted.
func (f *Families) ShardOfSolution(board []int) int {
	p := f.Part
	middle := len(board) / 2
	// Find the rows whose queens are on the left, and the columns whose queens are
	// at the top. They are the splits of the solution's transpose and of the solution.
	var rows, cols [2]uint16
	for side := range 2 {
		for i, line := range p.rows[side] {
			rows[side] |= uint16(oneIf(board[line] < middle)) << i
			cols[side] |= uint16(oneIf(slices.Index(board, line) < middle)) << i
		}
	}
	rowsRank := p.splitRank(Split{rows[0], rows[1]})
	colsRank := p.splitRank(Split{cols[0], cols[1]})
	return f.shards[max(rowsRank, colsRank)]
}
