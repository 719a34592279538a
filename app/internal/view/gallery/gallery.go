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
	showsTiles := !v.Enlarged && v.Gallery.Problem.N <= job.MaxDrawn
	return app.Div().Body(
		app.Div().Class("bar").Body(
			newTotal(v.Env, v.Gallery, v.Total),
			v.filter(),
			newPager(v.Env, v.Do, v.Gallery, v.Total, v.Enlarged),
		),
		app.Div().Body(ui.When(showsTiles, v.introduction())),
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
	g := v.Gallery
	w := &v.Words.Gallery
	line := w.Puzzle.Fill(g.Problem.N)
	switch {
	case g.Problem.Unique:
		line = w.AboutUnique
	case g.Problem.Symmetry == solver.HalfTurn:
		line = w.AboutHalf
	case g.Problem.Symmetry == solver.QuarterTurn:
		line = w.AboutQuarter
	}
	intro := app.Div().Class("intro")
	if g.HasPrevious && !g.Sample {
		// A narrow screen has room for one sentence. After the first page, that is the legend.
		intro.Class("onward")
	}
	hasLegend := !g.Sample && len(g.Tiles) > 1
	return intro.Body(
		app.P().Body(
			app.Span().Text(line),
			ui.When(hasLegend, app.Span().Class("legend").Text(w.Legend)),
		),
		ui.Button(v.Words.About.Open, v.Page.ShowAbout).DataSet("action", "about").Disabled(ui.Prerendering),
	)
}

func (v *screen) content() app.UI {
	g := v.Gallery
	switch {
	case g.Status == model.Empty:
		return v.noSolutions()
	case g.Problem.N > job.MaxDrawn:
		return v.withStatus(&hugeBoard{
			Env:  v.Env,
			Do:   v.Do,
			N:    g.Problem.N,
			Seed: g.Seed,
			Tile: g.Current(),
			View: v.View,
			lens: v.lens,
		})
	case v.Enlarged:
		return v.withStatus(&board{
			Env:      v.Env,
			Do:       v.Do,
			N:        g.Problem.N,
			Sample:   g.Sample,
			Symmetry: g.Problem.Symmetry,
			Origin:   g.Origin,
			Tile:     g.Current(),
		})
	}
	return newTiles(v.Env, v.Do, g, v.Total)
}

// withStatus lays the status of the search over a board that may not have arrived.
func (v *screen) withStatus(board app.UI) app.UI {
	return app.Div().Class("waiting").Body(board, searchStatus(v.Env, v.Gallery, v.Total.Progress))
}
