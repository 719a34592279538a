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
		OnClick(t.onClick).On("pointerdown", t.onPointer).On("pointerup", t.onPointer)
	if g.Problem.N > ui.SmallCrowns {
		grid.Class("dots")
	}
	if g.Problem.N > roomySize {
		grid.Class("roomy")
	}
	return app.Div().Class("waiting").Body(grid.Body(ui.Each(g.Tiles, t.tile)...), searchStatus(t.Env, g, t.Progress))
}

func (t *tiles) tile(slot int, tile model.Tile) app.UI {
	g, b := t.Gallery, tile.Board
	n := g.Problem.N
	var caption, members string
	switch {
	case g.Sample:
		caption = t.Words.Gallery.SampleNumber.Fill(tile.Number)
	case tile.Number > 0:
		caption = human.Number(tile.Number)
	case tile.Offset != 0:
		caption = strings.Replace(fmt.Sprintf("%+d", tile.Offset), "-", "−", 1)
	}
	if tile.Members > 0 {
		members = "× " + strconv.Itoa(tile.Members)
	}
	button := app.Button().Type("button").Class("tile").DataSet("slot", slot).TabIndex(-1)
	if slot == g.Selected {
		button.TabIndex(0).Aria("current", true).DataSet("subject", true)
	}
	label := t.Words.Gallery.NotFoundYet
	if b == nil {
		button.Class("pending")
	} else if label = t.Describe(n, b.Squares()); n <= solver.MaxComplete {
		button.DataSet("queens", b.String())
	}
	if b != nil && tile.Number > 0 && !g.Sample {
		button.DataSet("number", tile.Number)
	}
	stayed, moved := queens(tile, n)
	return button.Body(
		ui.Picture(n, label, ui.Layer("pinned", shape.On(shape.Tile, g.Problem.Pins...)), stayed, moved),
		app.Span().Class("caption").Body(app.Span().Text(caption), ui.When(members != "", app.Span().Attr("title", t.Words.Gallery.ClassSize).Text(members))),
	)
}

func (t *tiles) onClick(_ app.Context, e app.Event) {
	if tile := browser.Within(e, ".tile"); tile.Truthy() {
		slot, _ := strconv.Atoi(tile.Get("dataset").Get("slot").String())
		enlarge(t.Page, t.Do, slot)
	}
}

func (t *tiles) onPointer(_ app.Context, e app.Event) {
	if direction := t.swipe.Direction(e); direction != 0 {
		t.Do.Flip(direction)
	}
}

// queens draws those that have moved since the board before in a layer of their own.
func queens(tile model.Tile, n int) (stayed, moved app.UI) {
	var squares [2][]solver.Square
	for _, s := range tile.Board.Squares() {
		if tile.Before != nil && tile.Before[s.Row] != s.Col {
			squares[1] = append(squares[1], s)
		} else {
			squares[0] = append(squares[0], s)
		}
	}
	crowns := n <= ui.SmallCrowns
	return ui.Queens(squares[0], crowns), ui.Layer("moved", notation.QueensPath(squares[1], crowns))
}
