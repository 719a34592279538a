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

	// The dialog shows the page's messages, because it covers their usual place.
	Alert string
	Toast string
}

func (v *dialog) Render() app.UI {
	w := &v.Words.Export
	return v.Dialog(w.Title, v.Do.CloseExport,
		v.scopes(),
		v.formats(),
		app.P().Class("figure").ID("export-size").Text(v.Export.Size),
		ui.When(v.Export.Format == notation.Columns, app.P().Class("note").Text(w.ColumnsNote)),
		app.Div().Class("stack result").Body(v.result()...),
		ui.When(v.Alert != "", app.P().Class("verdict bad").Role("alert").Text(v.Alert)),
	)
}

func (v *dialog) scopes() app.UI {
	do := v.Do
	w := &v.Words.Export
	options := ui.Each(w.Scopes[:], func(i int, name string) app.UI {
		scope := model.Scope(i)
		choose := func() { do.OpenExport(scope, do.Export().Format) }
		return ui.Option(name, v.Export.Scope == scope, choose)
	})
	return ui.Options(w.Boards, options...)
}

func (v *dialog) formats() app.UI {
	do := v.Do
	w := &v.Words.Export
	formats := notation.Formats()
	if v.Export.Scope == model.OneBoard {
		formats = append(formats, model.PNG)
	}
	options := ui.Each(formats, func(_ int, format notation.Format) app.UI {
		choose := func() { do.OpenExport(do.Export().Scope, format) }
		return ui.Option(w.Formats[format], v.Export.Format == format, choose)
	})
	return ui.Options(w.Format, options...)
}

// result is the finished export with its buttons, or else what stands in its way.
func (v *dialog) result() []app.UI {
	e := v.Export
	w := &v.Words.Export
	actions := app.Div().Class("row")
	copied := app.Span().Class("note").Role("status").Text(v.Toast)
	switch {
	case e.Command != "":
		copyCommand := ui.LabelledButton(w.CopyCommand, ui.CopyIcon, func() { v.Page.Copy(v.Export.Command) })
		return []app.UI{
			app.P().Text(e.Refusal),
			ui.Code(w.Command, e.Command),
			actions.Body(copyCommand, copied),
		}
	case e.Refusal != "":
		return []app.UI{app.P().Role("alert").Text(e.Refusal)}
	case e.Confirm:
		prepare := ui.Button(w.Prepare, v.Do.ConfirmExport).Class("primary")
		return []app.UI{actions.Body(prepare)}
	case e.Working:
		cancel := ui.Button(v.Words.Page.Cancel, func() { browser.Find("dialog").Call("close") })
		return []app.UI{actions.Class("late").Body(ui.ProgressBar(w.Preparing, e.Permille), cancel)}
	}
	canCopy := e.Format != model.PNG || browser.CanCopyPicture()
	return []app.UI{
		app.Div().Class("preview").Body(v.preview()),
		actions.Body(
			ui.LabelledButton(w.Download, ui.ExportIcon, v.download).Class("primary"),
			ui.When(canCopy, ui.LabelledButton(v.Words.Page.Copy, ui.CopyIcon, v.copy)),
			copied,
		),
	}
}

// preview is a small picture of the board, or the start of the text.
func (v *dialog) preview() app.UI {
	const previewBytes = 2000
	e := v.Export
	if e.Format == model.PNG {
		return ui.When(len(e.Board) <= ui.LargeCrowns, v.Thumbnail(e.Board))
	}
	start := string(e.Text[:min(len(e.Text), previewBytes)])
	if len(e.Text) > previewBytes {
		start += "…"
	}
	return ui.Code(v.Words.Export.Preview, strings.TrimSpace(start))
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
