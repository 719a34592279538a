// Package app is the page: go-app components that draw a state.Session and turn
// input into its actions. There is one file for each component, and no search code.
//
// A component's exported fields are what it draws; go-app redraws it when they
// change. Its unexported page field is how it reaches the session.
package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/state"
	"nqueens/internal/human"
	"nqueens/solver"
)

type page struct {
	app.Compo
	*session
	ctx app.Context

	help       bool
	blocking   bool   // in Place, a click blocks a square instead of pinning a queen
	toast      string // a passing confirmation, such as "Copied"
	typingSize bool   // the size field holds what the user is typing, not the size shown
	wantsFocus string // a selector, until it matches
	settled    app.Func
	history    history
	hold       hold
	sweeper    sweeper
	playback   int // counts presses of Play
}

// session is embedded under an unexported name, so that go-app leaves it alone.
type session = state.Session

// Run shows the page in the browser, and never returns.
func Run(workers state.Workers) {
	// Whatever path the site is served from is the one route.
	app.RouteFunc(app.Window().URL().Path, func() app.Composer {
		p := &page{}
		p.session = state.New(state.Host{Workers: workers, Changed: p.redraw, SetLink: p.history.set}, fragment())
		return p
	})
	app.RunWhenOnBrowser()
}

// Prerender returns the HTML of the default gallery.
func Prerender() string {
	return app.HTMLString(&page{session: state.New(state.Host{}, "")})
}

func (p *page) redraw() {
	if p.Mounted() {
		p.Update()
	}
}

func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.settled = app.FuncOf(func(app.Value, []app.Value) any { p.settle(); return nil })
	// go-app's own routing would take over every link, and can't parse "#n=100%".
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	p.listen(app.Window(), "popstate", func(app.Event) { p.followLink() })
	p.listen(app.Window(), "keydown", p.onKey)
	p.listen(app.Window(), "dragover", p.onDrag)
	p.listen(app.Window(), "drop", p.onDrag)
	p.settle()
	app.Window().Get("nqueens").Call("ready")
}

func (p *page) followLink() {
	p.history.forget()
	p.hold.release() // the address bar has moved on already
	p.typingSize = false
	p.Open(fragment())
}

// listen handles the events of something that lasts as long as the page.
func (p *page) listen(target app.Value, event string, handle func(app.Event)) {
	target.Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(app.Event{Value: args[0]})
		p.redraw()
		return nil
	}))
}

func (p *page) Render() app.UI {
	if p.holding() {
		return p.hold.drawn
	}
	if p.settled != nil {
		app.Window().Call("queueMicrotask", p.settled)
	}
	link := p.Link()
	p.hold.drawn = app.Div().ID("app").Body(
		&header{page: p, N: link.Problem.N, View: link.View, Tabs: tabLinks(link)},
		app.Main().Body(p.view(link)),
		app.Div().Body(p.dialog()),
		app.Div().Class("notices").Body(app.Div().Role("status").Body(p.confirmation()), p.alert()),
		app.P().Class("unseen").Aria("live", "polite").Text(p.announcement()),
	)
	return p.hold.drawn
}

func (p *page) view(link state.Link) app.UI {
	n := link.Problem.N
	switch {
	case link.View == state.PlaceView && n > solver.MaxComplete:
		return tooLarge(link, "Place", solver.MaxComplete)
	case link.View == state.PlaceView:
		return &placeView{page: p, Place: p.Place(), Gallery: p.Gallery(), Total: p.Total()}
	case link.View == state.LearnView && n > solver.MaxTrace:
		return tooLarge(link, "Learn", solver.MaxTrace)
	case link.View == state.LearnView:
		return &learnView{page: p, Learn: p.Learn(), Step: link.Moment.Step}
	case link.View == state.CheckView:
		return &checkView{page: p, Check: p.Check()}
	}
	return &galleryView{page: p, Gallery: p.Gallery(), Total: p.Total(), Enlarged: link.View == state.BoardView}
}

func tooLarge(link state.Link, view string, limit int) app.UI {
	return app.Div().Class("blank").Body(
		app.H2().Text("This board is too large for "+view),
		app.P().Role("alert").Textf("%s works for sizes from 1 to %d, and this one is %s.", view, limit, human.Number(link.Problem.N)),
		linkButton(state.Sized(limit).In(link.View), "Use size "+human.Number(limit)).Class("primary"),
	)
}

func (p *page) dialog() app.UI {
	if export := p.Export(); export.Open {
		alert, _ := p.Alert()
		return &exportDialog{page: p, Export: export, Alert: alert, Toast: p.toast}
	}
	if p.help {
		return &helpDialog{page: p}
	}
	return nil
}
