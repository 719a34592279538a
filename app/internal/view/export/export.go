// Package export is the dialog that copies or downloads a board, the page or the whole list.
package export

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/browser"
	model "nqueens/app/internal/model/export"
	"nqueens/app/internal/ui"
	"nqueens/internal/text"
	"nqueens/solver/notation"
)

// Dialog draws the dialog, with the page's messages.
func Dialog(env ui.Env, s *model.State, alert, toast string) app.UI {
	return &dialog{Env: env, Do: s, Export: s.Export(), Alert: alert, Toast: toast}
}

type dialog struct {
	app.Compo
	ui.Env
	Do *model.State

	Export model.Export
	Alert  string // the page behind the dialog can't show it
	Toast  string
}

func (v *dialog) Render() app.UI {
	do, e, w := v.Do, v.Export, &v.Words.Export
	scopes := ui.Each(w.Scopes[:], func(i int, name string) app.UI {
		return ui.Option(name, e.Scope == model.Scope(i), func() { do.OpenExport(model.Scope(i), do.Export().Format) })
	})
	formats := notation.Formats()
	if e.Scope == model.OneBoard {
		formats = append(formats, model.PNG)
	}
	return v.Dialog(w.Title, do.CloseExport,
		ui.Options(w.Boards, scopes...),
		ui.Options(w.Format, ui.Each(formats, func(_ int, format notation.Format) app.UI {
			return ui.Option(w.Formats[format], e.Format == format, func() { do.OpenExport(do.Export().Scope, format) })
		})...),
		app.P().Class("figure").ID("export-size").Text(e.Size),
		ui.When(e.Format == notation.Columns, app.P().Class("note").Text(w.ColumnsNote)),
		v.content(),
		ui.When(v.Alert != "", app.P().Class("verdict bad").Role("alert").Text(v.Alert)),
	)
}

func (v *dialog) content() app.UI {
	const previewBytes = 2000
	do, e, w := v.Do, v.Export, &v.Words.Export
	actions, box := app.Div().Class("row"), app.Div().Class("stack result")
	copied := app.Span().Class("note").Role("status").Text(v.Toast)
	switch {
	case e.Command != "":
		return box.Body(app.P().Text(e.Refusal), ui.Code(w.Command, e.Command),
			actions.Body(ui.LabelledButton(w.CopyCommand, ui.CopyIcon, func() { v.Page.Copy(v.Export.Command) }), copied))
	case e.Refusal != "":
		return box.Body(app.P().Role("alert").Text(e.Refusal))
	case e.Confirm:
		return box.Body(actions.Body(ui.Button(w.Prepare, do.ConfirmExport).Class("primary")))
	case e.Working:
		return box.Body(actions.Class("late").Body(ui.ProgressBar(w.Preparing, e.Permille), ui.Button(v.Words.Page.Cancel, func() { browser.Find("dialog").Call("close") })))
	}
	text := string(e.Text[:min(len(e.Text), previewBytes)])
	if len(e.Text) > previewBytes {
		text += "…"
	}
	preview := ui.Code(w.Preview, strings.TrimSpace(text))
	if e.Format == model.PNG {
		preview = ui.When(len(e.Board) <= ui.LargeCrowns, v.Thumbnail(e.Board))
	}
	return box.Body(app.Div().Class("preview").Body(preview), actions.Body(
		ui.LabelledButton(w.Download, ui.ExportIcon, v.download).Class("primary"),
		ui.When(v.Export.Format != model.PNG || browser.CanCopyPicture(), ui.LabelledButton(v.Words.Page.Copy, ui.CopyIcon, v.copy)),
		copied,
	))
}

func (v *dialog) download() {
	e := v.Export
	if e.Format != model.PNG {
		browser.Download(e.FileName, browser.Blob(browser.ByteArray("Uint8Array", e.Text)))
		return
	}
	browser.Await(ui.PNG(e.Board), func(blob app.Value, made bool) {
		if made {
			browser.Download(e.FileName, blob)
		} else {
			v.Page.Warn(func(w *text.Catalogue) string { return w.Export.NoPNG })
		}
	})
}

func (v *dialog) copy() {
	if v.Export.Format == model.PNG {
		v.Page.CopyPicture(ui.PNG(v.Export.Board))
	} else {
		v.Page.Copy(string(v.Export.Text))
	}
}
