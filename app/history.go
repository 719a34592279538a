package app

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func fragment() string { return app.Window().Get("location").Get("hash").String() }

// history writes links to the address bar. Browsers refuse more than some dozens
// of writes in a burst, so a refused one is tried again until it is outdated.
type history struct{ retry *time.Timer }

func (h *history) set(link string, push bool) {
	h.forget()
	link = strings.TrimSuffix(link, "#")
	if writeLink(link, push); fragment() != link {
		h.retry = time.AfterFunc(time.Second/2, func() { h.set(link, push) })
	}
}

func (h *history) forget() {
	if h.retry != nil {
		h.retry.Stop()
	}
}

func writeLink(link string, push bool) {
	defer func() { _ = recover() }() // Safari and Firefox refuse by throwing
	method := "replaceState"
	if push {
		method = "pushState"
	}
	address, _, _ := strings.Cut(app.Window().Get("location").Get("href").String(), "#")
	app.Window().Get("history").Call(method, nil, "", address+link)
}
