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
	b := v.Tile.Board
	w := &v.Words.Board
	back := w.Back
	if v.Origin == place.View {
		back = w.BackToPlace
	}
	queens := ui.SVG("g").Body(ui.Each(b.Squares(), v.queen)...)
	drawing := ui.Drawing(v.N, queens).Role("group").Aria("label", v.Describe(v.N, b.Squares()))
	return app.Div().Class("split enlarged").Body(
		app.Div().Class("heading").Body(
			app.H2().ID("board-title").TabIndex(-1).Text(v.title()),
			ui.LabelledButton(back, ui.BackIcon, func() { shrink(v.Page, v.Do) }),
		),
		ui.Framed(v.N, drawing).DataSet("subject", true).
			On("pointerdown", v.onPointer).
			On("pointerup", v.onPointer),
		app.Div().Class("stack").Body(
			app.P().Class("note").Text(w.PointAtQueen),
			v.text(w.Vector, w.CopyVector, notation.Vector),
			v.text(w.Rows, w.CopyRows, notation.Grid),
			ui.When(b != nil && v.N <= solver.MaxComplete, v.class(b)),
		),
	)
}

func (v *board) title() string {
	switch {
	case v.Sample:
		return v.Words.Gallery.SampleNumber.Fill(v.Tile.Number)
	case v.Tile.Number > 0:
		return v.Words.Board.Numbered.Fill(v.Tile.Number)
	}
	return v.Words.Board.Unnumbered
}

func (v *board) onPointer(_ app.Context, e app.Event) {
	direction := v.swipe.Direction(e)
	if direction != 0 {
		v.Do.Move(direction)
	}
}

// queen draws one queen with her lines, which the style sheet shows on hover and focus.
func (v *board) queen(row int, s solver.Square) app.UI {
	tabIndex := -1
	if row == 0 {
		tabIndex = 0 // Tab stops at the first queen only; the arrow keys reach the others
	}
	label := v.Words.Drawing.Queen.Fill(notation.SquareName(s, v.N))
	return ui.SVG("g").DataSet("queen", true).Role("img").Aria("label", label).TabIndex(tabIndex).Body(
		ui.Layer("rays", shape.Rays(s, v.N)),
		ui.Layer("halo", shape.On(shape.Tile, s)),
		ui.Queens([]solver.Square{s}, v.N <= ui.LargeCrowns),
	)
}

// text shows the board in one format, with a button that copies it.
func (v *board) text(title, copyName string, format notation.Format) app.UI {
	copyText := func() { v.Page.Copy(v.written(format)) }
	return app.Section().Class("text").Body(
		app.H3().Text(title),
		ui.Code(title, v.written(format)),
		ui.LabelledButton(v.Words.Page.Copy, ui.CopyIcon, copyText).
			Aria("label", copyName).
			Disabled(v.Tile.Board == nil),
	)
}

func (v *board) written(format notation.Format) string {
	if v.Tile.Board == nil {
		return ""
	}
	text, _ := notation.Text(format, v.Tile.Board) // every board drawn here fits every format
	return strings.TrimSpace(text)
}

// class lists the boards that b becomes when it is turned or mirrored.
func (v *board) class(b solver.Board) app.UI {
	w := &v.Words.Board
	images := b.Class()
	items := ui.Each(images, func(_ int, image solver.Image) app.UI {
		link := v.Link(v.linkTo(image.Board)).Body(
			v.Thumbnail(image.Board),
			app.Span().Text(w.Images[image.Name]),
		)
		return app.Li().Body(link)
	})
	return app.Section().Body(
		app.H3().Text(w.Class),
		app.P().Class("note").Text(w.ClassOfSize[len(images)]),
		app.Ul().Class("class").Body(items...),
	)
}

// linkTo leads to an image in the list of all solutions. From a list of symmetric
// boards it stays in that list, which holds every image of its boards.
func (v *board) linkTo(image solver.Board) core.Link {
	if v.Symmetry != solver.NoTurn {
		return model.LinkIn(solver.Problem{N: v.N, Symmetry: v.Symmetry}, image)
	}
	return model.LinkTo(image)
}
