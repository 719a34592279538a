package state

import (
	"slices"

	"nqueens/solver"
)

// Gallery is one page of the list.
type Gallery struct {
	Problem  solver.Problem
	Sample   bool // random boards, in no order
	Seed     uint64
	Tiles    []Tile
	Selected int // among Tiles
	Status   Status
	Placed   uint64 // queens put down by the search that the page is waiting for

	HasPrevious, HasNext bool
}

// A Tile is one place on a page.
type Tile struct {
	Board   solver.Board // nil until it is found
	Number  uint64       // 0 until it is known; in a sample, the position there
	Members int          // of its class, when only unique solutions are listed
	Repeat  bool         // a sample has this board earlier on the page
}

// A Status says why a page lacks boards.
type Status int

// The statuses.
const (
	Ready      Status = iota
	Searching         // they are on their way
	Stopped           // the search was cancelled, or failed
	NeedsIndex        // the page is reached through a count, which waits for a go-ahead
	Indexing          // that count is running
	Empty             // there are no solutions
)

// Gallery returns the page shown.
func (s *Session) Gallery() Gallery {
	g, r, p := &s.gallery, &s.gallery.run, s.link.Problem
	from, to := r.clip(s.page())
	view := Gallery{
		Problem: p, Sample: isSample(p), Seed: s.link.Seed, Selected: int(g.selected - from),
		HasPrevious: !r.numbered || from > 0, HasNext: !r.ended || to < r.end,
	}
	for position := from; position < to; position++ {
		view.Tiles = append(view.Tiles, s.tileAt(position, view.Tiles))
	}
	switch {
	case len(view.Tiles) == 0:
		view.Status = Empty
	case !slices.ContainsFunc(view.Tiles, func(t Tile) bool { return t.Board == nil }):
	case s.stopped:
		view.Status = Stopped
	case g.needsIndex && r.numbered && s.mayCount(p):
		view.Status = Indexing
	case g.needsIndex && r.numbered:
		view.Status = NeedsIndex
	default:
		view.Status, view.Placed = Searching, g.placed
	}
	return view
}

func (s *Session) tileAt(position int64, earlier []Tile) (t Tile) {
	r, p := &s.gallery.run, s.link.Problem
	if r.numbered {
		t.Number = uint64(position + 1)
	} else if p.OpenRows() <= instantCount {
		return t // better to wait for its number than to shift a moment later
	}
	if t.Board = r.at(position); t.Board != nil {
		t.Repeat = slices.ContainsFunc(earlier, func(e Tile) bool { return slices.Equal(e.Board, t.Board) })
		if p.Unique {
			t.Members = len(t.Board.Class())
		}
	}
	return t
}

// Current returns the selected tile.
func (g Gallery) Current() Tile {
	if g.Selected < 0 || g.Selected >= len(g.Tiles) {
		return Tile{}
	}
	return g.Tiles[g.Selected]
}
