package gallery

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/model/core"
	model "nqueens/app/internal/model/gallery"
	"nqueens/app/internal/model/place"
	"nqueens/app/internal/ui"
	"nqueens/internal/published"
	"nqueens/solver"
)

// searchStatus says why boards are missing from the page, and what can be done about it.
func searchStatus(env ui.Env, g model.Gallery, count core.Progress) app.UI {
	switch w := &env.Words.Search; {
	case g.Status == model.Searching && g.Placed > 0:
		return env.Working(w.Placed.Fill(g.Placed))
	case g.Status == model.Searching:
		return env.Working(w.Searching)
	case g.Status == model.Stopped:
		return env.Stopped()
	case g.Status == model.Indexing:
		return ui.Status().Class("late").Body(
			app.P().Body(app.Span().Text(w.Indexing), app.Span().Class("note").Body(ui.ProgressBar(w.Indexing, count.Permille), app.Text(describeProgress(env.Words, count)))),
			ui.Button(env.Words.Page.Cancel, env.Page.Session().CancelCount),
		)
	case g.Status == model.NeedsIndex:
		return ui.Status().Body(app.P().Text(w.NeedsCount), ui.Button(w.CountAndJump, env.Page.Session().Count).Class("primary"))
	}
	return nil
}

func (v *screen) noSolutions() app.UI {
	p, w := v.Gallery.Problem, &v.Words.Gallery
	title, next := w.NoSolutions, nextWithSolutions(p)
	why, way := w.NoneAt2, v.LinkButton(next, w.GoToSize.Fill(next.Problem.N))
	switch {
	case p.Constrained():
		why, way = w.NoneWithThese, v.LinkButton(v.Page.Session().Link().In(place.View), w.EditInPlace)
	case p.N == 3:
		why = w.NoneAt3
	case p.N > 3 && p.N%4 > 1:
		title, why = w.NoSymmetric, w.NotInFours.Fill(p.N)
	case p.N > 3:
		title, why = w.NoSymmetric, w.NoneFound.Fill(p.N)
	}
	return app.Div().Class("blank").DataSet("subject", true).Body(
		ui.Picture(p.N, v.Describe(p.N, p.Pins), ui.Queens(p.Pins, p.N <= ui.SmallCrowns)),
		app.H2().Text(title), app.P().Text(why), way.Class("primary"),
	)
}

// nextWithSolutions keeps the symmetry. From n=4, only a quarter turn leaves sizes empty.
func nextWithSolutions(p solver.Problem) core.Link {
	link := core.Sized(4)
	link.Problem.Symmetry = p.Symmetry
	for n := &link.Problem.N; p.Symmetry == solver.QuarterTurn; *n++ {
		if total, known := published.QuarterTurn(*n); !known || *n > p.N && total > 0 {
			break
		}
	}
	return link
}
