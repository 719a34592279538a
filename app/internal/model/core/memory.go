package core

import "slices"

func (s *Session) noteVisit(link Link) {
	s.visited = slices.DeleteFunc(s.visited, func(old Link) bool { return old.View == link.View })
	s.visited = slices.Insert(s.visited, 0, link)
}

// Visited returns the last link of each view, the latest first.
func (s *Session) Visited() []Link { return s.visited }

// LastVisit returns where a view was left.
func (s *Session) LastVisit(view View) (link Link, visited bool) {
	for _, link := range s.visited {
		if link.View == view {
			return link, true
		}
	}
	return Link{}, false
}
