package gallery

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/browser"
	"nqueens/app/internal/model/core"
	model "nqueens/app/internal/model/gallery"
	"nqueens/app/internal/model/place"
	"nqueens/app/internal/ui"
	"nqueens/internal/shape"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// board is one board, enlarged, with its text and its class.
type board struct {
	app.Compo
	ui.Env
	Do *model.State

	N        int
	Sample   bool
	Symmetry solver.Turn
	Origin   core.View
	Tile     model.Tile

	swipe browser.Swipe
}

func (v *board) Render() app.UI {
	b, w := v.Tile.Board, &v.Words.Board
	title, back := w.Unnumbered, w.Back
	if v.Origin == place.View {
		back = w.BackToPlace
	}
	switch {
	case v.Sample:
		title = v.Words.Gallery.SampleNumber.Fill(v.Tile.Number)
	case v.Tile.Number > 0:
		title = w.Numbered.Fill(v.Tile.Number)
	}
	drawing := ui.Drawing(v.N, ui.SVG("g").Body(ui.Each(b.Squares(), v.queen)...)).Role("group").Aria("label", v.Describe(v.N, b.Squares()))
	return app.Div().Class("split enlarged").Body(
		app.Div().Class("heading").Body(
			app.H2().ID("board-title").TabIndex(-1).Text(title),
			ui.LabelledButton(back, ui.BackIcon, func() { shrink(v.Page, v.Do) }),
		),
		ui.Framed(v.N, drawing).DataSet("subject", true).On("pointerdown", v.onPointer).On("pointerup", v.onPointer),
		app.Div().Class("stack").Body(
			app.P().Class("note").Text(w.PointAtQueen),
			v.text(w.Vector, w.CopyVector, notation.Vector),
			v.text(w.Rows, w.CopyRows, notation.Grid),
			ui.When(b != nil && v.N <= solver.MaxComplete, v.class(b)),
		),
	)
}

func (v *board) onPointer(_ app.Context, e app.Event) {
	if direction := v.swipe.Direction(e); direction != 0 {
		v.Do.Move(direction)
	}
}

// queen carries its own lines, which the style sheet shows on hover and focus.
func (v *board) queen(row int, s solver.Square) app.UI {
	return ui.SVG("g").DataSet("queen", true).Role("img").Aria("label", v.Words.Drawing.Queen.Fill(notation.SquareName(s, v.N))).TabIndex(-min(row, 1)).Body(
		ui.Layer("rays", shape.Rays(s, v.N)),
		ui.Layer("halo", shape.On(shape.Tile, s)),
		ui.Queens([]solver.Square{s}, v.N <= ui.LargeCrowns),
	)
}

func (v *board) text(title, copyName string, format notation.Format) app.UI {
	text := func() string {
		if v.Tile.Board == nil {
			return ""
		}
		text, _ := notation.Text(format, v.Tile.Board) // every board drawn here fits every format
		return strings.TrimSpace(text)
	}
	return app.Section().Class("text").Body(
		app.H3().Text(title),
		ui.Code(title, text()),
		ui.LabelledButton(v.Words.Page.Copy, ui.CopyIcon, func() { v.Page.Copy(text()) }).Aria("label", copyName).Disabled(v.Tile.Board == nil),
	)
}

func (v *board) class(b solver.Board) app.UI {
	images, w := b.Class(), &v.Words.Board
	return app.Section().Body(
		app.H3().Text(w.Class),
		app.P().Class("note").Text(w.ClassOfSize[len(images)]),
		app.Ul().Class("class").Body(ui.Each(images, func(_ int, image solver.Image) app.UI {
			return app.Li().Body(v.Link(v.linkTo(image.Board)).Body(v.Thumbnail(image.Board), app.Span().Text(w.Images[image.Name])))
		})...),
	)
}

// linkTo stays in a symmetric list, which holds every image of its boards.
func (v *board) linkTo(image solver.Board) core.Link {
	if v.Symmetry != solver.NoTurn {
		return model.LinkIn(solver.Problem{N: v.N, Symmetry: v.Symmetry}, image)
	}
	return model.LinkTo(image)
}
