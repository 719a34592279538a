package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"nqueens/internal/dev/seeded"
	"nqueens/solver"
)

// listed returns up to limit solutions from a cursor, or all if limit is negative.
func listed(t rapid.TB, p solver.Problem, from solver.Board, direction solver.Direction, limit int) []solver.Board {
	t.Helper()
	c, err := p.Cursor(from, direction)
	if err != nil {
		t.Fatal(err)
	}
	var boards []solver.Board
	for b, err := range c.All(context.Background()) {
		if err != nil {
			t.Fatal(err)
		}
		if boards = append(boards, b); len(boards) == limit {
			break
		}
	}
	return boards
}

func sameBoards(t rapid.TB, got, want []solver.Board) {
	t.Helper()
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("got %d boards %v, want %d boards %v", len(got), got[:min(5, len(got))], len(want), want[:min(5, len(want))])
	}
}

func TestCursorMatchesSlowSolverBothWays(t *testing.T) {
	for n := 1; n <= 11; n++ {
		for _, unique := range []bool{false, true} {
			p := solver.Problem{N: n, Unique: unique}
			want := slowSolutions(p)
			sameBoards(t, listed(t, p, nil, solver.Forward, -1), want)
			slices.Reverse(want)
			sameBoards(t, listed(t, p, nil, solver.Backward, -1), want)
		}
	}
}

func TestCursorStartsAnywhere(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p := problems(1, 9).Draw(t, "problem")
		if rapid.Bool().Draw(t, "unique") {
			p = solver.Problem{N: p.N, Unique: true}
		}
		all := slowSolutions(p)
		from := solver.Board(rapid.SliceOfN(rapid.IntRange(0, p.N-1), 0, p.N).Draw(t, "from"))
		if len(all) > 0 && rapid.Bool().Draw(t, "from a solution") {
			from = rapid.SampledFrom(all).Draw(t, "solution")
		}
		var after, before []solver.Board
		for _, b := range all {
			order := slices.Compare(b[:len(from)], from)
			if order >= 0 {
				after = append(after, b)
			}
			if order <= 0 {
				before = slices.Insert(before, 0, b)
			}
		}
		sameBoards(t, listed(t, p, from, solver.Forward, -1), after)
		sameBoards(t, listed(t, p, from, solver.Backward, -1), before)
	})
}

// impatient is a context that is done after a few looks.
type impatient struct {
	context.Context
	looks int
}

func (c *impatient) Err() error {
	if c.looks--; c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestCursorResumesAfterStop(t *testing.T) {
	p := solver.Problem{N: 22}
	c, _ := p.Cursor(nil, solver.Forward)
	var got []solver.Board
	stops := 0
	for len(got) < 30 {
		b, err := c.Next(&impatient{t.Context(), 1})
		if errors.Is(err, context.Canceled) {
			stops++
			continue
		}
		got = append(got, b)
	}
	if stops == 0 {
		t.Error("the search was never stopped")
	}
	sameBoards(t, got, listed(t, p, nil, solver.Forward, 30))
}

// Finding the first solution of n=30 asks the guide hard questions. The stop comes in each of them in turn.
func TestCursorStoppedWhileLookingAheadLosesNothing(t *testing.T) {
	p := solver.Problem{N: 30}
	c, _ := p.Cursor(nil, solver.Forward)
	for looks, placed := 0, uint64(0); ; looks = 2*looks + 1 {
		b, err := c.Next(&impatient{t.Context(), looks})
		if err == nil {
			sameBoards(t, []solver.Board{b}, listed(t, p, nil, solver.Forward, 1))
			return
		}
		if c.Placed() > placed {
			looks, placed = 0, c.Placed()
		}
	}
}

func TestGuidedCursorMatchesSlowSolver(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	p := solver.Problem{N: 18, Pins: []solver.Square{{17, 3}, {16, 8}}}
	random := rand.New(rand.NewPCG(1, 1))
	for row := range p.N - 2 {
		for col := range p.N {
			if random.IntN(100) < 42 {
				p.Blocks = append(p.Blocks, solver.Square{Row: row, Col: col})
			}
		}
	}
	want := slowSolutions(p)
	if len(want) == 0 {
		t.Fatal("the problem should have solutions")
	}
	sameBoards(t, listed(t, p, nil, solver.Forward, -1), want)
}

func TestCursorReachesHardEnds(t *testing.T) {
	for _, p := range []solver.Problem{
		{N: 20, Unique: true}, {N: 21, Unique: true}, {N: 24, Unique: true},
		{N: 28, Pins: []solver.Square{{27, 0}, {26, 2}, {25, 4}}},
	} {
		boards := listed(t, p, nil, solver.Backward, 24)
		if len(boards) != 24 || slices.ContainsFunc(boards, func(b solver.Board) bool { return !p.Accepts(b) }) {
			t.Errorf("%+v: last boards %v", p, boards)
		}
	}
}

func TestCursorRefusals(t *testing.T) {
	for _, p := range []solver.Problem{
		{N: 0}, {N: -1}, {N: 33}, {N: 8, Pins: []solver.Square{{8, 0}}},
		{N: 8, Unique: true, Blocks: []solver.Square{{0, 0}}},
	} {
		if _, err := p.Cursor(nil, solver.Forward); err == nil {
			t.Errorf("%+v was accepted", p)
		}
	}
	if _, err := (solver.Problem{N: 4}).Cursor(solver.Board{4}, solver.Forward); err == nil {
		t.Error("a start off the board was accepted")
	}
}
