package gallery

import (
	"math"

	"nqueens/solver"
)

// A Viewport is the part of a huge board that is in view, measured in squares.
type Viewport struct {
	N               int
	Left, Top, Span float64
}

// WholeBoard returns the viewport that shows everything.
func WholeBoard(n int) Viewport { return Viewport{N: n, Span: float64(n)} }

// Zoom magnifies by a factor, around a point given as fractions of the view.
func (v Viewport) Zoom(factor, x, y float64) Viewport {
	const fewestSquares = 8
	span := max(fewestSquares, min(v.Span/factor, float64(v.N)))
	v.Left, v.Top, v.Span = v.Left+x*(v.Span-span), v.Top+y*(v.Span-span), span
	return v.Pan(0, 0)
}

// Pan moves by fractions of the view, and stops at the board's edges.
func (v Viewport) Pan(right, down float64) Viewport {
	within := func(edge float64) float64 { return max(0, min(edge, float64(v.N)-v.Span)) }
	v.Left, v.Top = within(v.Left+right*v.Span), within(v.Top+down*v.Span)
	return v
}

// OnNearestQueen centres the view on the queen nearest to its centre. Nearly
// all of a huge board is empty, so zooming in blindly would show nothing.
func (v Viewport) OnNearestQueen(b solver.Board) Viewport {
	x, y := v.Left+v.Span/2-0.5, v.Top+v.Span/2-0.5
	least, centred := math.Inf(1), v
	for row, col := range b {
		if dx, dy := float64(col)-x, float64(row)-y; dx*dx+dy*dy < least {
			least, centred.Left, centred.Top = dx*dx+dy*dy, v.Left+dx, v.Top+dy
		}
	}
	return centred.Pan(0, 0)
}

// Rows returns the range of rows that are at least partly in view.
func (v Viewport) Rows() (from, to int) { return int(v.Top), min(v.N, int(math.Ceil(v.Top+v.Span))) }

// Cols returns the range of columns that are at least partly in view.
func (v Viewport) Cols() (from, to int) { return int(v.Left), min(v.N, int(math.Ceil(v.Left+v.Span))) }
