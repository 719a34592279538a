package gallery

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/browser"
	"nqueens/app/internal/model/export"
	model "nqueens/app/internal/model/gallery"
	"nqueens/app/internal/ui"
	"nqueens/internal/human"
	"nqueens/internal/text"
)

// pager moves through the list, by pages or, for an enlarged board, by boards.
type pager struct {
	app.Compo
	ui.Env
	Do *model.State

	Single, Sample, Empty bool
	HasPrevious, HasNext  bool
	Where                 string
	Slider                model.Slider

	dragging, refused bool
}

func newPager(env ui.Env, s *model.State, g model.Gallery, t model.Total, single bool) app.UI {
	return &pager{
		Env: env, Do: s, Single: single, Sample: g.Sample, Empty: g.Status == model.Empty,
		HasPrevious: g.HasPrevious || single && g.Selected > 0, HasNext: g.HasNext || single && g.Selected < len(g.Tiles)-1,
		Where: where(&env.Words.Gallery, g, t, single), Slider: g.Slider,
	}
}

// where says which part of the list is shown, as exactly as that is known.
func where(w *text.Gallery, g model.Gallery, t model.Total, single bool) string {
	const longest = 999_999_999 // three such numbers fill a phone's line
	if g.Status == model.Empty {
		return ""
	}
	first, last := g.Tiles[0].Number, g.Tiles[len(g.Tiles)-1].Number
	if single {
		first, last = g.Current().Number, g.Current().Number
	}
	numbers, percent := human.Number(first), 0
	if last != first {
		numbers += "–" + human.Number(last)
	}
	if g.Slider.Known {
		percent = (100*g.Slider.At + g.Slider.Steps/2) / g.Slider.Steps
	}
	switch {
	case g.Sample && first == last:
		return w.SampleNumber.Fill(first)
	case g.Sample:
		return w.WhereInSample.Fill(numbers)
	case first > longest && g.Slider.Known:
		return w.WherePercent.Fill(numbers, percent)
	case first > 0 && t.Source != "":
		return w.Where.Fill(numbers, t.Value)
	case first > 0:
		return w.WhereUncounted.Fill(numbers)
	case !g.HasNext:
		return w.WhereEnd
	case g.Slider.Known:
		return w.WhereAbout.Fill(percent)
	}
	return ""
}

// OnUpdate drops a refused number once the user has gone on to something else.
func (v *pager) OnUpdate(app.Context) {
	if message, _ := v.Page.Session().Alert(); message == "" && v.refused && !browser.Find("#go-to:focus").Truthy() {
		browser.SetValue(browser.Find("#go-to"), "")
		v.refused = false
	}
}

func (v *pager) slider() app.UI {
	slider := ui.Slider(v.Words.Gallery.Position, 0, v.Slider.Steps, v.Slider.At, func(at int) {
		v.Do.Slide(at, v.dragging)
		v.dragging = true
	}).OnChange(func(app.Context, app.Event) { v.dragging = false })
	if ui.Prerendering {
		slider.Value(0)
	}
	return slider.DataSet("action", "position").Aria("valuetext", v.Where).Disabled(ui.Prerendering)
}

func (v *pager) Render() app.UI {
	do, w := v.Do, &v.Words.Gallery
	previous, next, step := w.Previous, w.Next, do.Flip
	if v.Single {
		previous, next, step = w.PreviousBoard, w.NextBoard, do.Move
	}
	control := func(action, name, icon string, possible bool, press func()) app.UI {
		return ui.IconButton(name, icon, press).DataSet("action", action).Disabled(!possible || ui.Prerendering)
	}
	return app.Nav().Class("pager").Aria("label", w.Pages).Body(
		app.Div().Class("where").Body(app.P().Text(v.Where), ui.When(v.Slider.Steps > 0, v.slider())),
		control("first", w.First, ui.FirstIcon, v.HasPrevious, do.First),
		control("previous", previous, ui.PreviousIcon, v.HasPrevious, func() { step(-1) }),
		// A phone's number pad has no Enter key, so leaving the field goes there too.
		app.Form().OnSubmit(v.goTo).OnChange(v.goTo).Body(
			app.Input().ID("go-to").DataSet("action", "goto").Type("text").Attr("inputmode", "numeric").Attr("enterkeyhint", "go").AutoComplete(false).
				Placeholder(w.GoToHint).Aria("label", w.GoTo).Disabled(v.Empty || ui.Prerendering),
		),
		control("next", next, ui.NextIcon, v.HasNext, func() { step(1) }),
		control("last", w.Last, ui.LastIcon, v.HasNext && !v.Sample, do.Last),
		control("random", w.Random, ui.RandomIcon, !v.Empty, do.Random),
		control("export", v.Words.Export.Title, ui.ExportIcon, !v.Empty, func() { v.Page.Export().OpenExport(v.scope(), "") }),
	)
}

func (v *pager) scope() export.Scope {
	if v.Single {
		return export.OneBoard
	}
	return export.OnePage
}

func (v *pager) goTo(_ app.Context, e app.Event) {
	e.PreventDefault()
	field := browser.Find("#go-to")
	if text := field.Get("value").String(); text != "" {
		v.Do.GoTo(text)
		message, _ := v.Page.Session().Alert()
		if v.refused = message != ""; !v.refused {
			field.Set("value", "")
			v.Page.Focus(browser.Selection)
		}
	}
}
