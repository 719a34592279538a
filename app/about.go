package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/ui"
	"nqueens/internal/shape"
	"nqueens/solver"
)

func (p *page) showAbout() { p.sheet = p.aboutDialog }

func (p *page) aboutDialog(env ui.Env) app.UI {
	w := &env.Words.About
	return env.Dialog(w.Title, p.closeSheet,
		app.Figure().Body(attackPicture(env), app.FigCaption().Text(w.Attack)),
		app.P().Text(w.Puzzle),
		app.P().Text(w.Order),
		app.P().Class("note").Text(w.Privacy),
	).Class("about")
}

// attackPicture shows one queen and her lines.
func attackPicture(env ui.Env) app.UI {
	const n = 6
	queen := []solver.Square{{Row: 2, Col: 2}}
	return ui.Picture(n, env.Describe(n, queen),
		ui.Layer("reach", shape.On(shape.Rays(n), queen...)),
		ui.Queens(queen, true),
	)
}
