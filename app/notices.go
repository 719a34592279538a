package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/ui"
	"nqueens/internal/text"
)

// alert floats over the page, so that a message moves nothing.
func (p *page) alert() app.UI {
	message, retry := p.session.Alert()
	if message == "" || p.session.Export.Export().Open {
		return nil
	}
	action := ui.IconButton(p.words().Page.Dismiss, ui.CloseIcon, p.session.Dismiss)
	if retry {
		action = ui.Button(p.words().Page.TryAgain, p.session.Resume)
	}
	return app.Div().Class("notice bad").Body(ui.Icon(ui.WarningIcon), app.P().Role("alert").Text(message), action)
}

func (p *page) remark() app.UI {
	remark := p.session.Remark()
	return ui.When(remark != "" && p.toast == nil, app.Div().Class("notice remark").Body(app.P().Text(remark), ui.IconButton(p.words().Page.Dismiss, ui.CloseIcon, p.session.Dismiss)))
}

func (p *page) confirmation() app.UI {
	return ui.When(p.toast != nil && !p.hasDialog(), app.Div().Class("notice").Body(ui.Icon(ui.CheckIcon), app.P().Text(p.toastText())))
}

// dropEarlierToast lets a dialog open without one, which would seem to be about its Copy button.
func (p *page) dropEarlierToast() {
	if p.hasDialog() && !p.hadDialog {
		p.toast = nil
	}
	p.hadDialog = p.hasDialog()
}

func (p *page) toastText() string {
	if p.toast == nil {
		return ""
	}
	return p.toast(p.words())
}

func (p *page) reportCopy(copied bool) {
	if !copied {
		p.Warn(func(w *text.Catalogue) string { return w.Page.CopyRefused })
		return
	}
	p.confirm(func(w *text.Catalogue) string { return w.Page.Copied })
}

func (p *page) confirm(toast text.Phrase) {
	p.toasts++
	p.toast = toast
	own := p.toasts
	p.After(2*time.Second, func() {
		if p.toasts == own {
			p.toast = nil
		}
	})
	p.Redraw()
}
