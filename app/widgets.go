package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/state"
)

// when returns ui if the condition holds, and otherwise nothing.
func when(condition bool, ui app.UI) app.UI {
	if condition {
		return ui
	}
	return nil
}

// each draws every item.
func each[T any](items []T, draw func(int, T) app.UI) []app.UI {
	drawn := make([]app.UI, len(items))
	for i, item := range items {
		drawn[i] = draw(i, item)
	}
	return drawn
}

// pressable keeps its first action for as long as its name stays the same: that
// is how go-app compares handlers. So an action must not capture what can change.
func pressable(name string, action func()) app.HTMLButton {
	return app.Button().Type("button").OnClick(func(app.Context, app.Event) { action() }, name)
}

func button(text string, action func()) app.HTMLButton {
	return pressable(text, action).Class("button").Text(text)
}

func iconButton(name, path string, action func()) app.HTMLButton {
	return pressable(name, action).Class("button icon").Aria("label", name).Attr("title", name).Body(icon(path))
}

func labelledButton(text, path string, action func()) app.HTMLButton {
	return pressable(text, action).Class("button").Body(icon(path), app.Span().Text(text))
}

func linkButton(link state.Link, text string) app.HTMLA {
	return app.A().Class("button").Attr("href", link.String()).Text(text)
}

// option is one of several buttons of which one is chosen.
func option(text string, chosen bool, choose func()) app.UI {
	return pressable(text, choose).Aria("pressed", chosen).Text(text)
}

func options(label string, buttons ...app.UI) app.HTMLDiv {
	return app.Div().Class("options").Role("group").Aria("label", label).Body(buttons...)
}

func toggle(text string, on bool, flip func()) app.HTMLButton {
	return pressable(text, flip).Class("switch").Role("switch").Aria("checked", on).Body(app.Span().Class("track"), app.Text(text))
}

// slider gets its value in settle.
func slider(label string, least, most, value int, slide func(int)) app.HTMLInput {
	return app.Input().Type("range").Aria("label", label).Min(least).Max(most).DataSet("value", value).
		OnInput(func(_ app.Context, e app.Event) {
			if value, err := strconv.Atoi(valueOf(e)); err == nil {
				slide(value)
			}
		}, label)
}

func progressBar(label string, permille int) app.UI {
	return app.Progress().Aria("label", label).Value(float64(permille) / 1000)
}

func spinner() app.UI { return app.Span().Class("spinner") }

// code shows text that may be wider or taller than its box.
func code(label, text string) app.UI {
	return app.Pre().TabIndex(0).Role("group").Aria("label", label).Text(text)
}

func dialog(title string, closed func(), body ...app.UI) app.UI {
	return app.Dialog().Aria("labelledby", "dialog-title").On("close", func(app.Context, app.Event) { closed() }, title).Body(
		app.Div().Class("heading").Body(
			app.H2().ID("dialog-title").Text(title),
			iconButton("Close", closeIcon, func() { find("dialog").Call("close") }),
		),
		app.Div().Class("stack").Body(body...),
	)
}
