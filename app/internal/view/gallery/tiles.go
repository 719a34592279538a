package gallery

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/browser"
	"nqueens/app/internal/model/core"
	model "nqueens/app/internal/model/gallery"
	"nqueens/app/internal/ui"
	"nqueens/internal/human"
	"nqueens/internal/shape"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// tiles is the grid of one page of boards.
type tiles struct {
	app.Compo
	ui.Env
	Do *model.State

	Gallery  model.Gallery
	Progress core.Progress // of the count that the page waits for

	swipe browser.Swipe
}

func newTiles(env ui.Env, s *model.State, g model.Gallery, t model.Total) app.UI {
	if g.Status != model.Indexing {
		t.Progress = core.Progress{} // so that a count does not redraw the boards
	}
	return &tiles{Env: env, Do: s, Gallery: g, Progress: t.Progress}
}

func (t *tiles) Render() app.UI {
	const roomySize = 20 // above it, boards are drawn larger
	g := t.Gallery
	grid := app.Div().Class("tiles").Role("group").Aria("label", t.Words.Gallery.Solutions).
		OnClick(t.onClick).
		On("pointerdown", t.onPointer).
		On("pointerup", t.onPointer)
	if g.Problem.N > ui.SmallCrowns {
		grid.Class("dots")
	}
	if g.Problem.N > roomySize {
		grid.Class("roomy")
	}
	return app.Div().Class("waiting").Body(
		grid.Body(ui.Each(g.Tiles, t.tile)...),
		searchStatus(t.Env, g, t.Progress),
	)
}

func (t *tiles) tile(slot int, tile model.Tile) app.UI {
	g := t.Gallery
	n := g.Problem.N
	button := app.Button().Type("button").Class("tile").DataSet("slot", slot).TabIndex(-1)
	if slot == g.Selected {
		button.TabIndex(0).Aria("current", true).DataSet("subject", true)
	}
	label := t.Words.Gallery.NotFoundYet
	if tile.Board == nil {
		button.Class("pending")
	} else {
		label = t.Describe(n, tile.Board.Squares())
		if n <= solver.MaxComplete {
			button.DataSet("queens", tile.Board.String())
		}
		if tile.Number > 0 && !g.Sample {
			button.DataSet("number", tile.Number)
		}
	}
	pinned := ui.Layer("pinned", shape.On(shape.Tile, g.Problem.Pins...))
	stayed, moved := queens(tile, n)
	return button.Body(ui.Picture(n, label, pinned, stayed, moved), t.caption(tile))
}

// caption says where a board stands in the list, and how many boards its class has.
func (t *tiles) caption(tile model.Tile) app.UI {
	w := &t.Words.Gallery
	var position string
	switch {
	case t.Gallery.Sample:
		position = w.SampleNumber.Fill(tile.Number)
	case tile.Number > 0:
		position = human.Number(tile.Number)
	case tile.Offset != 0:
		position = strings.Replace(fmt.Sprintf("%+d", tile.Offset), "-", "−", 1) // a true minus sign
	}
	var members app.UI
	if tile.Members > 0 {
		members = app.Span().Attr("title", w.ClassSize).Text("× " + strconv.Itoa(tile.Members))
	}
	return app.Span().Class("caption").Body(app.Span().Text(position), members)
}

func (t *tiles) onClick(_ app.Context, e app.Event) {
	tile := browser.Within(e, ".tile")
	if tile.Truthy() {
		slot, _ := strconv.Atoi(tile.Get("dataset").Get("slot").String())
		enlarge(t.Page, t.Do, slot)
	}
}

func (t *tiles) onPointer(_ app.Context, e app.Event) {
	direction := t.swipe.Direction(e)
	if direction != 0 {
		t.Do.Flip(direction)
	}
}

// queens draws a tile's queens in two layers, so that those that stand
// elsewhere on the board before it can have another colour.
func queens(tile model.Tile, n int) (stayed, moved app.UI) {
	var same, different []solver.Square
	for _, s := range tile.Board.Squares() {
		if tile.Before != nil && tile.Before[s.Row] != s.Col {
			different = append(different, s)
		} else {
			same = append(same, s)
		}
	}
	crowns := n <= ui.SmallCrowns
	return ui.Queens(same, crowns), ui.Layer("moved", notation.QueensPath(different, crowns))
}
