//go:build built

package e2e

import (
	"testing"

	"nqueens/internal/dev/released"
)

func TestLinksAndHooksAreAsReleased(t *testing.T) {
	slow(t)
	sights, err := released.Sights()
	if err != nil || len(sights) == 0 {
		t.Fatal("no recordings:", err)
	}
	tab := open(t, "")
	for _, s := range sights {
		tab.Follow("#n=2")
		tab.Wait(`total() == 0 && $("#size").value == 2`)
		tab.Follow(s.Link)
		tab.Wait(`Object.entries(`+released.Look+`).every(([hook, value]) => JSON.stringify(value) == JSON.stringify((%s)[hook]))`, s)
	}
}
