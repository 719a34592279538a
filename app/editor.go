package app

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/internal/check"
	"nqueens/internal/human"
	"nqueens/internal/shape"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// editor is the board of Place: a drawing, under a grid of cells that take the input.
type editor struct {
	app.Compo
	Problem solver.Problem
	Counts  []uint64
	Pairs   []check.Pair

	page   *page
	cursor solver.Square
}

// A cell is what the editor knows of one square.
type cell struct {
	Content string // "queen", "blocked" or empty
	Counted bool
	Count   uint64
	Shade   int
}

const shades = 5

func (e *editor) Render() app.UI {
	p, n := e.Problem, e.Problem.N
	e.cursor = solver.Square{Row: min(e.cursor.Row, n-1), Col: min(e.cursor.Col, n-1)}
	cells := e.cells()
	hint := "Pick a square to pin a queen or block it."
	if e.Counts != nil {
		hint = "Each number is how many completions use that square. " + cells[e.cursor.Row*n+e.cursor.Col].describe(e.cursor, n) + "."
	}
	return app.Div().Body(
		framed(n,
			drawing(n).Aria("hidden", true),
			app.Div().ID("editor").Class("cells").DataSet("scale", min(n, 32)/4).Role("grid").TabIndex(0).Aria("label", "Board").
				Aria("activedescendant", cellID(e.cursor, n)).OnClick(e.onClick).OnContextMenu(e.onClick).OnKeyDown(e.onKey).
				Body(each(slices.Collect(slices.Chunk(cells, n)), func(row int, cells []cell) app.UI {
					return &editorRow{Row: row, Cells: cells}
				})...),
			overlay(n,
				layer("blocks", shape.On(shape.Cross, p.Blocks...)), conflicts(e.Pairs),
				queens(p.Pins, n <= largeCrowns), layer("cursor", shape.On(shape.Tile, e.cursor)),
			),
		),
		app.P().Class("note hint").Text(hint),
	)
}

func (e *editor) cells() []cell {
	n := e.Problem.N
	cells := make([]cell, n*n)
	for _, s := range e.Problem.Blocks {
		cells[s.Row*n+s.Col].Content = "blocked"
	}
	for _, s := range e.Problem.Pins {
		cells[s.Row*n+s.Col].Content = "queen"
	}
	var most uint64
	for i, count := range e.Counts {
		if cells[i].Content == "" {
			cells[i].Counted, cells[i].Count, most = true, count, max(most, count)
		}
	}
	for i, c := range cells {
		if c.Count > 0 {
			cells[i].Shade = int((c.Count*shades + most - 1) / most)
		}
	}
	return cells
}

func (c cell) describe(s solver.Square, n int) string {
	switch name := notation.SquareName(s, n); {
	case c.Content != "":
		return name + ": " + c.Content
	case c.Counted:
		return name + ": " + human.Plural(c.Count, "completion")
	default:
		return name
	}
}

func cellID(s solver.Square, n int) string { return "square-" + notation.SquareName(s, n) }

func (e *editor) onClick(_ app.Context, event app.Event) {
	target := within(event, "[role=gridcell]")
	if !target.Truthy() {
		return
	}
	event.PreventDefault()
	squares, _ := notation.ParseSquares(target.Get("id").String()[len("square-"):], e.Problem.N)
	for _, e.cursor = range squares {
		e.apply(e.page.blocking != (event.Get("type").String() == "contextmenu" || event.Get("shiftKey").Bool()))
	}
}

func (e *editor) apply(block bool) {
	if block {
		e.page.Block(e.cursor)
	} else {
		e.page.Pin(e.cursor)
	}
}

func arrow(key string) (direction solver.Square, isArrow bool) {
	direction, isArrow = map[string]solver.Square{"ArrowUp": {Row: -1}, "ArrowDown": {Row: 1}, "ArrowLeft": {Col: -1}, "ArrowRight": {Col: 1}}[key]
	return direction, isArrow
}

func (e *editor) onKey(_ app.Context, event app.Event) {
	key := keyName(event)
	switch d, isArrow := arrow(key); {
	case isArrow:
		inside := func(line int) int { return max(0, min(line, e.Problem.N-1)) }
		e.cursor = solver.Square{Row: inside(e.cursor.Row + d.Row), Col: inside(e.cursor.Col + d.Col)}
	case key == "Enter" || key == " ":
		e.apply(e.page.blocking)
	case key == "q" || key == "x":
		e.apply(key == "x")
	case key == "Delete" || key == "Backspace":
		e.page.Free(e.cursor)
	default:
		return
	}
	event.PreventDefault()
}

// editorRow is a component of its own so that a move on a large board redraws one row.
type editorRow struct {
	app.Compo
	Row   int
	Cells []cell
}

func (r *editorRow) Render() app.UI {
	return app.Div().Role("row").Body(each(r.Cells, func(col int, c cell) app.UI {
		s, n := solver.Square{Row: r.Row, Col: col}, len(r.Cells)
		ui := app.Div().Role("gridcell").Attr("id", cellID(s, n)).Aria("label", c.describe(s, n))
		if c.Counted {
			ui.DataSet("shade", c.Shade).Text(abbreviate(c.Count))
		}
		return ui
	})...)
}

// abbreviate fits a count in four characters or so.
func abbreviate(count uint64) string {
	if count < 10_000 {
		return strconv.FormatUint(count, 10)
	}
	value, units := float64(count)/1000, "kMGT"
	for ; value >= 999.5; value /= 1000 {
		units = units[1:]
	}
	return fmt.Sprintf("%.3g%c", value, units[0])
}
