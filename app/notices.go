package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/state"
	"nqueens/internal/human"
)

// alert floats over the page, so that a message moves nothing.
func (p *page) alert() app.UI {
	message, retry := p.Alert()
	if message == "" || p.Export().Open {
		return nil
	}
	action := iconButton("Dismiss", closeIcon, p.Dismiss)
	if retry {
		action = button("Try again", p.Resume)
	}
	return app.Div().Class("notice bad").Body(icon(warningIcon), app.P().Role("alert").Text(message), action)
}

func (p *page) confirmation() app.UI {
	return when(p.toast != "" && !p.Export().Open, app.Div().Class("notice").Body(icon(checkIcon), app.P().Text(p.toast)))
}

func (p *page) confirm(message string) {
	p.toast = message
	p.ctx.After(2*time.Second, func(app.Context) { p.toast = "" })
}

// announcement is what screen readers are told. It changes when a result
// arrives, and not while one is on its way.
func (p *page) announcement() string {
	switch link := p.Link(); link.View {
	case state.CheckView:
		if c := p.Check(); !c.Busy {
			return c.Report.Summary
		}
	case state.LearnView:
		if l := p.Learn(); !l.Playing && l.Frame.N > 0 {
			return narrate(l.Frame).text
		}
	case state.PlaceView:
		place, total := p.Place(), p.Total()
		if place.Outcome != state.Undecided && (total.Source != "" || !total.Running) {
			return verdict(place, total)
		}
	default:
		if total := p.Total(); total.Source != "" {
			return "Size " + human.Number(link.Problem.N) + ": " + human.Plural(total.Value, total.Noun)
		}
	}
	return ""
}
