package state

import (
	"fmt"
	"math/rand/v2"

	"nqueens/app/job"
	"nqueens/internal/human"
	"nqueens/solver"
)

// Flip turns some pages, backwards if negative, and selects the first board there.
func (s *Session) Flip(pages int) {
	from, _ := s.page()
	to, r := from+int64(pages)*pageSizeOf(s.link.Problem), &s.gallery.run
	if (!r.numbered || to >= 0) && (!r.ended || to < r.end) {
		s.moveTo(to, true)
	}
}

// Move moves the selection by some boards, across pages too.
func (s *Session) Move(boards int) { s.moveTo(s.gallery.selected+int64(boards), false) }

func (s *Session) moveTo(position int64, push bool) {
	s.act(push, func() { s.gallery.selected, s.gallery.aim = position, aimNone })
}

// First goes to the first page.
func (s *Session) First() { s.act(true, func() { s.gallery.aimAtNumber(1) }) }

// Last goes to the last page, which takes no count: the search runs backwards.
func (s *Session) Last() {
	if isSample(s.link.Problem) {
		return
	}
	s.act(true, func() {
		g := &s.gallery
		if _, known := s.length(); known {
			g.aimAtNumber(1)
		} else {
			g.run, g.selected = run{start: PageSize, ended: true, end: PageSize}, 0
		}
		g.aim = aimLast
	})
}

// GoTo takes the text of the number field. It is also the go-ahead for any count it needs.
func (s *Session) GoTo(text string) {
	s.act(true, func() {
		p := s.link.Problem
		number, ok := human.ParseNumber(text)
		most, known := s.length()
		if !known {
			most, known = publishedTotal(p)
		}
		if !known || isSample(p) {
			most = maxNumber
		}
		if !ok || number < 1 || number > most {
			s.complain(fmt.Errorf("the board number must be a whole number from 1 to %s, not %s", human.Number(most), human.Quote(text)))
			return
		}
		s.gallery.aimAtNumber(number)
		if number > job.Near {
			s.surveys.consent[key(p)] = true
		}
	})
}

// Random goes to a random board, or to a new sample.
func (s *Session) Random() {
	if isSample(s.link.Problem) {
		link := s.link
		link.At, link.Seed = 0, 2+rand.Uint64N(1_000_000)
		s.Go(link)
		return
	}
	s.act(true, func() {
		if _, known := s.length(); known {
			s.surveys.consent[key(s.link.Problem)] = true
		}
		s.gallery.aim, s.gallery.seed = aimRandom, rand.Uint64()
	})
}

// Enlarge shows one board of the page by itself.
func (s *Session) Enlarge(slot int) {
	if s.link.View == BoardView {
		return // the tiles outlast the gallery by a frame, in which a second press can reach one
	}
	s.act(true, func() {
		from, _ := s.page()
		s.gallery.selected, s.gallery.aim, s.link.View = from+int64(slot), aimNone, BoardView
	})
}

// ShowView changes the view, and keeps the place in the list.
func (s *Session) ShowView(view View) { s.Go(s.link.In(view)) }

// SetUnique switches between all solutions and the unique ones.
func (s *Session) SetUnique(unique bool) {
	link := s.link
	link.Problem.Unique, link.At, link.From = unique, 0, nil
	if err := link.Problem.Validate(); err != nil {
		s.act(false, func() { s.complain(err) })
		return
	}
	s.Go(link)
}

// LinkTo returns the link to one solution, enlarged, in the list of all of its size.
func LinkTo(b solver.Board) Link {
	link := Sized(len(b))
	if link.View, link.From = BoardView, b; isSample(link.Problem) {
		link.From, link.Problem.Pins = nil, b.Squares()
	}
	return link
}
