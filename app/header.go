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
		app.H1().Body(
			ui.SVG("svg").Attr("viewBox", "0 0 100 100").Aria("hidden", true).Body(ui.SVG("path").Attr("d", notation.QueensPath([]solver.Square{{}}, true))),
			app.Span().Text(w.Page.Name),
		),
		&sizeSelector{Env: env, Do: p.session, N: p.session.Size(), Opened: p.opened},
		app.Nav().Aria("label", w.Page.Views).Body(p.tabs(w, shown)...),
		app.Div().Class("extras").Body(
			ui.Button(w.Next().Name, func() { p.session.SetLanguage(p.words().Next().Code) }).Class("language").DataSet("action", "language").Lang(w.Next().Tag),
			ui.IconButton(w.Page.Share, ui.ShareIcon, p.share).DataSet("action", "share").Disabled(ui.Prerendering),
			ui.IconButton(w.Help.Title, ui.HelpIcon, p.showHelp).Class("help").Disabled(ui.Prerendering),
		),
	)
}

func (p *page) tabs(w *text.Catalogue, shown ui.View) (tabs []app.UI) {
	for _, view := range p.views {
		if view.Route().Name != view.Route().Tab {
			continue
		}
		tab := app.A().Attr("href", p.session.Tab(view.Route().Name).String()).Text(view.Name(w))
		if view.Route().Name == shown.Route().Tab {
			tab.Aria("current", "page")
		}
		tabs = append(tabs, tab)
	}
	return tabs
}
