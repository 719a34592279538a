package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/state"
)

// pager moves through the list, by pages or, for an enlarged board, by boards.
type pager struct {
	app.Compo
	Single, Sample, Empty bool
	CanGo                 [2]bool // back, and on
	page                  *page
}

func (v *pager) Render() app.UI {
	p, back, on := v.page, v.CanGo[0], v.CanGo[1]
	previous, next := iconButton("Previous page", previousIcon, func() { p.Flip(-1) }), iconButton("Next page", nextIcon, func() { p.Flip(1) })
	if v.Single {
		previous, next = iconButton("Previous board", previousIcon, func() { p.Move(-1) }), iconButton("Next board", nextIcon, func() { p.Move(1) })
	}
	return app.Nav().Class("pager").Aria("label", "Pages").Body(
		iconButton("First page", firstIcon, p.First).Disabled(!back),
		previous.Disabled(!back),
		// A phone's number pad has no Enter key, so leaving the field goes there too.
		app.Form().OnSubmit(v.goTo).OnChange(v.goTo).Body(
			app.Input().ID("go-to").Type("text").Attr("inputmode", "numeric").Attr("enterkeyhint", "go").AutoComplete(false).
				Placeholder("Go to #").Aria("label", "Go to board number").Disabled(v.Empty),
		),
		next.Disabled(!on),
		iconButton("Last page", lastIcon, p.Last).Disabled(!on || v.Sample),
		iconButton("Random board", randomIcon, p.Random).Disabled(v.Empty),
		iconButton("Export", exportIcon, func() { p.OpenExport(v.scope(), "") }).Disabled(v.Empty),
	)
}

func (v *pager) scope() state.Scope {
	if v.Single {
		return state.OneBoard
	}
	return state.OnePage
}

func (v *pager) goTo(_ app.Context, e app.Event) {
	e.PreventDefault()
	field := find("#go-to")
	if text := field.Get("value").String(); text != "" {
		v.page.GoTo(text)
		if message, _ := v.page.Alert(); message == "" {
			field.Set("value", "")
			v.page.wantsFocus = selectedTile
		}
	}
}
