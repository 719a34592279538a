package app

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/state"
	"nqueens/internal/human"
	"nqueens/internal/shape"
	"nqueens/solver"
)

// tiles is the grid of one page of boards.
type tiles struct {
	app.Compo
	Gallery state.Gallery

	page           *page
	touchX, touchY float64
}

func (t *tiles) Render() app.UI {
	const roomySize = 20 // above it, boards are drawn larger
	g := t.Gallery
	grid := app.Div().Class("tiles").Role("group").Aria("label", "Solutions").
		OnClick(t.onClick).On("pointerdown", t.onPointer).On("pointerup", t.onPointer)
	if g.Problem.N > roomySize {
		grid.Class("roomy")
	}
	return app.Div().Class("waiting").Body(grid.Body(each(g.Tiles, t.tile)...), t.page.searchStatus(g))
}

func (t *tiles) tile(slot int, tile state.Tile) app.UI {
	g, b := t.Gallery, tile.Board
	n := g.Problem.N
	if tile.Repeat {
		return nil
	}
	var caption, members string
	switch {
	case g.Sample:
		caption = "Sample " + human.Number(tile.Number)
	case tile.Number > 0:
		caption = human.Number(tile.Number)
	}
	if tile.Members > 0 {
		members = "× " + strconv.Itoa(tile.Members)
	}
	ui := app.Button().Type("button").Class("tile").DataSet("slot", slot).TabIndex(-1)
	if slot == g.Selected {
		ui.TabIndex(0).Aria("current", true)
	}
	label := "Not found yet"
	if b == nil {
		ui.Class("pending")
	} else if label = describe(n, b.Squares()); n <= solver.MaxComplete {
		ui.DataSet("queens", b.String())
	}
	if b != nil && tile.Number > 0 && !g.Sample {
		ui.DataSet("number", tile.Number)
	}
	return ui.Body(
		picture(n, label, layer("pinned", shape.On(shape.Tile, g.Problem.Pins...)), queens(b.Squares(), n <= smallCrowns)),
		app.Span().Class("caption").Body(app.Span().Text(caption), when(members != "", app.Span().Attr("title", "Boards in its class").Text(members))),
	)
}

func (t *tiles) onClick(_ app.Context, e app.Event) {
	if tile := within(e, ".tile"); tile.Truthy() {
		slot, _ := strconv.Atoi(tile.Get("dataset").Get("slot").String())
		t.page.enlarge(slot)
	}
}

// onPointer turns a sideways swipe into a page flip.
func (t *tiles) onPointer(_ app.Context, e app.Event) {
	const leastSwipe = 50
	x, y := e.Get("clientX").Float(), e.Get("clientY").Float()
	dx, dy := x-t.touchX, y-t.touchY
	t.touchX, t.touchY = x, y
	if e.Get("type").String() == "pointerup" && e.Get("pointerType").String() == "touch" && math.Abs(dx) > max(leastSwipe, 2*math.Abs(dy)) {
		t.page.Flip(int(math.Copysign(1, -dx)))
	}
}
