package gallery

import (
	"nqueens/app/internal/model/core"
	"nqueens/app/job"
	"nqueens/internal/text"
	"nqueens/solver"
)

// numbered is the list in order, at a place whose number is known.
type numbered struct{ ordered }

func (n numbered) fetch() (changed bool) {
	const walkingDistance = 20 * PageSize
	from, to := n.page()
	if len(n.run.boards) == 0 || max(n.run.start-to, from-n.run.stop()) > walkingDistance {
		return n.jump(from, to)
	}
	return n.walk()
}

// address adds the board where the number alone would not bring it back.
func (n numbered) address(position int64) (at address, known bool) {
	if at.number = uint64(position + 1); takesLongCount(n.session.Problem(), at.number) {
		at.board = n.run.at(position)
	}
	return at, true
}

// takesLongCount reports whether a new visit could not go to a number by itself.
func takesLongCount(p solver.Problem, number uint64) bool {
	return p.Ordered() && number > job.Near && core.Effort(p) > core.AutoCount
}

// jump starts a new run at a page, by the cheapest way there.
func (n numbered) jump(from, to int64) (changed bool) {
	r, p, count, number := &n.run, n.session.Problem(), int(to-from), uint64(n.selected+1)
	prefixes, indexed := n.session.Counts.Tally(p, solver.Prefixes)
	inPrint, isPublished := publishedTotal(p)
	var j job.Job[job.Listed]
	backward := false
	switch {
	case indexed && from > 0:
		j = job.Jump{Problem: p, Prefixes: prefixes, Number: uint64(from + 1), Count: count}
	case r.ended && r.end-to < min(from, job.Near):
		j, backward = job.List{Problem: p, Direction: solver.Backward, Skip: uint64(r.end - to), Count: count}, true
	case from < job.Near:
		j = job.List{Problem: p, Skip: uint64(from), Count: count}
	case isPublished && uint64(from) >= inPrint && !n.session.Counts.Allowed(p):
		return n.turnBack(func(w *text.Catalogue) string { return w.Input.PastPublished.Fill(number, inPrint) })
	case core.Countable(p):
		n.needsIndex = true
		return false
	default:
		return n.turnBack(outOfReach)
	}
	listed, done := n.askForBoards(j)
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
func (n numbered) turnBack(why text.Phrase) (changed bool) {
	n.session.Complain(why)
	if n.selected, n.aim = n.origin, aimNone; n.run.at(n.origin) == nil {
		n.selected = n.run.start
	}
	return true
}
