package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/state"
	"nqueens/solver/notation"
)

// exportDialog copies or downloads a board, the page or the whole list.
type exportDialog struct {
	app.Compo
	Export state.Export
	Alert  string // the page behind the dialog can't show it
	Toast  string
	page   *page
}

func (v *exportDialog) Render() app.UI {
	p, e := v.page, v.Export
	scopes := each([]string{"This board", "This page", "Whole list"}, func(i int, name string) app.UI {
		return option(name, e.Scope == state.Scope(i), func() { p.OpenExport(state.Scope(i), p.Export().Format) })
	})
	formats := notation.Formats()
	if e.Scope == state.OneBoard {
		formats = append(formats, state.PNG)
	}
	return dialog("Export", p.CloseExport,
		options("Boards", scopes...),
		options("Format", each(formats, func(_ int, format notation.Format) app.UI {
			return option(string(format), e.Format == format, func() { p.OpenExport(p.Export().Scope, format) })
		})...),
		app.P().Class("figure").ID("export-size").Text(e.Size),
		v.content(),
		when(v.Alert != "", app.P().Class("verdict bad").Role("alert").Text(v.Alert)),
	)
}

func (v *exportDialog) content() app.UI {
	const previewBytes = 2000
	p, e := v.page, v.Export
	actions, box := app.Div().Class("row"), app.Div().Class("stack result")
	copied := app.Span().Class("note").Role("status").Text(v.Toast)
	switch {
	case e.Command != "":
		return box.Body(app.P().Text(e.Refusal), code("Command", e.Command),
			actions.Body(labelledButton("Copy the command", copyIcon, func() { p.copyText(v.Export.Command) }), copied))
	case e.Refusal != "":
		return box.Body(app.P().Role("alert").Text(e.Refusal))
	case e.Confirm:
		return box.Body(actions.Body(button("Prepare the text", p.ConfirmExport).Class("primary")))
	case e.Working:
		return box.Body(actions.Class("late").Body(progressBar("Preparing", e.Permille), button("Cancel", func() { find("dialog").Call("close") })))
	}
	text := string(e.Text[:min(len(e.Text), previewBytes)])
	if len(e.Text) > previewBytes {
		text += "…"
	}
	preview := code("Preview", strings.TrimSpace(text))
	if e.Format == state.PNG {
		preview = when(len(e.Board) <= largeCrowns, thumbnail(e.Board))
	}
	return box.Body(app.Div().Class("preview").Body(preview), actions.Body(
		labelledButton("Download", exportIcon, v.download).Class("primary"),
		labelledButton("Copy", copyIcon, v.copy),
		copied,
	))
}

func (v *exportDialog) download() {
	e := v.Export
	if e.Format != state.PNG {
		download(e.FileName, blobOf(e.Text))
		return
	}
	v.page.await(pngOf(e.Board), func(blob app.Value, made bool) {
		if made {
			download(e.FileName, blob)
		} else {
			v.page.Warn("The browser could not make a picture this large. The svg format has the same drawing.")
		}
	})
}

func (v *exportDialog) copy() {
	if v.Export.Format == state.PNG {
		v.page.copyPicture(pngOf(v.Export.Board))
	} else {
		v.page.copyText(string(v.Export.Text))
	}
}
