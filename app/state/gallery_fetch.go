package state

import (
	"fmt"

	"nqueens/app/job"
	"nqueens/internal/human"
	"nqueens/solver"
)

// fetch gets the boards of the page, and after that those of the pages around it.
func (s *Session) fetch() (changed bool) {
	const ahead, behind, kept, walkingDistance = 2, 1, 4, 20
	r, p := &s.gallery.run, s.link.Problem
	size := pageSizeOf(p)
	from, to := r.clip(s.page())
	if from >= to {
		return false
	}
	gap := max(r.start-to, from-r.stop())
	if r.numbered && (len(r.boards) == 0 || gap > walkingDistance*size || isSample(p) && (from < r.start || gap > 0)) {
		return s.jump(from, to)
	}
	r.keep(from-kept*size, to+kept*size)
	first, last := r.clip(from-behind*size, to+ahead*size)
	switch {
	case r.start > from:
		return s.extend(solver.Backward, r.start-from)
	case r.stop() < to:
		return s.extend(solver.Forward, to-r.stop())
	case r.stop() < last:
		return s.extend(solver.Forward, min(size, last-r.stop()))
	case r.start > first && !isSample(p):
		return s.extend(solver.Backward, r.start-first)
	}
	return false
}

func (s *Session) extend(direction solver.Direction, count int64) (changed bool) {
	g, r, p := &s.gallery, &s.gallery.run, s.link.Problem
	var j job.Job[job.Listed] = r.onward(p, direction, count)
	if isSample(p) {
		j = job.Sample{Problem: p, Seed: s.link.Seed, First: uint64(r.stop()), Count: int(count)}
	}
	listed, done := s.list(j)
	switch {
	case !done:
	case direction == solver.Forward:
		r.append(listed)
	default:
		if r.prepend(listed.Boards); listed.End {
			g.renumber(-r.start)
		}
	}
	return done
}

func (s *Session) list(j job.Job[job.Listed]) (listed job.Listed, done bool) {
	a := ask(s, j)
	s.gallery.placed = a.result.Placed
	return a.result, a.done
}

// jump starts a new run at a page, by the cheapest way there.
func (s *Session) jump(from, to int64) (changed bool) {
	g, r, p, count := &s.gallery, &s.gallery.run, s.link.Problem, int(to-from)
	prefixes, indexed := s.tallyOf(p, solver.Prefixes)
	inPrint, isPublished := publishedTotal(p)
	var j job.Job[job.Listed]
	backward := false
	switch {
	case isSample(p):
		j = job.Sample{Problem: p, Seed: s.link.Seed, First: uint64(from), Count: count}
	case indexed && from > 0:
		j = job.Jump{Problem: p, Prefixes: prefixes, Number: uint64(from + 1), Count: count}
	case r.ended && r.end-to < min(from, job.Near):
		j, backward = job.List{Problem: p, Direction: solver.Backward, Skip: uint64(r.end - to), Count: count}, true
	case from < job.Near:
		j = job.List{Problem: p, Skip: uint64(from), Count: count}
	case isPublished && uint64(from) >= inPrint && !s.mayCount(p):
		return s.turnBack(fmt.Errorf("there is no board %s: the published total is %s", human.Number(uint64(g.selected+1)), human.Number(inPrint)))
	case countable(p):
		g.needsIndex = true
		return false
	default:
		return s.turnBack(fmt.Errorf("above n=%d only the first %s boards can be reached by number", maxCount, human.Number(job.Near)))
	}
	listed, done := s.list(j)
	switch {
	case !done:
	case backward:
		r.boards, r.start = nil, to
		r.prepend(listed.Boards)
	case listed.End && len(listed.Boards) == 0:
		r.boards, r.ended, r.end = nil, true, int64(listed.Skipped)
	default:
		r.boards, r.start = nil, from
		r.append(listed)
	}
	return done
}

// turnBack gives up on a number, and returns to the boards at hand.
func (s *Session) turnBack(why error) (changed bool) {
	s.complain(why)
	s.gallery.selected, s.gallery.aim = s.gallery.run.start, aimNone
	return true
}

// locate numbers a run that began at a board.
func (s *Session) locate() (changed bool) {
	g, r := &s.gallery, &s.gallery.run
	if r.numbered || r.ended || len(r.boards) == 0 {
		return false
	}
	if _, held := r.find(g.landmark); !held || g.landmark == nil {
		g.landmark = r.boards[len(r.boards)/2]
	}
	position, _ := r.find(g.landmark)
	at, needsIndex := s.locateBoard(s.link.Problem, g.landmark)
	switch {
	case at.Number > 0:
		g.renumber(int64(at.Number) - 1 - position)
	case at.FromEnd > 0:
		r.ended, r.end = true, position+int64(at.FromEnd)
	default:
		g.needsIndex = needsIndex
		return false
	}
	return true
}

// locateBoard finds where a solution stands, or says that this takes an index.
func (s *Session) locateBoard(p solver.Problem, b solver.Board) (at job.Located, needsIndex bool) {
	prefixes, indexed := s.tallyOf(p, solver.Prefixes)
	a := ask(s, job.Locate{Problem: p, Prefixes: prefixes, Board: b})
	return a.result, a.done && !indexed && a.result.Number == 0
}
