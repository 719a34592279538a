package solver_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"nqueens/internal/dev/seeded"
	"nqueens/solver"
)

func index(t rapid.TB, p solver.Problem) *solver.Index {
	t.Helper()
	x, err := p.Index(context.Background(), solver.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return x
}

// roundTrip returns the board with a number, after checking that it leads back to it.
func roundTrip(t rapid.TB, x *solver.Index, number uint64) solver.Board {
	t.Helper()
	b, err := x.Board(context.Background(), number)
	if err != nil {
		t.Fatal(err)
	}
	if back, err := x.Number(context.Background(), b); back != number || err != nil {
		t.Fatalf("board %d is %v, whose number is %d (%v)", number, b, back, err)
	}
	return b
}

func TestIndexAgreesWithTheList(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p := rapid.OneOf(problems(1, 10), problems(11, 13)).Draw(t, "problem")
		if rapid.Bool().Draw(t, "empty") {
			p = solver.Problem{N: p.N, Unique: rapid.Bool().Draw(t, "unique")}
		}
		all, x := listed(t, p, nil, solver.Forward, -1), index(t, p)
		if x.Total() != uint64(len(all)) {
			t.Fatalf("the index has %d, want %d", x.Total(), len(all))
		}
		for i := len(all) - 1; i >= 0; i -= 1 + len(all)/20 {
			if b := roundTrip(t, x, uint64(i+1)); !slices.Equal(b, all[i]) {
				t.Fatalf("board %d is %v, want %v", i+1, b, all[i])
			}
		}
		for _, number := range []uint64{0, x.Total() + 1} {
			if _, err := x.Board(context.Background(), number); !errors.Is(err, solver.ErrImpossible) {
				t.Fatalf("board %d: got %v", number, err)
			}
		}
	})
}

func TestFarBoard(t *testing.T) {
	p, want := solver.Problem{N: 16}, solver.Board{1, 15, 10, 0, 4, 9, 12, 3, 7, 2, 13, 6, 14, 11, 8, 5}
	if b, err := p.Board(t.Context(), 1_000_000, solver.Options{}); !slices.Equal(b, want) {
		t.Errorf("got %v, %v", b, err)
	}
	if number, err := p.Number(t.Context(), want, solver.Options{}); number != 1_000_000 {
		t.Errorf("got number %d, %v", number, err)
	}
}

// With two rows all but fixed, one prefix is too large to walk and gets an index of its own.
func TestIndexWithinAPrefix(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	p := solver.Problem{N: 18}
	for col := range p.N {
		for row, keep := range []int{7, 10, 8} {
			if col != keep {
				p.Blocks = append(p.Blocks, solver.Square{Row: row, Col: col})
			}
		}
	}
	x := index(t, p)
	c, _ := p.Cursor(nil, solver.Forward)
	if skipped, _ := c.Skip(t.Context(), 129_999); skipped != 129_999 {
		t.Fatalf("only %d solutions", skipped)
	}
	if want, _ := c.Next(t.Context()); !slices.Equal(roundTrip(t, x, 130_000), want) {
		t.Errorf("board 130,000 is not %v", want)
	}
}

func TestKnownNumbers(t *testing.T) {
	eight := solver.Problem{N: 8}
	for number, want := range map[uint64]string{1: "0 4 7 5 2 6 1 3", 14: "2 4 1 7 0 6 3 5", 22: "2 5 3 1 7 4 6 0"} {
		if b, _ := eight.Board(t.Context(), number, solver.Options{}); b.String() != want {
			t.Errorf("board %d is %v, want %s", number, b, want)
		}
	}
	if _, err := eight.Number(t.Context(), solver.Board{0, 1, 2, 3, 4, 5, 6, 7}, solver.Options{}); err == nil {
		t.Error("a board that is no solution got a number")
	}
}
