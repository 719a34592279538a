package gallery

import (
	model "nqueens/app/internal/model/gallery"
	"nqueens/solver"
)

// A lens is the part of a huge board that the user looks at. It belongs to the view,
// so that the keys reach it wherever the focus is.
type lens struct {
	model.Viewport
	board boardID // the board that the viewport is on
}

// A boardID tells one huge board from another without comparing their queens.
type boardID struct {
	n            int
	seed, number uint64
}

// on returns the viewport on the gallery's selected board. A new board starts out whole.
func (l *lens) on(g model.Gallery) model.Viewport {
	board := boardID{n: g.Problem.N, seed: g.Seed, number: g.Current().Number}
	if board != l.board {
		l.board = board
		l.Viewport = model.WholeBoard(g.Problem.N)
	}
	return l.Viewport
}

func (l *lens) keys(b solver.Board) map[string]func() {
	const zoom = 4
	const centre, step = 0.5, 0.2 // in fractions of the view
	zoomIn := func() { l.Viewport = l.Zoom(zoom, centre, centre).OnNearestQueen(b) }
	return map[string]func(){
		"+":          zoomIn,
		"=":          zoomIn,
		"-":          func() { l.Viewport = l.Zoom(1.0/zoom, centre, centre) },
		"0":          func() { l.Viewport = model.WholeBoard(l.N) },
		"ArrowLeft":  func() { l.Viewport = l.Pan(-step, 0) },
		"ArrowRight": func() { l.Viewport = l.Pan(step, 0) },
		"ArrowUp":    func() { l.Viewport = l.Pan(0, -step) },
		"ArrowDown":  func() { l.Viewport = l.Pan(0, step) },
	}
}
