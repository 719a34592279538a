package solver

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
}

// Add adds another piece of the same survey to t.
func (t *Tally) Add(piece Tally) {
	t.Solutions += piece.Solutions
	t.HalfTurn += piece.HalfTurn
	t.QuarterTurn += piece.QuarterTurn
	if len(t.Bins) == 0 && len(piece.Bins) > 0 {
		t.Bins = make([]uint64, len(piece.Bins))
	}
	for i, count := range piece.Bins {
		t.Bins[i] += count
	}
}

// Unique returns the number of classes. By Burnside's lemma that is the mean
// number of solutions left unchanged by each of the 8 symmetries.
func (t Tally) Unique() uint64 { return wholes(t.Solutions + t.HalfTurn + 2*t.QuarterTurn) }

// Classes returns how many classes have the given size: 8, 4, 2 or 1.
func (t Tally) Classes(size int) uint64 {
	if t.Solutions == 1 {
		t = Tally{}
		if size == 1 {
			return 1
		}
	}
	switch size {
	case 8:
		return (t.Solutions - t.HalfTurn) / 8
	case 4:
		return (t.HalfTurn - t.QuarterTurn) / 4
	case 2:
		return t.QuarterTurn / 2
	}
	return 0
}

// Using returns, from a whole survey of Squares on a board of size n, how many
// solutions have a queen on s.
func (t Tally) Using(s Square, n int) uint64 { return wholes(t.Bins[s.Row*n+s.Col]) }

// wholes converts from eighths, the unit of bins. Only the 1 by 1 board leaves a
// remainder: it alone is also unchanged by reflections, which nothing counts.
func wholes(eighths uint64) uint64 { return (eighths + 7) / 8 }
