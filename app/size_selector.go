package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/browser"
	"nqueens/app/internal/ui"
	"nqueens/solver"
)

// sizeSelector is the field, the two steps and the slider that pick the size.
type sizeSelector struct {
	app.Compo
	ui.Env
	Do interface {
		Size() int
		SetSize(text string, continued bool)
	}
	N      int
	Opened int // how many links the page has opened

	changing bool   // a drag or a bout of typing is under way, and has its entry in the history
	typedAt  moment // when the user last typed in the field
}

// A moment lasts until the size changes or a link is opened. The field keeps what the
// user typed, even if that is no size, for as long as the moment of typing lasts.
type moment struct{ size, opened int }

func (v *sizeSelector) now() moment { return moment{size: v.size(), opened: v.Opened} }

func (v *sizeSelector) size() int { return v.Do.Size() }

func (v *sizeSelector) Render() app.UI {
	w := &v.Words.Page
	step := func(name, icon string, by int, possible bool) app.UI {
		return ui.IconButton(name, icon, func() { v.step(by) }).DataSet("step", by).Disabled(!possible)
	}
	slide := func(n int) { v.change(strconv.Itoa(n)) }
	quick := ui.Slider(w.QuickSize, 1, solver.MaxList, v.N, slide).OnChange(v.finish)
	if app.IsServer {
		quick.Value(v.N)
	}
	return app.Div().Class("size").Body(
		app.Label().For("size").Text(w.Size),
		app.Div().Class("stepper").Body(
			step(w.Smaller, ui.MinusIcon, -1, v.N > 1),
			v.field(),
			step(w.Larger, ui.PlusIcon, 1, v.N < solver.MaxSize),
		),
		quick,
	)
}

// field is a text field, because a number field throws full-width digits away.
func (v *sizeSelector) field() app.UI {
	field := app.Input().ID("size").DataSet("action", "size").
		Type("text").Attr("inputmode", "numeric").AutoComplete(false).
		Role("spinbutton").Aria("label", v.Words.Page.BoardSize).
		Aria("valuemin", 1).Aria("valuemax", solver.MaxSize).Aria("valuenow", v.N).
		OnInput(v.onInput).OnChange(v.finish).OnKeyDown(v.onKey)
	switch {
	case app.IsServer:
		field.Value(v.N)
	case v.typedAt != v.now():
		field.DataSet("value", v.size())
	}
	return field
}

func (v *sizeSelector) onInput(_ app.Context, e app.Event) {
	v.change(browser.ValueOf(e))
	v.typedAt = v.now()
}

// onKey steps the size with the up and down arrows, unless an input method is using them.
func (v *sizeSelector) onKey(_ app.Context, e app.Event) {
	direction, _ := browser.Arrow(browser.KeyName(e))
	if direction.Row != 0 && !e.Get("isComposing").Truthy() {
		e.PreventDefault()
		v.step(-direction.Row) // rows count downwards, and sizes upwards
	}
}

// step changes the size by one. Each step is an entry of its own in the history.
func (v *sizeSelector) step(by int) {
	n := max(1, min(v.size()+by, solver.MaxSize))
	v.changing = false
	v.change(strconv.Itoa(n))
	v.changing = false
}

func (v *sizeSelector) change(text string) {
	before := v.size()
	v.Do.SetSize(text, v.changing)
	if v.size() != before {
		v.changing = true
	}
	v.typedAt = moment{}
}

func (v *sizeSelector) finish(app.Context, app.Event) { v.changing = false }
