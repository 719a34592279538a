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

	dragging bool // the slider is being dragged
	refused  bool // the number field holds a number that was refused
}

func newPager(env ui.Env, s *model.State, g model.Gallery, t model.Total, single bool) app.UI {
	previousOnPage := single && g.Selected > 0
	nextOnPage := single && g.Selected < len(g.Tiles)-1
	return &pager{
		Env:         env,
		Do:          s,
		Single:      single,
		Sample:      g.Sample,
		Empty:       g.Status == model.Empty,
		HasPrevious: g.HasPrevious || previousOnPage,
		HasNext:     g.HasNext || nextOnPage,
		Where:       where(&env.Words.Gallery, g, t, single),
		Slider:      g.Slider,
	}
}

// where says which part of the list is shown, as exactly as that is known.
func where(w *text.Gallery, g model.Gallery, t model.Total, single bool) string {
	const longest = 999_999_999 // three such numbers fill a phone's line
	if g.Status == model.Empty {
		return ""
	}
	first := g.Tiles[0].Number
	last := g.Tiles[len(g.Tiles)-1].Number
	if single {
		first = g.Current().Number
		last = first
	}
	numbers := human.Number(first)
	if last != first {
		numbers += "–" + human.Number(last)
	}
	percent := 0
	if g.Slider.Known {
		percent = (100*g.Slider.At + g.Slider.Steps/2) / g.Slider.Steps // rounded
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
	message, _ := v.Page.Session().Alert()
	if !v.refused || message != "" {
		return
	}
	stillTyping := browser.Find("#go-to:focus").Truthy()
	if !stillTyping {
		browser.SetValue(browser.Find("#go-to"), "")
		v.refused = false
	}
}

func (v *pager) slider() app.UI {
	slide := func(at int) {
		v.Do.Slide(at, v.dragging)
		v.dragging = true
	}
	release := func(app.Context, app.Event) { v.dragging = false }
	slider := ui.Slider(v.Words.Gallery.Position, 0, v.Slider.Steps, v.Slider.At, slide).OnChange(release)
	if ui.Prerendering {
		slider.Value(0)
	}
	return slider.DataSet("action", "position").Aria("valuetext", v.Where).Disabled(ui.Prerendering)
}

func (v *pager) Render() app.UI {
	do := v.Do
	w := &v.Words.Gallery
	previous, next := w.Previous, w.Next
	step := do.Flip
	if v.Single {
		previous, next = w.PreviousBoard, w.NextBoard
		step = do.Move
	}
	control := func(action, name, icon string, possible bool, press func()) app.UI {
		return ui.IconButton(name, icon, press).DataSet("action", action).Disabled(!possible || ui.Prerendering)
	}
	return app.Nav().Class("pager").Aria("label", w.Pages).Body(
		app.Div().Class("where").Body(
			app.P().Text(v.Where),
			ui.When(v.Slider.Steps > 0, v.slider()),
		),
		control("first", w.First, ui.FirstIcon, v.HasPrevious, do.First),
		control("previous", previous, ui.PreviousIcon, v.HasPrevious, func() { step(-1) }),
		v.numberField(),
		control("next", next, ui.NextIcon, v.HasNext, func() { step(1) }),
		control("last", w.Last, ui.LastIcon, v.HasNext && !v.Sample, do.Last),
		control("random", w.Random, ui.RandomIcon, !v.Empty, do.Random),
		control("export", v.Words.Export.Title, ui.ExportIcon, !v.Empty, v.openExport),
	)
}

// numberField goes to a board by its number. A phone's number pad has no
// Enter key, so leaving the field goes there too.
func (v *pager) numberField() app.UI {
	w := &v.Words.Gallery
	field := app.Input().ID("go-to").DataSet("action", "goto").
		Type("text").Attr("inputmode", "numeric").Attr("enterkeyhint", "go").AutoComplete(false).
		Placeholder(w.GoToHint).Aria("label", w.GoTo).
		Disabled(v.Empty || ui.Prerendering)
	return app.Form().OnSubmit(v.goTo).OnChange(v.goTo).Body(field)
}

func (v *pager) openExport() {
	const lastFormat = "" // keeps the format that was chosen before
	scope := export.OnePage
	if v.Single {
		scope = export.OneBoard
	}
	v.Page.Export().OpenExport(scope, lastFormat)
}

func (v *pager) goTo(_ app.Context, e app.Event) {
	e.PreventDefault()
	field := browser.Find("#go-to")
	typed := field.Get("value").String()
	if typed == "" {
		return
	}
	v.Do.GoTo(typed)
	message, _ := v.Page.Session().Alert()
	v.refused = message != ""
	if !v.refused {
		field.Set("value", "")
		v.Page.Focus(browser.Selection)
	}
}
