package e2e

import "nqueens/internal/dev/released"

// A Tour goes through recorded sights, to record them or to compare them.
// Loading the page takes seconds, so it keeps its tab for as long as the day is the same.
type Tour struct {
	NewTab func() *Tab

	tab *Tab
	day string
}

// Visit asks a sight's question, and returns the tab that will show the answer.
func (tour *Tour) Visit(s released.Sight) *Tab {
	if tour.tab == nil || s.Day != tour.day {
		tour.begin(s.Day)
	}
	tab := tour.tab
	// This page has nothing that the next could be mistaken for.
	tab.Follow("#n=2")
	tab.Wait(`total() == 0 && action("size").value == 2`)
	tab.Follow(s.Link)
	if s.Typed != "" {
		tab.Fill("textarea", s.Typed)
	}
	return tab
}

func (tour *Tour) begin(day string) {
	tour.day = day
	tour.tab = tour.NewTab()
	if day != "" {
		tour.tab.SetDate(day)
	}
	tour.tab.Open("")
}
