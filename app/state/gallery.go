package state

import (
	"context"
	"fmt"
	"math/rand/v2"

	"nqueens/app/job"
	"nqueens/internal/human"
	"nqueens/solver"
)

// PageSize is fixed, so that links are stable.
const PageSize = 24

// gallery is where the user is in the list, and the boards around there.
type gallery struct {
	run        run
	selected   int64 // a position in the run, whose board may not be here yet
	aim        aim
	seed       uint64       // for aimRandom
	landmark   solver.Board // the board whose number is being looked for
	needsIndex bool
	placed     uint64 // by the search that the page is waiting for
}

// An aim is a destination whose position is not settled yet.
type aim int

const (
	aimNone   aim = iota
	aimNumber     // the user named the number, so one past the end gets a message
	aimLast
	aimRandom
)

func isSample(p solver.Problem) bool { return p.N > solver.MaxList }

func pageSizeOf(p solver.Problem) int64 {
	if p.N > job.MaxDrawn {
		return 1
	}
	return PageSize
}

// page returns the range of positions shown.
func (s *Session) page() (from, to int64) {
	size, at := pageSizeOf(s.link.Problem), s.gallery.selected
	from = at - (at%size+size)%size
	return from, from + size
}

// seedOpening solves the default problem on the spot, in well under a
// millisecond. So it can be prerendered, and stays up while the worker loads.
func (s *Session) seedOpening() {
	r := &s.gallery.run
	for b, err := range s.link.Problem.Solutions(context.Background()) {
		s.complain(err)
		r.boards = append(r.boards, b)
	}
	r.numbered, r.ended, r.end = true, true, r.stop()
	v := s.surveys.add(job.Piece{Problem: s.link.Problem})
	v.tally.Solutions, v.pieces, v.done[0] = uint64(r.end), 1, true
}

func (g *gallery) aimAt(link Link) {
	if link.From == nil {
		g.aimAtNumber(max(1, link.At))
		return
	}
	position, found := g.run.find(link.From)
	if !found {
		g.run, position = run{boards: []solver.Board{link.From}}, 0
	}
	g.selected, g.aim = position, aimNone
}

func (g *gallery) aimAtNumber(number uint64) {
	if !g.run.numbered {
		g.run = run{numbered: true}
	}
	g.selected, g.aim = int64(number)-1, aimNumber
}

// renumber shifts all positions, so that they stand for numbers.
func (g *gallery) renumber(shift int64) {
	g.run.start, g.run.end, g.selected = g.run.start+shift, g.run.end+shift, g.selected+shift
	g.run.numbered = true
}

func (s *Session) syncGallery() {
	g := &s.gallery
	for {
		g.needsIndex, g.placed = false, 0
		if s.settle(); !s.pickRandom() && !s.fetch() && !s.locate() {
			break
		}
	}
	if g.needsIndex && s.mayCount(s.link.Problem) {
		s.needSurvey(s.link.Problem, solver.Prefixes)
	}
	s.syncTotal()
	switch number := uint64(g.selected + 1); {
	case g.run.numbered && (number <= job.Near || countable(s.link.Problem) || isSample(s.link.Problem)):
		s.link.At, s.link.From = number, nil
	case g.run.at(g.selected) != nil:
		s.link.At, s.link.From = 0, g.run.at(g.selected)
	}
}

// settle applies what is known of the list's length to the run and the selection.
func (s *Session) settle() {
	g, r := &s.gallery, &s.gallery.run
	if length, known := s.length(); known && (!isSample(s.link.Problem) || length == 0) {
		if !r.numbered && r.ended {
			g.renumber(int64(length) - r.end)
		}
		if r.numbered {
			r.ended, r.end = true, int64(length)
		}
	}
	if r.ended && (g.selected >= r.end || g.aim == aimLast && r.numbered) {
		if g.aim == aimNumber && g.selected > 0 {
			s.complain(fmt.Errorf("there is no board %s: this list has %s", human.Number(uint64(g.selected+1)), human.Number(uint64(r.end))))
		}
		if g.selected = r.end - 1; g.aim == aimLast {
			g.selected, _ = s.page()
		}
		g.aim = aimNone
	}
	if r.numbered {
		g.selected = max(0, g.selected)
	}
}

// pickRandom draws a number where the list can be indexed, which is uniform.
// Elsewhere a random search finds a board.
func (s *Session) pickRandom() (changed bool) {
	g, p := &s.gallery, s.link.Problem
	if g.aim != aimRandom {
		return false
	}
	if length, known := s.length(); known {
		g.aimAtNumber(1 + rand.Uint64N(max(1, length)))
		return true
	}
	if p.OpenRows() <= autoCount && s.mayCount(p) {
		return false
	}
	a := ask(s, job.Sample{Problem: p, Seed: g.seed, Count: 1})
	if a.done {
		if g.aim = aimNone; len(a.result.Boards) > 0 {
			g.aimAt(Link{From: a.result.Boards[0]})
		}
	}
	return a.done
}
