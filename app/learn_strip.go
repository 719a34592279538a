package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/state"
	"nqueens/internal/human"
	"nqueens/solver"
)

// strip collects the solutions as the search finds them, with their numbers in the gallery.
type strip struct {
	app.Compo
	N      int
	Boards []solver.Board // the last few
	Found  int
}

func (v *strip) Render() app.UI {
	title := human.Plural(v.Found, "solution") + " found"
	if v.Found > len(v.Boards) {
		title += ", the last " + human.Number(len(v.Boards)) + " shown"
	}
	return app.Section().Class("strip").Body(
		app.H3().Text(title),
		app.Ul().Body(each(v.Boards, func(i int, b solver.Board) app.UI {
			link := state.Sized(v.N).In(state.BoardView)
			link.At = uint64(v.Found - len(v.Boards) + i + 1)
			return app.Li().Body(app.A().Attr("href", link.String()).Body(thumbnail(b), app.Span().Text(human.Number(link.At))))
		})...),
	)
}
