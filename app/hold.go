package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A hold keeps the last drawing up for a moment after an action. Most answers
// take a few milliseconds, and drawing the wait would flicker and delay them.
type hold struct {
	drawn app.UI
	since time.Time // zero while nothing is awaited
}

const longestHold = 60 * time.Millisecond

func (h *hold) release() { h.since = time.Now().Add(-longestHold) }

func (p *page) holding() bool {
	switch {
	case p.ctx == nil || !p.Awaiting():
		p.hold.since = time.Time{}
	case p.hold.since.IsZero():
		p.hold.since = time.Now()
		time.AfterFunc(longestHold, p.redraw)
	}
	return time.Since(p.hold.since) < longestHold
}
