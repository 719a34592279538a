package place

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/editor"
	"nqueens/app/internal/ui"
	"nqueens/app/job"
	"nqueens/internal/check"
	"nqueens/internal/puzzle"
	"nqueens/internal/text"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// deadEnd says why the board can't be finished, and offers the ways out.
func (v *screen) deadEnd() app.UI {
	const mostPairsNamed = 8
	place, n, w := v.Place, v.Place.Problem.N, &v.Words.Place
	var progress app.UI
	switch {
	case !place.ReliefsDone && place.Stopped:
		progress = app.P().Class("row").Body(app.Span().Text(w.LiftStopped), ui.Button(v.Words.Page.Resume, v.Page.Session().Resume))
	case !place.ReliefsDone:
		progress = app.P().Class("row late").Body(ui.Spinner(), app.Span().Text(w.LookingForLift), ui.Button(v.Words.Page.Cancel, v.Page.Session().Stop))
	default:
		progress = v.waysOn(place.Blamed.Unfinished && place.Reliefs == nil)
	}
	return app.Div().Class("stack dead-end").Body(
		app.Ul().Class("faults").Body(ui.Each(place.Attacks[:min(len(place.Attacks), mostPairsNamed)], func(_ int, pair check.Pair) app.UI {
			return app.Li().Text(v.Words.Fault(check.Fault{Pair: pair}, n))
		})...),
		app.P().ID("cause").Text(v.cause()),
		app.Div().Class("row").ID("reliefs").Body(ui.Each(place.Reliefs, v.relief)...),
		progress,
	)
}

func (v *screen) cause() string {
	switch blamed, w := v.Place.Blamed, &v.Words.Place; {
	case blamed.Size:
		return w.NoneAtThisSize
	case blamed.Blocks:
		return blameBlocks(v.Place.Problem, w)
	case blamed.Reliefs != nil:
		return w.LiftOne
	case blamed.Unfinished:
		return w.NoLiftYet
	case v.Place.ReliefsDone:
		return w.NoSingleLift
	}
	return ""
}

func blameBlocks(p solver.Problem, w *text.Place) string {
	for i := range 2 * p.N {
		line := puzzle.Line{IsColumn: i >= p.N, Index: i % p.N}
		if !slices.ContainsFunc(line.Squares(p.N), func(s solver.Square) bool { return !slices.Contains(p.Blocks, s) }) {
			return w.LineBlocked.Fill(line, p.N)
		}
	}
	return w.TooManyBlocks
}

func (v *screen) relief(i int, relief job.Relief) app.UI {
	w, square := &v.Words.Place, notation.SquareName(relief.Pin, v.Place.Problem.N)
	label := w.Lift.Fill(square)
	if relief.Completions > 0 {
		label = w.LiftWithWays.Fill(square, relief.Completions)
	}
	point, leave := func(app.Context, app.Event) { v.pointed = i + 1 }, func(app.Context, app.Event) { v.pointed = 0 }
	return ui.Button(label, func() {
		v.Do.Free(v.Place.Reliefs[i].Pin)
		v.Page.Focus(editor.Selector)
		v.pointed = 0
	}).OnMouseOver(point).OnFocus(point).OnMouseOut(leave).OnBlur(leave)
}
