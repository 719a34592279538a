package solver_test

import (
	"slices"
	"testing"

	"nqueens/solver"
)

func TestTraceMatchesPublished(t *testing.T) {
	triedToFirst := []int{1, 6, 18, 26, 15, 171, 42, 876, 333, 975, 517, 3066} // OEIS A140450
	nodes := [][]int{                                                          // OEIS A319284
		{1, 1},
		{1, 2, 0},
		{1, 3, 2, 0},
		{1, 4, 6, 4, 2},
		{1, 5, 12, 14, 12, 10},
		{1, 6, 20, 36, 46, 40, 4},
		{1, 7, 30, 76, 140, 164, 94, 40},
		{1, 8, 42, 140, 344, 568, 550, 312, 92},
		{1, 9, 56, 234, 732, 1614, 2292, 2038, 1066, 352},
		{1, 10, 72, 364, 1400, 3916, 7552, 9632, 7828, 4040, 724},
		{1, 11, 90, 536, 2468, 8492, 21362, 37248, 44148, 34774, 15116, 2680},
		{1, 12, 110, 756, 4080, 16852, 52856, 120104, 195270, 222720, 160964, 68264, 14200},
	}
	for i := range nodes {
		trace, _ := solver.NewTrace(i + 1)
		var found []solver.Board
		first := 0
		for e := trace.Next(); e.Kind != solver.Finished; e = trace.Next() {
			if len(found) == 0 {
				first = trace.Tried()
			}
			if e.Kind == solver.Solved {
				found = append(found, trace.Path())
			}
		}
		if first != triedToFirst[i] || !slices.Equal(trace.Nodes(), nodes[i]) {
			t.Errorf("n=%d: first solution after %d squares, nodes %v", i+1, first, trace.Nodes())
		}
		sameBoards(t, found, listed(t, solver.Problem{N: i + 1}, nil, solver.Forward, -1))
	}
}

func TestTraceRefusesLargeBoards(t *testing.T) {
	if _, err := solver.NewTrace(solver.MaxTrace + 1); err == nil {
		t.Error("accepted")
	}
}
