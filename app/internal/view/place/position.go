package place

import (
	"nqueens/app/internal/editor"
	model "nqueens/app/internal/model/place"
	"nqueens/app/internal/ui"
	"nqueens/internal/shape"
	"nqueens/internal/text"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// position is the board. The queens that the verdict names are marked, and the one that is pointed at has her lines.
func position(place model.Place, pointed int, w *text.Place) editor.Position {
	p, n := place.Problem, place.Problem.N
	board := editor.Position{N: n, Cells: make([]editor.Cell, n*n), Caption: w.PickASquare}
	board.Fill(editor.Block, p.Blocks)
	board.Fill(editor.Queen, p.Pins)
	shade(board.Cells, place.Counts)
	switch {
	case place.Outcome == model.Impossible:
		board.Caption = ""
	case place.Counts != nil && n > editor.MostNumbered:
		board.Caption = w.ShadesExplained
	case place.Counts != nil:
		board.Caption = w.CountsExplained
	}
	var named []solver.Square
	var sights string
	for i, relief := range place.Reliefs {
		if named = append(named, relief.Pin); i == pointed {
			sights = shape.Sights(relief.Pin, n)
		}
	}
	board.Layers = []editor.Layer{
		{Name: "walls", Path: shape.On(shape.Tile, p.Blocks...)}, {Name: "sights", Path: sights}, {Name: "named", Path: shape.On(shape.Tile, named...)},
		{Name: "attack", Path: ui.ConflictsPath(place.Attacks)}, {Name: "queens", Path: notation.QueensPath(p.Pins, n <= ui.LargeCrowns)},
	}
	return board
}

// shade spreads the shades from the least count above 0 to the most.
func shade(cells []editor.Cell, counts []uint64) {
	least, most := ^uint64(0), uint64(0)
	for i, count := range counts {
		if c := &cells[i]; c.Content == editor.Nothing {
			if c.Counted, c.Count = true, count; count > 0 {
				least, most = min(least, count), max(most, count)
			}
		}
	}
	for i, c := range cells {
		if spread := most - least; c.Count > 0 && spread == 0 {
			cells[i].Shade = (1 + editor.Shades) / 2
		} else if c.Count > 0 {
			cells[i].Shade = 1 + int(((c.Count-least)*(editor.Shades-1)+spread/2)/spread)
		}
	}
}
