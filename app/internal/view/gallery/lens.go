package gallery

import (
	model "nqueens/app/internal/model/gallery"
	"nqueens/solver"
)

// A lens is the part of a huge board that the user looks at. It belongs to the view,
// so that the keys reach it wherever the focus is.
type lens struct {
	model.Viewport
	board [3]uint64 // its size, seed and number
}

// on returns the viewport, which starts whole for each new board.
func (l *lens) on(g model.Gallery) model.Viewport {
	if board := [3]uint64{uint64(g.Problem.N), g.Seed, g.Current().Number}; board != l.board {
		l.Viewport, l.board = model.WholeBoard(g.Problem.N), board
	}
	return l.Viewport
}

func (l *lens) keys(b solver.Board) map[string]func() {
	const zoom, step = 4, 0.2
	in := func() { l.Viewport = l.Zoom(zoom, 0.5, 0.5).OnNearestQueen(b) }
	pan := func(right, down float64) func() { return func() { l.Viewport = l.Pan(right, down) } }
	return map[string]func(){
		"+": in, "=": in,
		"-":         func() { l.Viewport = l.Zoom(1.0/zoom, 0.5, 0.5) },
		"0":         func() { l.Viewport = model.WholeBoard(l.N) },
		"ArrowLeft": pan(-step, 0), "ArrowRight": pan(step, 0), "ArrowUp": pan(0, -step), "ArrowDown": pan(0, step),
	}
}
