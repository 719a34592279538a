package app

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/state"
	"nqueens/internal/human"
)

// total shows how many solutions there are, or how the count is going.
type total struct {
	app.Compo
	Total  state.Total
	Sample bool
	Seed   uint64
	page   *page
}

func (v *total) Render() app.UI {
	t := v.Total
	headline, note := app.P().Class("figure"), t.Note
	switch {
	case t.Source != "":
		headline.DataSet("total", t.Value).DataSet("source", t.Source).Text(human.Plural(t.Value, t.Noun))
	case t.Running:
		headline.Text("Counting…")
	case v.Sample:
		headline.Text("Random solutions")
	default:
		headline.Text("Total not known")
	}
	switch {
	case t.Running:
		note = describeProgress(t.Progress)
		if t.Source != "" { // otherwise the headline says what is going on
			note = t.Progress.Label + " " + note
		}
	case v.Sample:
		note = fmt.Sprintf("A sample in no order, from seed %d", v.Seed)
	case t.Source == state.Published:
		note = "As published in the OEIS"
	case t.Source == "" && t.Offer == "":
		note = "Too many to count here"
	}
	return app.Div().Class("total").Body(
		app.Div().Body(headline, app.P().Class("note").Body(
			when(t.Running, progressBar(t.Progress.Label, t.Progress.Permille)),
			when(t.Classes != "" && !t.Running, app.Span().Class("classes").Text(t.Classes+" ")),
			app.Span().Text(note),
		)),
		when(t.Running, button("Cancel", v.page.CancelCount).Class("late")),
		when(t.Offer != "", button(t.Offer, v.page.Count)),
	)
}

func describeProgress(p state.Progress) string {
	text := fmt.Sprintf("%d%%", p.Permille/10)
	if p.Left > 0 {
		text += ", about " + human.Duration(p.Left) + " left"
	}
	return text
}
