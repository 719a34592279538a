package puzzle

import (
	"math/bits"

	"nqueens/solver"
)

// mostForced is how many forced queens the Hard rule may follow.
const mostForced = 3

// A Deduction is one use of a rule.
type Deduction struct {
	Rule   Level
	Square solver.Square   // where a queen goes, if the rule is Easy; otherwise where none can
	Line   Line            // the line whose only free square this is, or that a queen there would empty
	Forced []solver.Square // the queens that she would force, in turn, before the line is empty
}

// deduce uses the easiest rule that applies, up to a level.
func (g *grid) deduce(level Level) (Deduction, bool) {
	_, single := g.tight()
	if line, found := single.take(); found {
		return Deduction{Rule: Easy, Square: g.firstFree(line), Line: line}, true
	}
	if level == Easy {
		return Deduction{}, false
	}
	longestChain := 0
	if level == Hard {
		longestChain = mostForced
	}
	squares := g.tightestFirst()
	// Short chains of forced queens come first, as they are easier to see.
	for forced := 0; forced <= longestChain; forced++ {
		for _, s := range squares {
			if d, out := g.refute(s, forced); out {
				return d, true
			}
		}
	}
	return Deduction{}, false
}

// tightestFirst returns the free squares, ordered by the room left in their row or column,
// whichever has less. Ruling out a square of a tight line comes nearest to forcing a queen.
func (g *grid) tightestFirst() (squares []solver.Square) {
	var inCol [MaxSize]int
	for _, free := range g.free {
		for ; free != 0; free &= free - 1 {
			inCol[bits.TrailingZeros16(free)]++
		}
	}
	for room := range MaxSize + 1 {
		for row, all := range g.free {
			for free := all; free != 0; free &= free - 1 {
				col := bits.TrailingZeros16(free)
				if min(bits.OnesCount16(all), inCol[col]) == room {
					squares = append(squares, solver.Square{Row: row, Col: col})
				}
			}
		}
	}
	return squares
}

// refute reports whether a queen on a square empties a line, after forcing at most so many others.
// It tries every order of forcing, so that knowing more never takes a deduction away.
func (g *grid) refute(s solver.Square, forced int) (Deduction, bool) {
	after := *g
	after.place(s)
	empty, single := after.tight()
	if line, found := empty.take(); found {
		return Deduction{Rule: Medium, Square: s, Line: line}, true
	}
	if forced == 0 {
		return Deduction{}, false
	}
	for {
		line, found := single.take()
		if !found {
			return Deduction{}, false
		}
		if d, out := after.refute(after.firstFree(line), forced-1); out {
			chain := append([]solver.Square{d.Square}, d.Forced...)
			return Deduction{Rule: Hard, Square: s, Line: d.Line, Forced: chain}, true
		}
	}
}

// effort is how often each rule is used.
type effort [Hard + 1]int

// solve reports whether the rules fill the board within an effort, and returns what they took.
func (g grid) solve(most effort) (used effort, solved bool) {
	for g.rows != 0 {
		// Don't search with a rule that is used up.
		level := Hard
		for level > Easy && used[level] == most[level] {
			level--
		}
		d, found := g.deduce(level)
		if !found || used[d.Rule] == most[d.Rule] {
			return used, false
		}
		used[d.Rule]++
		if d.Rule == Easy {
			g.place(d.Square)
		} else {
			g.strike(d.Square)
		}
	}
	return used, true
}

// level returns the hardest rule that was used.
func (e effort) level() Level {
	level := Hard
	for level > Easy && e[level] == 0 {
		level--
	}
	return level
}

// Grade returns the level of a problem that has one solution, and at most MaxSize rows.
func Grade(p solver.Problem) Level {
	const unlimited = MaxSize * MaxSize
	if used, solved := gridOf(p).solve(effort{unlimited, unlimited, unlimited}); solved {
		return used.level()
	}
	return Guessing
}
