package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/ui"
)

// helpDialog lists the keyboard shortcuts of every view.
func (p *page) helpDialog(env ui.Env) app.UI {
	groups := ui.Each(p.views, func(_ int, view ui.View) app.UI {
		group := view.Help(env.Words)
		return ui.When(group.Shortcuts != nil, app.Section().Body(app.H3().Text(group.Title), app.Dl().Body(ui.Each(group.Shortcuts, shortcut)...)))
	})
	return env.Dialog(env.Words.Help.Title, p.closeSheet, app.Div().Class("shortcuts").Body(groups...))
}

func (p *page) aboutDialog(env ui.Env) app.UI {
	w := &env.Words.About
	return env.Dialog(w.Title, p.closeSheet, ui.Each([]string{w.Puzzle, w.Order, w.Symmetry, w.Totals, w.Privacy}, func(_ int, paragraph string) app.UI {
		return app.P().Text(paragraph)
	})...)
}

func (p *page) showHelp() { p.sheet = p.helpDialog }

func (p *page) closeSheet() { p.sheet = nil }

func shortcut(_ int, keysAndMeaning [2]string) app.UI {
	keys := ui.Each(strings.Fields(keysAndMeaning[0]), func(_ int, key string) app.UI { return app.Kbd().Text(key) })
	return app.Div().Body(app.Dt().Body(keys...), app.Dd().Text(keysAndMeaning[1]))
}
