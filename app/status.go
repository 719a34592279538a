package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/state"
	"nqueens/internal/human"
)

// A status floats over what is being waited for. A "late" one fades in only
// after a moment, so that quick answers don't make it flash.
func status() app.HTMLDiv { return app.Div().Class("notice status") }

func workingStatus(text string, p *page) app.UI {
	return status().Class("late").Body(spinner(), app.P().Text(text), button("Cancel", p.Stop))
}

func stoppedStatus(p *page) app.UI {
	return status().Body(app.P().Text("The search was stopped."), button("Resume", p.Resume))
}

// searchStatus says why boards are missing from the page, and what can be done about it.
func (p *page) searchStatus(g state.Gallery) app.UI {
	switch {
	case g.Status == state.Searching && g.Placed > 0:
		return workingStatus("Searching… "+human.Plural(g.Placed, "queen")+" placed", p)
	case g.Status == state.Searching:
		return workingStatus("Searching…", p)
	case g.Status == state.Stopped:
		return stoppedStatus(p)
	case g.Status == state.Indexing:
		return status().Class("late").Body(spinner(), app.P().Text("Counting the way to this page…"))
	case g.Status == state.NeedsIndex:
		return status().Body(app.P().Text("Reaching this number takes a count of all the solutions."), button("Count and jump", p.Count).Class("primary"))
	}
	return nil
}
