package notation

import "nqueens/solver"

// A Position is a board as it was written down. Unlike a [solver.Board] it can
// have a row with no queen or with several, so that a check can say so.
type Position struct {
	N      int
	Queens []solver.Square
	Blocks []solver.Square // from x or # in a grid
	Line   int             // where it begins in the text, from 1
}

// PositionOf returns the position of a board.
func PositionOf(b solver.Board) Position { return Position{N: len(b), Queens: b.Squares()} }

// Board returns the position as a board, or nil unless every row has exactly one queen.
func (p Position) Board() solver.Board {
	if len(p.Queens) != p.N {
		return nil
	}
	b := make(solver.Board, p.N)
	for _, s := range p.Queens {
		if b[s.Row] != 0 {
			return nil
		}
		b[s.Row] = s.Col + 1
	}
	for row := range b {
		b[row]--
	}
	return b
}

func (p Position) transposed() Position {
	queens := make([]solver.Square, len(p.Queens))
	for i, s := range p.Queens {
		queens[i] = solver.Square{Row: s.Col, Col: s.Row}
	}
	return Position{N: p.N, Queens: queens, Line: p.Line}
}
