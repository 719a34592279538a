package main

import (
	"fmt"

	"nqueens/internal/dev/e2e"
)

// A visit is how one load of the page went, in milliseconds.
type visit struct{ Shown, Interactive, MegabitsPerSecond float64 }

func (t tab) visit() visit {
	t.Inject(`new MutationObserver(() => document.documentElement?.dataset.ready == "" && (window.ready ??= performance.now()))
		.observe(document, {subtree: true, attributeFilter: ["data-ready"]})`)
	t.Load("")
	t.Do(`new Promise(r => setTimeout(r, 2500))`) // polling would take a core from the page
	t.Wait(`window.ready && navigator.serviceWorker.controller`)
	return e2e.Get[visit](t.Page, `(wasm => ({
		Shown: performance.getEntriesByName("first-contentful-paint")[0].startTime,
		Interactive: ready,
		MegabitsPerSecond: wasm.encodedBodySize * 8 / wasm.duration / 1000,
	}))(performance.getEntriesByType("resource").find(e => e.name.endsWith(".wasm")))`)
}

func (b *bench) pageLoad() {
	var shown, interactive, rate, again, throttled, throttledRate []float64
	for range 5 {
		server := e2e.ServeFiles(b, b.site())
		server.Use(&slowLink{next: server.Site})
		t := b.newTab(server.URL)
		v := t.visit()
		shown, interactive, rate = append(shown, v.Shown), append(interactive, v.Interactive), append(rate, v.MegabitsPerSecond)
		server.Use(server.Site)
		again = append(again, t.visit().Interactive)

		t = b.newTab(server.URL)
		t.Send("Network.emulateNetworkConditions", e2e.Params{
			"offline": false, "latency": latency.Milliseconds(), "downloadThroughput": bytesPerSecond, "uploadThroughput": bytesPerSecond,
		})
		v = t.visit()
		throttled, throttledRate = append(throttled, v.Interactive), append(throttledRate, v.MegabitsPerSecond)
	}
	atMost("at 10 Mbit/s and 40 ms, boards show", median(shown), "ms", 400)
	atMost(fmt.Sprintf("  interactive; the wasm came at %.1f Mbit/s", median(rate)), median(interactive), "ms", 2000)
	show(fmt.Sprintf("  with DevTools' throttle instead, at %.1f Mbit/s", median(throttledRate)), median(throttled), "ms")
	atMost("a return visit on loopback, interactive", median(again), "ms", 600)
}
