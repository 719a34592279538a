package solver_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"nqueens/internal/dev/seeded"
	"nqueens/internal/published"
	"nqueens/solver"
)

func TestEstimatesAreNearThePublishedTotals(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	check := func(p solver.Problem, totals func(int) (uint64, bool)) {
		want, _ := totals(p.N)
		e, err := p.Estimate(t.Context())
		t.Logf("%+v: %.4g ± %.1f%%, off by %.1f%%", p, e.Total, 100*e.Error, 100*(e.Total/float64(want)-1))
		if err != nil || math.Abs(e.Total/float64(want)-1) > 0.05 || e.Error <= 0 || e.Error > 0.05 {
			t.Errorf("%+v: got %+v, %v; want %d", p, e, err, want)
		}
	}
	for n := 20; n <= 27; n++ {
		check(solver.Problem{N: n}, published.Total)
	}
	check(solver.Problem{N: 22, Unique: true}, published.Unique)
	check(solver.Problem{N: 32, Symmetry: solver.HalfTurn}, published.HalfTurn)
	check(solver.Problem{N: 33, Symmetry: solver.QuarterTurn}, published.QuarterTurn)
}

func TestStatedErrorCoversTheTruthAsOftenAsItClaims(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	const runs = 400
	covered := 0
	for seed := range uint64(runs) {
		n := 20 + int(seed%8)
		want, _ := published.Total(n)
		e, err := solver.EstimateWith(solver.Problem{N: n}, t.Context(), 400, seed)
		if err == nil && math.Abs(e.Total-float64(want)) <= e.Error*e.Total {
			covered++
		}
	}
	// Three standard deviations around 95%.
	if t.Logf("covered %d of %d", covered, runs); covered < 367 || covered > 393 {
		t.Errorf("the error covered the truth in %d of %d runs", covered, runs)
	}
}

func TestEstimateOfASmallProblemIsExact(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p := problems(1, 9).Draw(t, "problem")
		if rapid.Bool().Draw(t, "unique") {
			p = solver.Problem{N: p.N, Unique: true}
		}
		want := slowSolutions(p)
		if e, err := p.Estimate(context.Background()); err != nil || e != (solver.Estimate{Total: float64(len(want))}) {
			t.Fatalf("got %+v, %v; want %d", e, err, len(want))
		}
		sample, _ := p.Sweep(context.Background(), 50_000, 1)
		sameBoards(t, sample, want)
	})
}

func TestEmptySweepProvesNothing(t *testing.T) {
	// The last 12 rows need the 12 columns that the rows above are free to take.
	b, _ := solver.Problem{N: 40}.Random(t.Context(), 1)
	p := solver.Problem{N: 40}
	for i := 28 * 40; i < 40*40; i++ {
		if !slices.Contains(b[28:], i%40) {
			p.Blocks = append(p.Blocks, solver.Square{Row: i / 40, Col: i % 40})
		}
	}
	if e, err := p.Estimate(t.Context()); !errors.Is(err, solver.ErrNoEstimate) || !p.Accepts(b) {
		t.Errorf("got %+v, %v", e, err)
	}
}

func TestSweepStandsEvenlyAlongTheList(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	for _, p := range []solver.Problem{{N: 17}, {N: 15, Unique: true}, {N: 21, Symmetry: solver.HalfTurn}, {N: 17, Pins: []solver.Square{{9, 3}}}} {
		index, _ := p.Index(t.Context(), solver.Options{})
		sample, err := p.Sweep(t.Context(), 100_000, 1)
		if err != nil || len(sample) < 1000 || !slices.IsSortedFunc(sample, slices.Compare) {
			t.Fatalf("%+v: %d boards, %v", p, len(sample), err)
		}
		for percent := 5; percent < 100; percent += 5 {
			number, err := index.Number(t.Context(), sample[len(sample)*percent/100])
			if at := 100 * float64(number) / float64(index.Total()); err != nil || math.Abs(at-float64(percent)) > 2 {
				t.Errorf("%+v: the board at %d%% stands at %.1f%% (%v)", p, percent, at, err)
			}
		}
	}
}

func TestEstimateStopsAndRefuses(t *testing.T) {
	if _, err := (solver.Problem{N: 64}).Estimate(&impatient{t.Context(), 20}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want a stop", err)
	}
	for _, n := range []int{0, 65, solver.MaxSize} {
		if _, err := (solver.Problem{N: n}).Estimate(t.Context()); err == nil {
			t.Errorf("n=%d was accepted", n)
		}
	}
}
