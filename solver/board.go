package solver

import "strconv"

// A Board holds, for each row from the top, the column of its queen.
type Board []int

// String returns the columns with spaces between them, as in "1 3 0 2".
func (b Board) String() string {
	text := make([]byte, 0, 3*len(b))
	for row, col := range b {
		if row > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(col), 10)
	}
	return string(text)
}

// Valid reports whether b is a solution. It takes linear time and shares no
// code with the searches, so it can vouch for them.
func (b Board) Valid() bool {
	n := len(b)
	cols := make([]bool, n)
	sums := make([]bool, 2*n)
	diffs := make([]bool, 2*n)
	for row, col := range b {
		if col < 0 || col >= n {
			return false
		}
		sum, diff := row+col, row-col+n
		if cols[col] || sums[sum] || diffs[diff] {
			return false
		}
		cols[col] = true
		sums[sum] = true
		diffs[diff] = true
	}
	return n > 0
}

// Squares returns the squares that the queens stand on, from the top.
func (b Board) Squares() []Square {
	squares := make([]Square, len(b))
	for row, col := range b {
		squares[row] = Square{row, col}
	}
	return squares
}

// A Square is a place on the board. Row 0 is the top and column 0 the left.
type Square struct{ Row, Col int }

func (s Square) within(n int) bool { return min(s.Row, s.Col) >= 0 && max(s.Row, s.Col) < n }

// A Line is a direction along which a queen attacks.
type Line int

// The lines that two squares can share.
const (
	NoLine  Line = iota
	Row          // the same row
	Column       // the same column
	Rising       // the diagonal /, on which row+column is constant
	Falling      // the diagonal \, on which row-column is constant
)

// LineTo returns the line along which a queen on s attacks t, or NoLine.
// A queen does not attack its own square.
func (s Square) LineTo(t Square) Line {
	switch {
	case s == t:
		return NoLine
	case s.Row == t.Row:
		return Row
	case s.Col == t.Col:
		return Column
	case s.Row+s.Col == t.Row+t.Col:
		return Rising
	case s.Row-s.Col == t.Row-t.Col:
		return Falling
	}
	return NoLine
}
