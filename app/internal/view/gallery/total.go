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
	t := v.Total
	return app.Div().Class("total").Body(
		app.Div().Body(
			v.headline(),
			app.P().Class("note").Body(
				ui.When(t.Running, ui.ProgressBar(t.Progress.Label, t.Progress.Permille)),
				ui.When(t.Classes != "" && !t.Running, app.Span().Class("classes").Text(t.Classes+" ")),
				app.Span().Text(v.note()),
			),
		),
		ui.When(t.Running, ui.Button(v.Words.Page.Cancel, v.Page.Session().CancelCount).Class("late")),
		ui.When(t.Offer != "", ui.Button(t.Offer, v.Page.Session().Count)),
	)
}

// headline is the total, or the best that can be said without one.
func (v *total) headline() app.UI {
	t := v.Total
	w := &v.Words.Total
	figure := app.P().Class("figure")
	switch {
	case t.Source != "":
		return figure.DataSet("total", t.Value).DataSet("source", t.Source).Text(t.Headline)
	case t.Running:
		return figure.Text(w.Running)
	case t.Estimate.Total > 0:
		return figure.DataSet("estimate", human.Scientific(t.Estimate.Total)).Text(v.Words.Estimate(t.Estimate))
	case v.Sample:
		return figure.Text(w.Sample)
	case t.Estimating:
		return figure.Text(w.Estimating)
	}
	return figure.Text(w.Unknown)
}

// note says how the count is going, or where the headline comes from.
func (v *total) note() string {
	t := v.Total
	w := &v.Words.Total
	estimated := t.Estimate.Total > 0
	nothingToCome := t.Source == "" && t.Offer == "" && !t.Estimating
	switch {
	case t.Running && t.Source != "": // the headline has the total, so the note must say what is running
		return w.Labelled.Fill(t.Progress.Label, describeProgress(v.Words, t.Progress))
	case t.Running:
		return describeProgress(v.Words, t.Progress)
	case estimated && v.Sample:
		return w.EstimatedSample.Fill(strconv.FormatUint(v.Seed, 10))
	case estimated:
		return w.Estimated
	case v.Sample:
		return w.SampleNote.Fill(strconv.FormatUint(v.Seed, 10))
	case t.Source == model.Published:
		return w.Published
	case nothingToCome:
		return w.TooMany
	}
	return t.Note
}

func describeProgress(w *text.Catalogue, p core.Progress) string {
	percent := p.Permille / 10
	if p.Left > 0 {
		return w.Total.TimeLeft.Fill(percent, w.Duration(p.Left))
	}
	return w.Total.Progress.Fill(percent)
}
