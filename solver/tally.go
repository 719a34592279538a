package solver

import "errors"

// A Question says what a [Survey] finds out besides the total.
type Question int

// The questions.
const (
	Total     Question = iota // nothing more
	Prefixes                  // the counts by top rows that make an [Index]
	Squares                   // how many solutions use each square
	Symmetric                 // only the two symmetric counts, without the total
)

// A Tally is what a survey found, or a piece of it. The tallies of all pieces add up.
type Tally struct {
	// Solutions counts them all, whether or not the problem is Unique.
	Solutions uint64
	// HalfTurn and QuarterTurn count the solutions that such a turn leaves
	// unchanged. They are filled in for a Unique problem, and for Symmetric.
	HalfTurn, QuarterTurn uint64
	// Bins is the raw answer to Prefixes or Squares. It is exported so that it
	// can be sent between processes; its layout may change with any release.
	Bins []uint64
	// Asked and Seal say what was counted, so that a tally is not taken for another.
	// They are exported and may change as Bins may. A tally without them is trusted.
	Asked, Seal uint64
}

// Add adds another piece of the same survey to t.
func (t *Tally) Add(piece Tally) {
	t.Asked = t.claims() | piece.claims()
	t.Solutions += piece.Solutions
	t.HalfTurn += piece.HalfTurn
	t.QuarterTurn += piece.QuarterTurn
	t.Seal += piece.Seal
	missing := max(0, len(piece.Bins)-len(t.Bins))
	t.Bins = append(t.Bins, make([]uint64, missing)...)
	for i, count := range piece.Bins {
		t.Bins[i] += count
	}
}

// Classes returns how many classes the solutions of p fall into, and how many
// have each size: 8, 4, 2 or 1. It needs a whole survey of p with Unique set, or
// the sum of one without and one for Symmetric.
func (p Problem) Classes(t Tally) (classes uint64, bySize map[int]uint64, err error) {
	all := p
	all.Unique = false
	unique := p
	unique.Unique = true
	if err := unique.Validate(); err != nil {
		return 0, nil, err
	}
	whole := t.isOf(all, Total) || t.isOf(all, Prefixes) || t.isOf(all, Squares) || t.isOf(unique, Prefixes)
	if !whole || !t.knowsClasses() {
		return 0, nil, errors.New("the tally is not a whole survey of this problem's solutions and symmetric solutions")
	}
	bySize = map[int]uint64{8: t.Classes(8), 4: t.Classes(4), 2: t.Classes(2), 1: t.Classes(1)}
	return t.Unique(), bySize, nil
}

// Uses returns, for each square row by row, how many solutions of p have a queen
// on it. It needs a whole survey of p for Squares.
func (p Problem) Uses(t Tally) ([]uint64, error) {
	if err := p.checkSurvey(Squares, Shard{1, 1}); err != nil {
		return nil, err
	}
	if !t.isOf(p, Squares) || len(t.Bins) != p.N*p.N {
		return nil, errors.New("the tally is not a whole survey of this problem's squares")
	}
	uses := make([]uint64, len(t.Bins))
	for i, eighths := range t.Bins {
		uses[i] = wholes(eighths)
	}
	return uses, nil
}

// answers reports whether t has the answer to a question. A tally that names no question is trusted.
func (t Tally) answers(q Question) bool { return t.Asked == 0 || t.Asked>>q&1 != 0 }

// knowsClasses reports whether the classes follow from t. They need the symmetric
// counts besides the total, unless there is at most one solution.
func (t Tally) knowsClasses() bool {
	return t.answers(Total) && (t.answers(Symmetric) || t.Solutions <= 1)
}

// Unique returns the number of classes, or 0 if the survey did not count them.
//
// Deprecated: Use [Problem.Classes], which says when the tally is the wrong one.
func (t Tally) Unique() uint64 {
	if !t.knowsClasses() {
		return 0
	}
	// By Burnside's lemma, the classes are as many as the solutions that one of
	// the 8 symmetries leaves unchanged, on average.
	return wholes(t.Solutions + t.HalfTurn + 2*t.QuarterTurn)
}

// Classes returns how many classes have the given size, or 0 if the survey did not count them.
//
// Deprecated: Use [Problem.Classes], which says when the tally is the wrong one.
func (t Tally) Classes(size int) uint64 {
	switch {
	case t.Solutions == 1 && size == 1:
		return 1
	case t.Solutions == 1:
		return 0 // a lone solution is a class of size 1, and there is no other
	case size == 8 && t.knowsClasses() && t.Solutions >= t.HalfTurn:
		return (t.Solutions - t.HalfTurn) / 8
	case size == 4:
		return (t.HalfTurn - t.QuarterTurn) / 4
	case size == 2:
		return t.QuarterTurn / 2
	}
	return 0
}

// Using returns, from a whole survey of Squares on a board of size n, how many
// solutions have a queen on s. For another question or size it returns 0.
//
// Deprecated: Use [Problem.Uses], which says when the tally is the wrong one.
func (t Tally) Using(s Square, n int) uint64 {
	if !t.answers(Squares) || len(t.Bins) != n*n || !s.within(n) {
		return 0
	}
	return wholes(t.Bins[s.Row*n+s.Col])
}

// wholes converts from eighths, the unit of bins. Only the 1 by 1 board leaves a
// remainder: it alone is also unchanged by reflections, which nothing counts.
func wholes(eighths uint64) uint64 { return (eighths + eighthsPerSolution - 1) / eighthsPerSolution }
