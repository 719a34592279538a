package solver

import (
	"errors"
	"slices"
	"strconv"

	"nqueens/internal/failure"
)

// The largest board that each question accepts.
const (
	MaxTrace    = 12        // NewTrace
	MaxCount    = 27        // counting, in rows without a pin
	MaxList     = 32        // listing in order, and numbers; also anything with a HalfTurn
	MaxQuarter  = 49        // anything with a QuarterTurn
	MaxComplete = 64        // anything with pins or blocks
	MaxSize     = 1_000_000 // one solution, constructed or random
)

// ErrImpossible says that a search went to its end, and no such board exists.
var ErrImpossible = errors.New("no solution")

var errNotMade = errors.New("a zero Cursor or Index is of no use: a Problem makes them")

// A Problem describes a set of solutions. Its methods do not change it.
type Problem struct {
	N      int      // the board has N rows, N columns and N queens
	Pins   []Square // squares that must hold a queen
	Blocks []Square // squares that must not
	Unique bool     // only the first solution of each class

	Symmetry Turn // only the solutions that this turn leaves unchanged
}

// Validate returns why no question can be asked of p, or nil. Pins that attack
// each other are no error: they make a problem without solutions.
func (p Problem) Validate() error {
	switch {
	case p.N < 1 || p.N > MaxSize:
		return errors.New("the size must be from 1 to 1,000,000, not " + strconv.Itoa(p.N))
	case p.Constrained() && p.Unique:
		return failure.New(failure.UniqueConstrained)
	case p.Symmetry < NoTurn || p.Symmetry > QuarterTurn:
		return errors.New("there is no turn " + strconv.Itoa(int(p.Symmetry)))
	case p.Symmetry != NoTurn && p.Constrained():
		return failure.New(failure.SymmetryConstrained)
	case p.Symmetry != NoTurn && p.Unique:
		return failure.New(failure.SymmetryUnique)
	case p.Symmetry == HalfTurn && p.N > MaxList:
		return failure.New(failure.HalfTooLarge, MaxList, p.N)
	case p.Symmetry == QuarterTurn && p.N > MaxQuarter:
		return failure.New(failure.QuarterTooLarge, MaxQuarter, p.N)
	case p.Constrained() && p.N > MaxComplete:
		return failure.New(failure.ConstrainedTooLarge, MaxComplete, p.N)
	}
	for _, s := range slices.Concat(p.Pins, p.Blocks) {
		if !s.within(p.N) {
			return errors.New("row " + strconv.Itoa(s.Row) + ", column " + strconv.Itoa(s.Col) + " is off the board")
		}
	}
	return nil
}

// kept returns a copy to hold on to, which the caller's later edits don't reach.
func (p Problem) kept() Problem {
	p.Pins = slices.Clone(p.Pins)
	p.Blocks = slices.Clone(p.Blocks)
	return p
}

// Constrained reports whether p has a pin or a block.
func (p Problem) Constrained() bool { return len(p.Pins)+len(p.Blocks) > 0 }

// Ordered reports whether the solutions of p are few enough to be listed in order.
func (p Problem) Ordered() bool { return p.N <= MaxList || p.Symmetry == QuarterTurn }

// OpenRows returns how many rows have no pin. It is what a count's cost depends on.
func (p Problem) OpenRows() int {
	pinned := map[int]bool{}
	for _, s := range p.Pins {
		pinned[s.Row] = true
	}
	return p.N - len(pinned)
}

// Lift returns p without a pin.
func (p Problem) Lift(pin Square) Problem {
	p.Pins = slices.DeleteFunc(slices.Clone(p.Pins), func(s Square) bool { return s == pin })
	return p
}

// Accepts reports whether b is one of the solutions of p.
func (p Problem) Accepts(b Board) bool {
	if p.Validate() != nil || len(b) != p.N || !b.Valid() {
		return false
	}
	taken := func(s Square) bool { return b[s.Row] == s.Col }
	empty := func(s Square) bool { return !taken(s) }
	if slices.ContainsFunc(p.Pins, empty) || slices.ContainsFunc(p.Blocks, taken) {
		return false
	}
	if p.Unique && !b.firstOfClass() {
		return false
	}
	return b.unchangedBy(p.Symmetry)
}

func tooLarge(what string, limit, n int) error {
	return errors.New(what + " for sizes up to " + strconv.Itoa(limit) + ", not " + strconv.Itoa(n))
}
