package app

import (
	"fmt"
	"html"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/browser"
	"nqueens/app/internal/model/core"
	"nqueens/app/internal/ui"
	"nqueens/internal/text"
)

func (p *page) share() {
	p.shared = p.session.Link().String()
	address := browser.Address(p.shared)
	browser.Share(p.title(), address, func() {
		browser.CopyText(address, func(copied bool) {
			if copied {
				p.confirm(func(w *text.Catalogue) string { return w.Page.LinkCopied })
			} else {
				p.Warn(func(w *text.Catalogue) string { return w.Page.ShareRefused })
			}
		})
	})
}

// embedOffer follows Share, until the user moves on.
func (p *page) embedOffer() app.UI {
	if p.shared != p.session.Link().String() {
		p.shared = ""
		return nil
	}
	w := &p.words().Page
	return app.Div().Class("notice offer").Body(
		app.P().Text(w.EmbedOffer),
		ui.Button(w.Embed, p.showEmbed).DataSet("action", "embed"),
		ui.IconButton(w.Dismiss, ui.CloseIcon, func() { p.shared = "" }),
	)
}

// showEmbed ends the offer, so the focus comes back to Share.
func (p *page) showEmbed() {
	p.shared, p.sheet = "", p.embedDialog
	p.Focus("[data-action=share]")
}

func (p *page) embedDialog(env ui.Env) app.UI {
	w := &env.Words.Page
	return env.Dialog(w.Embed, p.closeSheet,
		app.P().Text(w.EmbedNote),
		app.Div().Class("frame-line").Body(ui.Code(w.Embed, p.frameLine())),
		app.Div().Class("row").Body(
			ui.LabelledButton(w.Copy, ui.CopyIcon, func() { p.Copy(p.frameLine()) }).Class("primary"),
			app.Span().Role("status").Text(p.toastText()),
		),
	)
}

// frameLine is the HTML that puts the view in another page.
func (p *page) frameLine() string {
	link := p.session.Link()
	link.Look.Embedded = true
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="720" height="480" allow="clipboard-write" style="max-width:100%%;border:0"></iframe>`,
		html.EscapeString(browser.Address(link.String())), html.EscapeString(p.title()))
}

// wayOut stands in for the header of an embedded view.
func (p *page) wayOut(env ui.Env) app.UI {
	return app.Footer().Class("way-out").Body(
		app.H1().Class("unseen").Text(p.title()),
		app.A().Attr("href", outside(p.session.Link())).Target("_blank").Text(env.Words.Page.OpenApp),
	)
}

func outside(link core.Link) string {
	link.Look.Embedded = false
	return link.String()
}

// follow takes a click on a link of the page. A frame holds one view, so another opens in the whole app.
func (p *page) follow(fragment string) {
	if link, _ := p.session.Parse(fragment); p.session.Look().Embedded && p.view(link.View).Route().Tab != p.shown().Route().Tab {
		browser.OpenTab(outside(link))
		return
	}
	p.opened++
	p.session.Follow(fragment)
	p.Redraw()
}
