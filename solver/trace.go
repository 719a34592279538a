package solver

// An EventKind says what the textbook search just did.
type EventKind int

// The kinds of event. Rejected, Placed and Solved each try one square.
const (
	Started  EventKind = iota // nothing yet
	Rejected                  // the square is attacked
	Placed                    // a queen goes on the square
	Solved                    // a queen goes on the square, and completes a solution
	Lifted                    // the search backs up and takes the queen off the square
	Finished                  // nothing is left to try
)

// An Event is one thing that the textbook search does.
type Event struct {
	Kind   EventKind
	Square Square
}

// A Trace plays the textbook search one event at a time: for each row try the
// columns from the left; choose, recurse, undo. It is a small plain value, so
// a copy is a snapshot that can be played on by itself.
type Trace struct {
	n                     int
	depth                 int           // how many queens are on the board
	nextCol               int           // the column to try next, in the row below them
	path                  [MaxTrace]int // the column of each queen
	cols, rising, falling uint32        // a bit for each line that has a queen
	tried                 int
	nodes                 [MaxTrace + 1]int
}

// NewTrace returns a search of an empty board that has not begun.
func NewTrace(n int) (Trace, error) {
	if n > MaxTrace {
		return Trace{}, tooLarge("the search is traced", MaxTrace, n)
	}
	t := Trace{n: n}
	t.nodes[0] = 1 // the empty board
	return t, Problem{N: n}.Validate()
}

// Next does one more thing. At the end it returns Finished, again and again.
func (t *Trace) Next() Event {
	if t.depth == t.n || t.nextCol == t.n {
		return t.backUp()
	}
	s := Square{t.depth, t.nextCol}
	t.tried++
	if t.attacked(s) {
		t.nextCol++
		return Event{Rejected, s}
	}
	t.toggle(s)
	t.path[s.Row] = s.Col
	t.depth++
	t.nextCol = 0
	t.nodes[t.depth]++
	if t.depth == t.n {
		return Event{Solved, s}
	}
	return Event{Placed, s}
}

func (t *Trace) backUp() Event {
	if t.depth == 0 {
		return Event{Kind: Finished}
	}
	t.depth--
	s := Square{t.depth, t.path[t.depth]}
	t.toggle(s)
	t.path[s.Row] = 0
	t.nextCol = s.Col + 1
	return Event{Lifted, s}
}

// attacked reports whether any of the three lines through s has a queen.
func (t *Trace) attacked(s Square) bool {
	col := t.cols >> s.Col
	rising := t.rising >> (s.Row + s.Col)
	falling := t.falling >> (s.Row - s.Col + t.n)
	return (col|rising|falling)&1 != 0
}

// toggle takes the three lines through s if they are free, and frees them if they are taken.
func (t *Trace) toggle(s Square) {
	t.cols ^= 1 << s.Col
	t.rising ^= 1 << (s.Row + s.Col)
	t.falling ^= 1 << (s.Row - s.Col + t.n)
}

// Path returns the queens now on the board, which fill its top rows.
func (t *Trace) Path() Board { return append(Board{}, t.path[:t.depth]...) }

// Tried returns how many squares have been tried.
func (t *Trace) Tried() int { return t.tried }

// Nodes returns how often the search has reached each depth, from 0 queens to n.
// The last entry is the number of solutions found.
func (t *Trace) Nodes() []int { return append([]int{}, t.nodes[:t.n+1]...) }
