package notation_test

import (
	"slices"
	"strings"
	"testing"

	"nqueens/solver"
	"nqueens/solver/notation"
)

// An unknown symbol is taken for the queen if it occurs about once for each row.
// Here x does, and the crown does not, so only knowing the crown gives this reading.
func TestCrownsAreQueens(t *testing.T) {
	const grid = "x Q . .\n. x . .\n. . x .\n. . . x\n"
	want := []solver.Square{{Row: 0, Col: 1}}
	for _, crown := range []string{"Q", "q", "♛", "♕", "♚", "♔", "👑", "后", "皇"} {
		text := strings.ReplaceAll(grid, "Q", crown)
		reading, err := notation.Read(t.Context(), strings.NewReader(text), notation.Options{})
		if err != nil || len(reading.Boards) != 1 || !slices.Equal(reading.Boards[0].Queens, want) {
			t.Errorf("%s: got %+v and %v, want one board with a queen on b4", crown, reading.Boards, err)
		}
	}
}
