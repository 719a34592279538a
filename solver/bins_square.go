package solver

import "nqueens/solver/internal/halves"

// squareBins has a bin for each square. A tag holds 12 rows, so larger boards take more passes.
type squareBins struct {
	problem  Problem
	bins     []uint64
	firstRow int                 // the first row that the tags of this pass hold
	fields   [tagFields][]uint64 // how often each field had each value
}

func (x *squareBins) passes() int { return (x.problem.N-1)/tagRows + 1 }

func (x *squareBins) startPass(pass int) halves.Marks {
	n := x.problem.N
	x.firstRow = pass * tagRows
	for i := range x.fields {
		x.fields[i] = make([]uint64, n*n*n)
	}
	return func(row, col int) uint64 {
		row -= x.firstRow
		if row < 0 || row >= tagRows {
			return 0
		}
		field, digit := row/fieldRows, row%fieldRows
		place := [fieldRows]int{1, n, n * n}[digit]
		return uint64(col*place) << (field * fieldBits)
	}
}

func (x *squareBins) addTags(tags []uint64, weight uint64) {
	for _, tag := range tags {
		x.fields[0][uint16(tag)] += weight
		x.fields[1][uint16(tag>>fieldBits)] += weight
		x.fields[2][uint16(tag>>(2*fieldBits))] += weight
		x.fields[3][tag>>(3*fieldBits)] += weight
	}
}

func (x *squareBins) addBoard(b Board, weight uint64) {
	for row, col := range b {
		x.bins[row*len(b)+col] += weight
	}
}

// decodeFields moves the counts of the fields' values into the bins of the squares that they name.
func (x *squareBins) decodeFields() {
	n := x.problem.N
	for field, counts := range x.fields {
		top := x.firstRow + field*fieldRows
		end := min(top+fieldRows, n)
		for value, count := range counts {
			if count == 0 {
				continue
			}
			for row := top; row < end; row++ {
				col := value % n
				x.bins[row*n+col] += count
				value /= n
			}
		}
		clear(counts)
	}
}

func (x *squareBins) drain() []uint64 {
	x.decodeFields()

	// On an empty board each of a square's 8 images gets an eighth of its count.
	// Pins and blocks break the symmetry, and then the square itself gets all 8.
	n := x.problem.N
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
