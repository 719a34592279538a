package learn

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/search"
	"nqueens/app/internal/ui"
	"nqueens/internal/human"
)

// comparison is the table of the searches' work.
type comparison struct {
	app.Compo
	ui.Env
	N      int
	Search string
	Works  []search.Work // nil until they are computed
}

// pending stands in for a figure that is still being computed.
const pending = "…"

func (v *comparison) Render() app.UI {
	w := &v.Words.Learn
	headings := ui.Each([]string{w.Search, w.ToFirst, w.ToAll}, func(_ int, name string) app.UI {
		return app.Th().Scope("col").Text(name)
	})
	searches := append([]string{search.BruteForce}, search.Names()...) // in the order of Works
	looks := pending
	if v.Works != nil {
		scan := v.Works[slices.Index(searches, search.Scan)]
		looks = human.Number(scan.Looks)
	}
	return app.Section().Class("compare").Body(
		app.H2().Text(w.Work.Fill(v.N)),
		app.Table().Body(
			app.THead().Body(app.Tr().Body(headings...)),
			app.TBody().Body(ui.Each(searches, v.row)...),
		),
		app.P().Class("note").Text(w.WorkNote.Fill(looks)),
	)
}

func (v *comparison) row(i int, name string) app.UI {
	toFirst, toAll := pending, pending
	if v.Works != nil {
		toFirst = amount(v.Works[i].ToFirst)
		toAll = amount(v.Works[i].ToAll)
	}
	return app.Tr().DataSet("shown", name == v.Search).Body(
		app.Th().Scope("row").Text(v.Words.Learn.Searches[name]),
		app.Td().Text(toFirst),
		app.Td().Text(toAll),
	)
}

func amount(squares uint64) string {
	if squares == 0 {
		return "—"
	}
	return human.Number(squares)
}
