package app

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func fragment() string { return app.Window().Get("location").Get("hash").String() }

// history writes links to the address bar, together with the drawing that they
// stand for. Browsers refuse more than some dozens of writes in a burst, so a
// refused one is tried again until it is outdated.
type history struct {
	due   []entry
	retry *time.Timer
}

type entry struct {
	link string
	push bool
}

func (h *history) set(link string, push bool) {
	h.due = append(h.due, entry{strings.TrimSuffix(link, "#"), push})
}

func (h *history) afterDrawing() {
	for _, e := range h.due {
		h.write(e)
	}
	h.due = nil
}

func (h *history) write(e entry) {
	h.stopRetrying()
	if writeLink(e); fragment() != e.link {
		h.retry = time.AfterFunc(time.Second/2, func() { h.write(e) })
	}
}

// forget drops what is not written yet, for when the user has gone elsewhere.
func (h *history) forget() {
	h.due = nil
	h.stopRetrying()
}

func (h *history) stopRetrying() {
	if h.retry != nil {
		h.retry.Stop()
	}
}

func writeLink(e entry) {
	defer func() { _ = recover() }() // Safari and Firefox refuse by throwing
	method := "replaceState"
	if e.push {
		method = "pushState"
	}
	address, _, _ := strings.Cut(app.Window().Get("location").Get("href").String(), "#")
	app.Window().Get("history").Call(method, nil, "", address+e.link)
}
