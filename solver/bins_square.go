package solver

import "nqueens/solver/internal/halves"

// squareBins has a bin for each square. A tag holds 12 rows, so larger boards take more passes.
type squareBins struct {
	problem  Problem
	bins     []uint64
	firstRow int
	fields   [tagFields][]uint64 // how often each field had each value
}

func (x *squareBins) passes() int { return (x.problem.N-1)/(fieldRows*tagFields) + 1 }

func (x *squareBins) startPass(pass int) halves.Marks {
	n := x.problem.N
	x.firstRow = pass * fieldRows * tagFields
	for i := range x.fields {
		x.fields[i] = make([]uint64, n*n*n)
	}
	return func(row, col int) uint64 {
		if row -= x.firstRow; row < 0 || row >= fieldRows*tagFields {
			return 0
		}
		return uint64(col*[fieldRows]int{1, n, n * n}[row%fieldRows]) << (row / fieldRows * fieldBits)
	}
}

func (x *squareBins) addTags(tags []uint64, weight uint64) {
	for _, tag := range tags {
		x.fields[0][uint16(tag)] += weight
		x.fields[1][uint16(tag>>16)] += weight
		x.fields[2][uint16(tag>>32)] += weight
		x.fields[3][tag>>48] += weight
	}
}

func (x *squareBins) addBoard(b Board, weight uint64) {
	for row, col := range b {
		x.bins[row*len(b)+col] += weight
	}
}

func (x *squareBins) drain() []uint64 {
	n := x.problem.N
	for field, counts := range x.fields {
		top := x.firstRow + field*fieldRows
		for value, count := range counts {
			for row := top; count > 0 && row < min(top+fieldRows, n); row, value = row+1, value/n {
				x.bins[row*n+value%n] += count
			}
		}
		clear(counts)
	}
	eighths := make([]uint64, n*n)
	for i, count := range drain(x.bins) {
		for _, y := range symmetries() {
			s := Square{i / n, i % n}
			if !x.problem.Constrained() {
				s = y.square(s, n)
			}
			eighths[s.Row*n+s.Col] += count
		}
	}
	return eighths
}
