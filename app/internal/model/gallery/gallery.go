// Package gallery is the state of the list of solutions: where the user is in
// it, the boards around there, and what is known of its length.
package gallery

import (
	"context"

	"nqueens/app/internal/model/core"
	"nqueens/app/job"
	"nqueens/internal/text"
	"nqueens/solver"
)

// PageSize is fixed, so that links are stable.
const PageSize = 24

// State is the gallery's part of the page.
type State struct {
	session *core.Session
	keys    Keys
	entered bool // it has shown a link
	moves   int  // how often the selection has been put somewhere

	list
}

// A list is what is known of one problem's boards. Another problem or sample starts a new one.
type list struct {
	run        run
	selected   int64 // a position in the run, whose board may not be here yet
	aim        aim
	origin     int64        // the position that aimNumber set out from
	seed       uint64       // for aimRandom
	landmark   solver.Board // the board whose number is being looked for
	needsIndex bool
	placed     uint64 // by the search that the page is waiting for

	few        uint64    // the length of a sample that has an end
	enlargedIn core.View // where the board was picked

	overview overview
	slid     slid
}

// An aim is a destination whose position is not known yet.
type aim int

const (
	aimNone   aim = iota
	aimNumber     // the user named the number, so one past the end gets a message
	aimLast
	aimRandom
	aimSlider
)

func pageSizeOf(p solver.Problem) int64 {
	if p.N > job.MaxDrawn {
		return 1
	}
	return PageSize
}

// pageStart returns the position at which the page shown begins.
func (g *State) pageStart() int64 {
	size := pageSizeOf(g.session.Problem())
	return g.selected - (g.selected%size+size)%size
}

// page returns the range of positions shown.
func (g *State) page() (from, to int64) {
	return g.run.clip(g.pageStart(), g.pageStart()+pageSizeOf(g.session.Problem()))
}

// New solves the default problem on the spot, in well under a
// millisecond. So it can be prerendered, and stays up while the worker loads.
func New(s *core.Session) *State {
	g := &State{session: s, keys: Keys{Seed: core.DefaultSeed}}
	r := &g.run
	for b, err := range s.Problem().Solutions(context.Background()) {
		s.Complain(err)
		r.boards = append(r.boards, b)
	}
	r.numbered, r.ended, r.end = true, true, r.stop()
	s.Counts.Know(s.Problem(), uint64(r.end))
	return g
}

// Moves changes whenever the selected board should be brought into view.
func (g *State) Moves() int { return g.moves }

// roaming reports whether the destination has yet to be turned into a board or a number.
func (g *State) roaming() bool { return g.aim == aimRandom || g.aim == aimSlider }

// KnowEmpty takes another search's word that the list has no boards.
func (g *State) KnowEmpty() {
	g.list = list{run: run{numbered: true, ended: true}}
}

// Awaiting reports whether the view lacks something that usually comes in an instant.
func (g *State) Awaiting() bool {
	return g.session.Counts.Running() && core.Effort(g.session.Problem()) <= core.InstantCount || g.status() == Searching
}

func (g *State) aimAt(keys Keys) {
	if keys.From == nil {
		g.aimAtNumber(max(1, keys.At))
		return
	}
	position, found := g.run.find(keys.From)
	if !found {
		position = int64(max(1, keys.At)) - 1
		g.run = run{boards: []solver.Board{keys.From}, start: position, claimed: keys.At > 0}
	}
	g.selected, g.aim = position, aimNone
}

func (g *State) aimAtNumber(number uint64) {
	if !g.run.numbered {
		g.run, g.selected = run{numbered: true}, 0
	}
	g.origin, g.selected, g.aim = g.selected, int64(number)-1, aimNumber
}

func (g *State) aimAtLast() {
	if _, known := g.length(); known {
		g.aimAtNumber(1)
	} else {
		g.run, g.selected = run{start: PageSize, ended: true, end: PageSize}, 0
	}
	g.aim = aimLast
}

// renumber shifts all positions, so that they stand for numbers.
func (g *State) renumber(shift int64) {
	g.run.start, g.run.end, g.selected = g.run.start+shift, g.run.end+shift, g.selected+shift
	g.run.numbered = true
}

// Sync asks for the jobs that the view needs now, and takes in their answers.
func (g *State) Sync() {
	selected, roaming, sliding := g.selected, g.roaming(), g.aim == aimSlider
	for changed := true; changed; {
		changed = g.advance()
	}
	if g.selected != selected || roaming && !g.roaming() {
		g.moves++
	}
	if sliding && !g.roaming() {
		g.slid.moves = g.moves
	}
	g.wantOverview()
	if g.needsIndex {
		g.session.Counts.Want(g.session.Problem(), solver.Prefixes)
	}
	if _, known := g.length(); !known || g.session.Counts.Allowed(g.session.Problem()) {
		g.session.Counts.WantTotal(g.session.Problem())
	}
}

// advance takes in one answer, or asks for the next.
func (g *State) advance() (changed bool) {
	g.needsIndex, g.placed = false, 0
	g.applyLength()
	if g.roaming() {
		return g.roam()
	}
	if from, to := g.page(); from >= to {
		return false
	}
	return g.source().fetch()
}

// applyLength fits the run and the selection to what is known of the list's length.
func (g *State) applyLength() {
	r := &g.run
	if length, kind := g.source().extent(); kind != unknownLength {
		if !r.numbered && r.ended {
			g.renumber(int64(length) - r.end)
		}
		if r.numbered {
			r.ended, r.end = true, int64(length)
		}
	}
	if r.ended && (g.selected >= r.end || g.aim == aimLast && r.numbered) {
		if g.aim == aimNumber && g.selected > 0 {
			number, length := uint64(g.selected+1), uint64(r.end)
			g.session.Complain(text.Phrase(func(w *text.Catalogue) string { return w.Input.PastTheEnd.Fill(number, length) }))
		}
		if g.selected = r.end - 1; g.aim == aimLast {
			g.selected = g.pageStart()
		}
		g.aim = aimNone
	}
	if r.numbered {
		g.selected = max(0, g.selected)
	}
}
