package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/job"
	"nqueens/app/state"
	"nqueens/internal/human"
	"nqueens/solver/notation"
)

// galleryView is the default view: the total, the pager, and a page of boards or one enlarged.
type galleryView struct {
	app.Compo
	Gallery  state.Gallery
	Total    state.Total
	Enlarged bool
	page     *page
}

func (v *galleryView) Render() app.UI {
	g := v.Gallery
	return app.Div().Body(
		app.Div().Class("bar").Body(
			&total{page: v.page, Total: v.Total, Sample: g.Sample, Seed: g.Seed},
			v.filter(),
			&pager{page: v.page, Single: v.Enlarged, Sample: g.Sample, Empty: g.Status == state.Empty, CanGo: v.canGo()},
		),
		v.content(),
	)
}

func (v *galleryView) canGo() [2]bool {
	g := v.Gallery
	return [2]bool{g.HasPrevious || v.Enlarged && g.Selected > 0, g.HasNext || v.Enlarged && g.Selected < len(g.Tiles)-1}
}

func (v *galleryView) filter() app.UI {
	p := v.Gallery.Problem
	if !p.Constrained() {
		return when(!v.Gallery.Sample, toggle("Unique only", p.Unique, func() { v.page.SetUnique(!v.page.Link().Problem.Unique) }))
	}
	var parts []string
	if len(p.Pins) > 3 {
		parts = append(parts, human.Plural(len(p.Pins), "pin"))
	} else if len(p.Pins) > 0 {
		parts = append(parts, notation.SquareNames(p.Pins, p.N, ", ")+" pinned")
	}
	if len(p.Blocks) > 0 {
		parts = append(parts, human.Plural(len(p.Blocks), "block"))
	}
	return app.Div().Class("chip").Body(app.Span().Text(human.List(parts)), iconButton("Remove pins and blocks", closeIcon, v.page.Clear))
}

func (v *galleryView) content() app.UI {
	g := v.Gallery
	switch {
	case g.Status == state.Empty:
		return noSolutions(v.page.Link())
	case g.Problem.N > job.MaxDrawn:
		return app.Div().Class("waiting").Body(&hugeBoard{page: v.page, N: g.Problem.N, Seed: g.Seed, Tile: g.Current()}, v.page.searchStatus(g))
	case v.Enlarged:
		return app.Div().Class("waiting").Body(&boardView{page: v.page, N: g.Problem.N, Sample: g.Sample, Tile: g.Current()}, v.page.searchStatus(g))
	}
	return &tiles{page: v.page, Gallery: g}
}

func noSolutions(link state.Link) app.UI {
	p := link.Problem
	why, way := "These pins and blocks leave no way to fill the board.", linkButton(link.In(state.PlaceView), "Edit them in Place")
	if !p.Constrained() {
		why, way = "On a 2 × 2 board every square touches every other, so a second queen is always attacked.", linkButton(state.Sized(4), "Go to size 4")
		if p.N == 3 {
			why = "On a 3 × 3 board, the queen in the middle row leaves at most one free square above her and one below, and those share a column."
		}
		why += " Every size from 4 up has solutions."
	}
	return app.Div().Class("blank").Body(
		picture(p.N, describe(p.N, p.Pins), queens(p.Pins, p.N <= smallCrowns)),
		app.H2().Text("No solutions"), app.P().Text(why), way.Class("primary"),
	)
}
