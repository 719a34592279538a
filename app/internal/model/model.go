// Package model is the page without its DOM: one session, and the state of each
// view. So it is tested natively. Package core defines the words that they use.
package model

import (
	"nqueens/app/internal/model/check"
	"nqueens/app/internal/model/core"
	"nqueens/app/internal/model/export"
	"nqueens/app/internal/model/gallery"
	"nqueens/app/internal/model/learn"
	"nqueens/app/internal/model/place"
	"nqueens/app/internal/model/play"
)

// A Page holds the state of one visit.
type Page struct {
	*core.Session

	Gallery *gallery.State
	Play    *play.State
	Place   *place.State
	Learn   *learn.State
	Check   *check.State
	Export  *export.State
}

// New returns a page that shows the given fragment.
func New(host core.Host, fragment string) *Page {
	p := &Page{Session: core.NewSession(host)}
	p.Gallery = gallery.New(p.Session)
	p.Play = play.New(p.Session)
	p.Place = place.New(p.Session, p.Gallery)
	p.Learn = learn.New(p.Session)
	p.Check = check.New(p.Session)
	p.Export = export.New(p.Session, p.Gallery)

	p.AddViews(
		core.Route{View: gallery.View, State: p.Gallery},
		core.Route{View: gallery.BoardView, State: p.Gallery},
		core.Route{View: play.View, State: p.Play, Unfiltered: true},
		core.Route{View: place.View, State: p.Place, Unfiltered: true},
		core.Route{View: learn.View, State: p.Learn},
		core.Route{View: check.View, State: p.Check},
	)
	p.AddDialog(p.Export)
	p.Start(fragment)
	return p
}
