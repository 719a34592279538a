package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/state"
	"nqueens/internal/human"
	"nqueens/internal/shape"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// boardView is one board, enlarged, with its text and its class.
type boardView struct {
	app.Compo
	N      int
	Sample bool
	Tile   state.Tile
	page   *page
}

func (v *boardView) Render() app.UI {
	b, title := v.Tile.Board, "Solution"
	if v.Sample {
		title = "Sample"
	}
	if v.Tile.Number > 0 {
		title += " " + human.Number(v.Tile.Number)
	}
	return app.Div().Class("split").Body(
		framed(v.N, drawing(v.N, svg("g").Body(each(b.Squares(), v.queen)...)).Role("group").Aria("label", describe(v.N, b.Squares()))),
		app.Div().Class("stack").Body(
			app.Div().Class("heading").Body(
				app.H2().ID("board-title").TabIndex(-1).Text(title),
				labelledButton("Back to gallery", backIcon, v.page.closeBoard),
			),
			app.P().Class("note").Text("Point at a queen to see the lines that it attacks."),
			v.text("Column of each row", notation.Vector),
			v.text("Rows", notation.Grid),
			when(b != nil && v.N <= solver.MaxComplete, class(b)),
		),
	)
}

// queen carries its own lines, which the style sheet shows on hover and focus.
func (v *boardView) queen(row int, s solver.Square) app.UI {
	return svg("g").Attr("data-queen", "").Role("img").Aria("label", "Queen on "+notation.SquareName(s, v.N)).TabIndex(-min(row, 1)).Body(
		layer("rays", shape.Rays(s, v.N)),
		layer("halo", shape.On(shape.Tile, s)),
		queens([]solver.Square{s}, v.N <= largeCrowns),
	)
}

func (v *boardView) text(title string, format notation.Format) app.UI {
	text := func() string {
		if v.Tile.Board == nil {
			return ""
		}
		text, _ := notation.Text(format, v.Tile.Board) // every board drawn here fits every format
		return strings.TrimSpace(text)
	}
	return app.Section().Class("text").Body(
		app.H3().Text(title),
		code(title, text()),
		labelledButton("Copy", copyIcon, func() { v.page.copyText(text()) }).Aria("label", "Copy "+string(format)).Disabled(v.Tile.Board == nil),
	)
}

func class(b solver.Board) app.UI {
	images := b.Class()
	why := map[int]string{
		8: "All 8 differ.",
		4: "A half turn leaves this board unchanged, so there are only 4.",
		2: "Every turn leaves this board unchanged, so there are only 2.",
		1: "All are the same board.",
	}[len(images)]
	return app.Section().Body(
		app.H3().Text("Rotations and reflections"),
		app.P().Class("note").Text(why),
		app.Ul().Class("class").Body(each(images, func(_ int, image solver.Image) app.UI {
			return app.Li().Body(app.A().Attr("href", state.LinkTo(image.Board).String()).Body(thumbnail(image.Board), app.Span().Text(image.Name)))
		})...),
	)
}
