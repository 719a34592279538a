package app

import (
	"slices"

	"nqueens/app/internal/model"
	"nqueens/app/internal/model/core"
	"nqueens/app/internal/ui"
	"nqueens/app/internal/view/check"
	"nqueens/app/internal/view/gallery"
	"nqueens/app/internal/view/learn"
	"nqueens/app/internal/view/place"
	"nqueens/app/internal/view/play"
)

// newViews is the table of views, in the order of their tabs.
func newViews(p ui.Page, m *model.Page) []ui.View {
	return []ui.View{
		gallery.New(p, m.Gallery),
		gallery.NewEnlarged(p, m.Gallery),
		play.New(p, m.Play),
		place.New(p, m.Place, m.Gallery),
		learn.New(p, m.Learn),
		check.New(p, m.Check),
	}
}

func (p *page) shown() ui.View { return p.view(p.session.View()) }

func (p *page) view(name core.View) ui.View {
	i := slices.IndexFunc(p.views, func(v ui.View) bool { return v.Route().Name == name })
	return p.views[i]
}
