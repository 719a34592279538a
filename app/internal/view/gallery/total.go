package gallery

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/model/core"
	model "nqueens/app/internal/model/gallery"
	"nqueens/app/internal/ui"
	"nqueens/internal/human"
	"nqueens/internal/text"
)

// total shows how many solutions there are, or how the count is going.
type total struct {
	app.Compo
	ui.Env

	Total  model.Total
	Sample bool
	Seed   uint64
}

func newTotal(env ui.Env, g model.Gallery, t model.Total) app.UI {
	return &total{Env: env, Total: t, Sample: g.Sample, Seed: g.Seed}
}

func (v *total) Render() app.UI {
	t, w := v.Total, &v.Words.Total
	headline, note, estimated := app.P().Class("figure"), t.Note, t.Estimate.Total > 0
	switch {
	case t.Source != "":
		headline.DataSet("total", t.Value).DataSet("source", t.Source).Text(t.Headline)
	case t.Running:
		headline.Text(w.Running)
	case estimated:
		headline.DataSet("estimate", human.Scientific(t.Estimate.Total)).Text(v.Words.Estimate(t.Estimate))
	case v.Sample:
		headline.Text(w.Sample)
	case t.Estimating:
		headline.Text(w.Estimating)
	default:
		headline.Text(w.Unknown)
	}
	switch {
	case t.Running:
		note = describeProgress(v.Words, t.Progress)
		if t.Source != "" { // otherwise the headline says what is going on
			note = w.Labelled.Fill(t.Progress.Label, note)
		}
	case estimated && v.Sample:
		note = w.EstimatedSample.Fill(strconv.FormatUint(v.Seed, 10))
	case estimated:
		note = w.Estimated
	case v.Sample:
		note = w.SampleNote.Fill(strconv.FormatUint(v.Seed, 10))
	case t.Source == model.Published:
		note = w.Published
	case t.Source == "" && t.Offer == "" && !t.Estimating:
		note = w.TooMany
	}
	return app.Div().Class("total").Body(
		app.Div().Body(headline, app.P().Class("note").Body(
			ui.When(t.Running, ui.ProgressBar(t.Progress.Label, t.Progress.Permille)),
			ui.When(t.Classes != "" && !t.Running, app.Span().Class("classes").Text(t.Classes+" ")),
			app.Span().Text(note),
		)),
		ui.When(t.Running, ui.Button(v.Words.Page.Cancel, v.Page.Session().CancelCount).Class("late")),
		ui.When(t.Offer != "", ui.Button(t.Offer, v.Page.Session().Count)),
	)
}

func describeProgress(w *text.Catalogue, p core.Progress) string {
	if p.Left > 0 {
		return w.Total.TimeLeft.Fill(p.Permille/10, w.Duration(p.Left))
	}
	return w.Total.Progress.Fill(p.Permille / 10)
}
