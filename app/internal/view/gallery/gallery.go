package gallery

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	model "nqueens/app/internal/model/gallery"
	"nqueens/app/internal/ui"
	"nqueens/app/job"
	"nqueens/solver"
)

// screen is the total, the pager, and a page of boards or one enlarged.
type screen struct {
	app.Compo
	ui.Env
	Do *model.State

	Gallery  model.Gallery
	Total    model.Total
	View     model.Viewport // of a huge board
	Enlarged bool

	lens *lens
}

func (v *screen) Render() app.UI {
	return app.Div().Body(
		app.Div().Class("bar").Body(newTotal(v.Env, v.Gallery, v.Total), v.filter(), newPager(v.Env, v.Do, v.Gallery, v.Total, v.Enlarged)),
		app.Div().Body(ui.When(!v.Enlarged && v.Gallery.Problem.N <= job.MaxDrawn, v.introduction())),
		v.content(),
	)
}

// List draws a list of boards with its total and its pager, for use within another view.
func List(env ui.Env, s *model.State, g model.Gallery, t model.Total) app.UI {
	return app.Div().Class("list").Body(
		app.Div().Class("bar").Body(newTotal(env, g, t), newPager(env, s, g, t, false)),
		newTiles(env, s, g, t),
	)
}

// introduction says in a line what the boards are.
func (v *screen) introduction() app.UI {
	p, w := v.Gallery.Problem, &v.Words.Gallery
	line := w.Puzzle.Fill(p.N)
	switch {
	case p.Unique:
		line = w.AboutUnique
	case p.Symmetry == solver.HalfTurn:
		line = w.AboutHalf
	case p.Symmetry == solver.QuarterTurn:
		line = w.AboutQuarter
	}
	intro := app.Div().Class("intro")
	if v.Gallery.HasPrevious && !v.Gallery.Sample {
		intro.Class("onward") // where only one sentence fits, it is now the legend's turn
	}
	return intro.Body(
		app.P().Body(app.Span().Text(line), ui.When(!v.Gallery.Sample && len(v.Gallery.Tiles) > 1, app.Span().Class("legend").Text(w.Legend))),
		ui.Button(v.Words.About.Open, v.Page.ShowAbout).DataSet("action", "about").Disabled(ui.Prerendering),
	)
}

func (v *screen) content() app.UI {
	g, waiting := v.Gallery, app.Div().Class("waiting")
	status := searchStatus(v.Env, g, v.Total.Progress)
	switch {
	case g.Status == model.Empty:
		return v.noSolutions()
	case g.Problem.N > job.MaxDrawn:
		return waiting.Body(&hugeBoard{Env: v.Env, Do: v.Do, N: g.Problem.N, Seed: g.Seed, Tile: g.Current(), View: v.View, lens: v.lens}, status)
	case v.Enlarged:
		return waiting.Body(&board{Env: v.Env, Do: v.Do, N: g.Problem.N, Sample: g.Sample, Symmetry: g.Problem.Symmetry, Origin: g.Origin, Tile: g.Current()}, status)
	}
	return newTiles(v.Env, v.Do, g, v.Total)
}
