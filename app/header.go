package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/ui"
	"nqueens/internal/text"
	"nqueens/solver"
	"nqueens/solver/notation"
)

func (p *page) header(env ui.Env, shown ui.View) app.UI {
	if p.session.Look().Embedded {
		return p.wayOut(env)
	}
	w := env.Words
	return app.Header().Body(
		app.H1().Body(logo(), app.Span().Text(w.Page.Name)),
		&sizeSelector{Env: env, Do: p.session, N: p.session.Size(), Opened: p.opened},
		app.Nav().Aria("label", w.Page.Views).Body(p.tabs(w, shown)...),
		app.Div().Class("extras").Body(
			ui.Button(w.Next().Name, p.switchLanguage).Class("language").DataSet("action", "language").Lang(w.Next().Tag),
			ui.IconButton(w.Page.Share, ui.ShareIcon, p.share).DataSet("action", "share").Disabled(ui.Prerendering),
			ui.IconButton(w.Help.Title, ui.HelpIcon, p.showHelp).Class("help").Disabled(ui.Prerendering),
		),
	)
}

// logo is a crown that fills one square.
func logo() app.UI {
	crown := notation.QueensPath([]solver.Square{{Row: 0, Col: 0}}, true)
	return ui.SVG("svg").Attr("viewBox", "0 0 100 100").Aria("hidden", true).Body(ui.SVG("path").Attr("d", crown))
}

func (p *page) switchLanguage() { p.session.SetLanguage(p.words().Next().Code) }

func (p *page) tabs(w *text.Catalogue, shown ui.View) (tabs []app.UI) {
	for _, view := range p.views {
		route := view.Route()
		if route.Name != route.Tab {
			continue // the view shares another's tab
		}
		tab := app.A().Attr("href", p.session.Tab(route.Name).String()).Text(view.Name(w))
		if route.Name == shown.Route().Tab {
			tab.Aria("current", "page")
		}
		tabs = append(tabs, tab)
	}
	return tabs
}
