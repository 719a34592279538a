//go:build built

package e2e

import (
	"testing"
	"time"

	"nqueens/internal/dev/released"
)

// differences is a JavaScript function that lists where a sight differs from the
// recorded one. A recording leaves out what is empty, and the page may have more actions.
const differences = `((now, recorded) => {
	const asText = value => value && value.length !== 0 ? JSON.stringify(value) : "nothing";
	now.Actions &&= now.Actions.filter(name => recorded.Actions?.includes(name));
	return Object.keys(now)
		.filter(hook => asText(now[hook]) != asText(recorded[hook]))
		.map(hook => hook + " is " + asText(now[hook]) + ", and was " + asText(recorded[hook]));
})`

func TestLinksAndHooksAreAsReleased(t *testing.T) {
	slow(t)
	for _, release := range released.All() {
		t.Run(string(release), func(t *testing.T) {
			sights, err := release.Sights()
			if err != nil {
				t.Fatal(err)
			}
			look, err := release.Look()
			if err != nil {
				t.Fatal(err)
			}
			tour := Tour{NewTab: func() *Tab { return newTabOn(t, Serve(t)) }}
			for _, s := range sights {
				if left := lastingDifferences(tour.Visit(s), look, s); len(left) > 0 {
					t.Fatalf("%s %s %q:\n%.300q", s.Link, s.Day, s.Typed, left)
				}
			}
		})
	}
}

// lastingDifferences gives the page time to become what was recorded.
func lastingDifferences(tab *Tab, look string, recorded released.Sight) []string {
	compare := differences + "(" + look + ", " + JS("%s", recorded) + ")"
	deadline := time.Now().Add(patience)
	for {
		left := Get[[]string](tab.Page, compare)
		if len(left) == 0 || time.Now().After(deadline) {
			return left
		}
		time.Sleep(20 * time.Millisecond)
	}
}
