// Package puzzle makes and explains Play's puzzles: boards with a few queens and
// blocked squares, and one solution, which three rules reach with no guess.
// A puzzle's level is the hardest rule that it needs.
package puzzle

import (
	"math/bits"
	"slices"

	"nqueens/solver"
)

// The sizes that there are puzzles of.
const (
	MinSize = 5
	MaxSize = 14
)

// A Level is a rule, or a puzzle that needs it.
type Level int

// The levels.
const (
	Easy     Level = iota // a row or column has one free square left, so its queen goes there
	Medium                // a queen here would attack every free square of a row or column, so the square is out
	Hard                  // the same, once that queen has forced up to three others
	Guessing              // the rules don't solve it
)

// LevelNames returns the names that links and the command use, from Easy to Hard.
func LevelNames() []string { return []string{"easy", "medium", "hard"} }

// ParseLevel returns the level with a name, or else Medium.
func ParseLevel(name string) (level Level, known bool) {
	if i := slices.Index(LevelNames(), name); i >= 0 {
		return Level(i), true
	}
	return Medium, false
}

// A Line is a row or a column.
type Line struct {
	IsColumn bool
	Index    int
}

// Squares returns the squares of the line on a board of size n.
func (l Line) Squares(n int) (squares []solver.Square) {
	for i := range n {
		s := solver.Square{Row: l.Index, Col: i}
		if l.IsColumn {
			s = solver.Square{Row: i, Col: l.Index}
		}
		squares = append(squares, s)
	}
	return squares
}

// A grid is what is known of a puzzle.
type grid struct {
	free       [MaxSize]uint16 // in each row, the squares that are not blocked, attacked or ruled out
	rows, cols uint16          // the rows and the columns without a queen
}

func gridOf(p solver.Problem) grid {
	all := uint16(1<<p.N - 1)
	g := grid{rows: all, cols: all}
	for row := range p.N {
		g.free[row] = all
	}
	for _, s := range p.Blocks {
		g.strike(s)
	}
	for _, s := range p.Pins {
		g.place(s)
	}
	return g
}

func (g *grid) has(s solver.Square) bool { return g.free[s.Row]>>s.Col&1 != 0 }

func (g *grid) strike(s solver.Square) { g.free[s.Row] &^= 1 << s.Col }

func (g *grid) place(s solver.Square) {
	queen := uint16(1) << s.Col
	g.rows &^= 1 << s.Row
	g.cols &^= queen
	g.free[s.Row] = 0
	for row := range g.free {
		away := max(row-s.Row, s.Row-row)
		g.free[row] &^= queen | queen<<away | queen>>away
	}
}

// A lineSet holds some rows and some columns, as bitmasks.
type lineSet struct{ rows, cols uint16 }

// take removes the first line of the set, and returns it. Rows come before columns.
func (set *lineSet) take() (line Line, found bool) {
	switch {
	case set.rows != 0:
		line = Line{Index: bits.TrailingZeros16(set.rows)}
		set.rows &= set.rows - 1
	case set.cols != 0:
		line = Line{IsColumn: true, Index: bits.TrailingZeros16(set.cols)}
		set.cols &= set.cols - 1
	default:
		return Line{}, false
	}
	return line, true
}

// tight looks at the lines without a queen. It returns those that have no free
// square, and those that have just one.
func (g *grid) tight() (empty, single lineSet) {
	var once, twice uint16 // the columns with at least one free square, and with at least two
	for row, free := range g.free {
		twice |= once & free
		once |= free
		if free == 0 {
			empty.rows |= 1 << row
		} else if free&(free-1) == 0 {
			single.rows |= 1 << row
		}
	}
	empty.rows &= g.rows
	empty.cols = g.cols &^ once
	single.cols = once &^ twice
	return empty, single
}

// firstFree returns the first free square of a line, which must have one.
func (g *grid) firstFree(l Line) solver.Square {
	if !l.IsColumn {
		return solver.Square{Row: l.Index, Col: bits.TrailingZeros16(g.free[l.Index])}
	}
	row := slices.IndexFunc(g.free[:], func(free uint16) bool { return free>>l.Index&1 != 0 })
	return solver.Square{Row: row, Col: l.Index}
}
