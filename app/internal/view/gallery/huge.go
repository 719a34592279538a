package gallery

import (
	"fmt"
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/browser"
	"nqueens/app/internal/model/export"
	model "nqueens/app/internal/model/gallery"
	"nqueens/app/internal/ui"
	"nqueens/app/job"
	"nqueens/solver/notation"
)

// hugeBoard shows one board with more squares than pixels, on a canvas with zoom and pan.
type hugeBoard struct {
	app.Compo
	ui.Env
	Do *model.State

	N    int
	Seed uint64
	Tile model.Tile
	View model.Viewport

	lens     *lens
	pointers map[int]point // those that are down
	stale    bool
	unwatch  func()
}

// A point is a place on the canvas, in fractions of its size.
type point struct{ x, y float64 }

func (v *hugeBoard) OnMount(ctx app.Context) {
	v.pointers, v.unwatch = map[int]point{}, browser.WatchColours(func() { v.repaint(ctx) })
	v.repaint(ctx)
}

func (v *hugeBoard) OnDismount() { v.unwatch() }

func (v *hugeBoard) OnUpdate(ctx app.Context) { v.repaint(ctx) }

func (v *hugeBoard) OnResize(ctx app.Context) { v.repaint(ctx) }

// repaint paints once, however many moves come in a frame.
func (v *hugeBoard) repaint(ctx app.Context) {
	v.stale = true
	ctx.Defer(func(app.Context) {
		if canvas := browser.Find("#huge"); v.stale && canvas.Truthy() {
			ui.PaintViewport(canvas, v.Tile.Board, v.View)
			v.stale = false
		}
	})
}

func (v *hugeBoard) Render() app.UI {
	w := &v.Words.Huge
	top, bottom := v.View.Rows()
	left, right := v.View.Cols()
	control := func(name, path, key string) app.UI {
		return ui.IconButton(name, path, func() { v.lens.keys(v.Tile.Board)[key]() })
	}
	canvas := app.Canvas().ID("huge").DataSet("board", true).DataSet("subject", true).TabIndex(0).Role("img").
		Aria("label", w.Description.Fill(v.N)).
		OnWheel(v.onWheel)
	for _, event := range []string{"pointerdown", "pointermove", "pointerup", "pointercancel"} {
		canvas.On(event, v.onPointer)
	}
	return app.Div().Class("split enlarged").Body(
		app.Div().Class("heading").Body(
			app.H2().ID("board-title").TabIndex(-1).Text(w.Title.Fill(v.N)),
			app.Div().Class("options").Body(control(w.ZoomIn, ui.PlusIcon, "+"), control(w.ZoomOut, ui.MinusIcon, "-"), control(w.Whole, ui.FitIcon, "0")),
		),
		canvas,
		app.Div().Class("stack").Body(
			app.P().Text(w.Explanation),
			app.P().Class("note").ID("in-view").Text(w.InView.Fill(top, bottom-1, left, right-1)),
			ui.When(v.Tile.Board != nil, app.Div().Class("stack").Body(
				app.P().Class("verdict good").Body(ui.Icon(ui.CheckIcon), app.Text(w.Verified)),
				app.Div().Class("row").Body(ui.LabelledButton(w.Download, ui.ExportIcon, func() {
					v.Page.Export().OpenExport(export.OneBoard, notation.Vector)
					v.Page.Export().ConfirmExport()
				})),
				ui.Code(w.CommandFor, fmt.Sprintf("nqueens solve %d --seed %d --format vector", v.N, job.SeedAt(v.Seed, v.Tile.Number-1))),
			)),
		),
	)
}

func pointOf(e app.Event) point {
	size := e.Get("target").Get("clientWidth").Float()
	return point{e.Get("offsetX").Float() / size, e.Get("offsetY").Float() / size}
}

func (v *hugeBoard) onWheel(_ app.Context, e app.Event) {
	e.PreventDefault()
	at := pointOf(e)
	v.lens.Viewport = v.lens.Zoom(math.Exp(-e.Get("deltaY").Float()/200), at.x, at.y)
}

// onPointer pans with one pointer, and with two zooms around the other.
func (v *hugeBoard) onPointer(_ app.Context, e app.Event) {
	id, to := e.Get("pointerId").Int(), pointOf(e)
	from, down := v.pointers[id]
	delete(v.pointers, id)
	switch kind := e.Get("type").String(); {
	case kind == "pointerdown":
		e.Get("target").Call("setPointerCapture", id)
		v.pointers[id] = to
	case kind == "pointermove" && down:
		view := v.lens.Pan(from.x-to.x, from.y-to.y)
		for _, other := range v.pointers {
			distance := func(p point) float64 { return max(0.01, math.Hypot(p.x-other.x, p.y-other.y)) }
			view = v.lens.Zoom(distance(to)/distance(from), other.x, other.y)
		}
		v.pointers[id], v.lens.Viewport = to, view
	}
}
