package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/pool"
	"nqueens/app/state"
)

// Run shows the page, and never returns.
func Run() {
	// Whatever path the site is served from is the one route.
	app.RouteFunc(app.Window().URL().Path, func() app.Composer {
		p := &page{}
		p.session = state.New(state.Host{Workers: pool.InBrowser(), Changed: p.redraw, SetLink: p.history.set}, fragment())
		return p
	})
	app.RunWhenOnBrowser()
}
