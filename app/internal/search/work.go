package search

import (
	"context"

	"nqueens/solver"
)

// BruteForce names the search that tries every column in every row, and tests only full boards.
const BruteForce = "brute"

// Work is how many squares a search tries. A move of the repair weighs every square of a row.
type Work struct {
	Name    string
	ToFirst uint64 // until its first solution; 0 if it finds none
	ToAll   uint64 // until it has them all; 0 if it does not look for them
	Looks   uint64 // at other squares, which only Scan needs
}

// Compare runs every search to its end. Brute force comes first in the result. It
// would take too long to run, so its work is calculated.
func Compare(ctx context.Context, n int, seed uint64) ([]Work, error) {
	works := []Work{{}} // brute force is filled in once Scan has found the first solution
	for _, name := range Names() {
		line, err := NewTimeline(ctx, name, n, seed)
		if err != nil {
			return nil, err
		}
		var first Solution
		if line.solutions != nil {
			first = line.solutions[0]
		}
		w := Work{Name: name, ToFirst: uint64(first.Step), ToAll: uint64(line.end.at.Step)}
		switch s := line.end.search.(type) {
		case *scan:
			w.Looks = uint64(s.looks)
			works[0] = bruteForce(n, first.Board)
		case *conflicts:
			w.ToFirst *= uint64(n)
			w.ToAll = 0
		}
		works = append(works, w)
	}
	return works, nil
}

// bruteForce counts the nodes of the unpruned tree, and those up to the first solution.
func bruteForce(n int, first solver.Board) Work {
	w := Work{Name: BruteForce}
	for row := n - 1; row >= 0; row-- {
		branch := 1 + w.ToAll // a square of this row, and all below it
		w.ToAll = uint64(n) * branch
		if first != nil {
			w.ToFirst += uint64(first[row])*branch + 1
		}
	}
	return w
}
