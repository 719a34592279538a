package solver

import (
	"context"
	"errors"
	"math"
)

// An Estimate is a total found by sampling.
type Estimate struct {
	Total float64
	// Error is a fraction of Total. The true total is within it 19 times out of 20.
	// It is 0 if the search was small enough to see every solution.
	Error float64
}

// ErrNoEstimate says that sampling met too few solutions to go by. There may still be many.
var ErrNoEstimate = errors.New("sampling found too few solutions for an estimate")

// Estimate returns about how many solutions p has, for sizes up to 64, in under
// a second. It is the same every time, on every platform.
func (p Problem) Estimate(ctx context.Context) (Estimate, error) {
	const stepsPerSweep = 512_000
	return p.estimate(ctx, stepsPerSweep/max(1, p.N), 0)
}

// estimate averages several sweeps, and takes the error from how much they differ. One
// sweep can't show its own error: its survivors share their top rows, and so their luck.
func (p Problem) estimate(ctx context.Context, width int, seed uint64) (Estimate, error) {
	const (
		sweeps     = 16
		studentsT  = 2.131 // standard errors that cover 19 cases in 20, for so many sweeps
		worstError = 0.5   // an estimate with a larger error is not worth giving
	)
	if err := p.checkSweep(max(1, width)); err != nil {
		return Estimate{}, err
	}
	s := sweeper{tree: p.tree(), width: width, random: rng(seed)}
	var sum, squares float64
	for range sweeps {
		total, err := s.run(ctx)
		if err != nil {
			return Estimate{}, err
		}
		if !s.thinned { // the sweep saw every solution, so its total is exact
			return p.inClasses(ctx, Estimate{Total: total})
		}
		sum += total
		// The conversion forbids a fused multiply-add, which only some platforms would use.
		squares += float64(total * total)
	}
	mean := sum / sweeps
	variance := max(0, squares-float64(sum*mean)) / (sweeps - 1)
	standardError := math.Sqrt(variance / sweeps)
	e := Estimate{Total: mean, Error: studentsT * standardError / mean}
	if sum == 0 || e.Error > worstError {
		return Estimate{}, ErrNoEstimate
	}
	return p.inClasses(ctx, e)
}

// inClasses turns an estimate of all solutions into one of their classes, if p is Unique.
func (p Problem) inClasses(ctx context.Context, all Estimate) (_ Estimate, err error) {
	if !p.Unique {
		return all, nil
	}
	// From this size on, symmetric solutions are under a thousandth of all, which is lost in the error.
	const symmetricAreRare = 15
	var t Tally
	if p.N < symmetricAreRare {
		t, err = p.Tally(ctx, Symmetric, Options{Threads: 1})
	}
	// This is Burnside's lemma, as in Tally.Unique.
	classes := (all.Total + float64(t.HalfTurn+2*t.QuarterTurn)) / 8
	return Estimate{Total: math.Ceil(classes), Error: all.Error}, err
}
