package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/job"
	"nqueens/app/state"
	"nqueens/internal/check"
	"nqueens/internal/human"
	"nqueens/solver/notation"
)

// placeView is the editable board, with the verdict on it and its completions.
type placeView struct {
	app.Compo
	Place   state.Place
	Gallery state.Gallery
	Total   state.Total

	page *page
}

func (v *placeView) Render() app.UI {
	p, place := v.page, v.Place
	pairs := check.SomePairs(notation.Position{N: place.Problem.N, Queens: place.Problem.Pins})
	return app.Div().Class("split place").Body(
		app.Div().Class("stack").Body(
			app.Div().Class("row tools").Body(
				options("A click places",
					option("Queen", !p.blocking, func() { p.blocking = false }),
					option("Block", p.blocking, func() { p.blocking = true }),
				),
				iconButton("Undo", undoIcon, p.Undo).Disabled(!place.CanUndo),
				iconButton("Redo", redoIcon, p.Redo).Disabled(!place.CanRedo),
				button("Clear", p.Clear).Disabled(!place.Problem.Constrained()),
				toggle("Hints", place.Hints, func() { p.SetHints(p.Link().NoHints) }),
			),
			&editor{page: p, Problem: place.Problem, Counts: place.Counts, Pairs: pairs},
		),
		app.Div().Class("stack").Body(v.verdict(), v.details(pairs)),
	)
}

func verdict(place state.Place, total state.Total) string {
	switch place.Outcome {
	case state.Impossible:
		return "This can't be completed."
	case state.Interrupted:
		return "Stopped. It is not known whether this can be completed."
	case state.Undecided:
		return "Searching…"
	}
	switch {
	case len(place.Problem.Pins) == place.Problem.N:
		return "Solved! No queen attacks another."
	case total.Source == state.Computed:
		return "This can be completed in " + human.Plural(total.Value, "way") + "."
	}
	return "This can be completed."
}

func (v *placeView) verdict() app.UI {
	line := app.Div().Class("verdict")
	text := app.H2().ID("verdict").Text(verdict(v.Place, v.Total))
	switch v.Place.Outcome {
	case state.Solved:
		return line.Class("good").Body(icon(checkIcon), text)
	case state.Impossible:
		return line.Class("bad").Body(icon(closeIcon), text)
	case state.Interrupted:
		return line.Body(icon(pauseIcon), text, button("Resume", v.page.Resume))
	}
	return line.Body(spinner(), text, button("Cancel", v.page.Stop).Class("late"))
}

func (v *placeView) details(pairs []check.Pair) app.UI {
	g := v.Gallery
	switch {
	case v.Place.Outcome == state.Impossible:
		return v.deadEnd(pairs)
	case !v.Place.Hints:
		return app.P().Class("note").Text("Hints are off: the counts on the squares and the completions are hidden.")
	case v.Place.Outcome == state.Interrupted:
		return nil
	}
	return app.Div().Body(
		app.Div().Class("bar").Body(
			&total{page: v.page, Total: v.Total, Sample: g.Sample, Seed: g.Seed},
			&pager{page: v.page, Sample: g.Sample, CanGo: [2]bool{g.HasPrevious, g.HasNext}},
		),
		&tiles{page: v.page, Gallery: g},
	)
}

func (v *placeView) deadEnd(pairs []check.Pair) app.UI {
	const mostPairsNamed = 8
	place, n := v.Place, v.Place.Problem.N
	advice := app.P().Text("Lift any one of these queens, and it can:")
	switch {
	case !place.ReliefsDone && place.Stopped:
		advice = app.P().Class("row").Body(app.Text("The search for a queen to lift was stopped."), button("Resume", v.page.Resume))
	case !place.ReliefsDone:
		advice = app.P().Class("row late").Body(spinner(), app.Text("Looking for a queen to lift…"), button("Cancel", v.page.Stop))
	case !place.Problem.Constrained():
		advice.Text("A board of this size has no solutions at all.")
	case len(place.Problem.Pins) == 0:
		advice.Text("Too many squares are blocked.")
	case len(place.Reliefs) == 0:
		advice.Text("Lifting any single queen is not enough.")
	}
	return app.Div().Class("stack").Body(
		app.Ul().Class("faults").Body(each(pairs[:min(len(pairs), mostPairsNamed)], func(_ int, pair check.Pair) app.UI {
			return app.Li().Text(pair.Describe(n))
		})...),
		advice,
		app.Div().Class("row").ID("reliefs").Body(each(place.Reliefs, func(i int, relief job.Relief) app.UI {
			text := "Lift " + notation.SquareName(relief.Pin, n)
			if relief.Completions > 0 {
				text += ": " + human.Plural(relief.Completions, "way")
			}
			return button(text, func() {
				v.page.Free(v.Place.Reliefs[i].Pin)
				v.page.wantsFocus = "#editor"
			})
		})...),
	)
}
