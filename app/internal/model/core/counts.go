package core

import (
	"maps"
	"slices"
	"time"

	"nqueens/app/job"
	"nqueens/internal/text"
	"nqueens/solver"
)

// Limits on counting in the page, by effort.
const (
	InstantCount = 12 // takes a few milliseconds
	teamCount    = 14 // the least that is worth starting more workers for
	QuickIndex   = 15 // is indexed sooner than it is swept
	AutoCount    = 17 // starts by itself
	MaxCount     = 22 // on request
)

// Effort returns the size of the empty board that takes about as long to count as p.
func Effort(p solver.Problem) int {
	switch p.Symmetry {
	case solver.HalfTurn:
		return min(p.N-6, p.N/2+6)
	case solver.QuarterTurn:
		return p.N/2 - 5
	}
	return p.OpenRows()
}

// Counts runs one count at a time, on all cores, and keeps them all for the visit.
type Counts struct {
	session  *Session
	all      map[string]*count
	wishes   []wish
	active   *count
	consent  map[string]bool // by problem: the user started (true) or cancelled (false) its counts
	lastTick time.Time
}

// A wish is a count that a view lacks.
type wish struct {
	job     job.Piece
	allowed bool // otherwise it is offered to the user
}

func newCounts(s *Session) *Counts {
	return &Counts{session: s, all: map[string]*count{}, consent: map[string]bool{}}
}

// find returns a count if it was ever started.
func (cs *Counts) find(p solver.Problem, question solver.Question) *count {
	return cs.all[Identity(job.Piece{Problem: p, Question: question})]
}

// Tally returns the result of a count if it is complete.
func (cs *Counts) Tally(p solver.Problem, question solver.Question) (solver.Tally, bool) {
	if c := cs.find(p, question); c.complete() {
		return c.tally, true
	}
	return solver.Tally{}, false
}

// Countable reports whether the page would count p at all.
func Countable(p solver.Problem) bool { return Effort(p) <= MaxCount }

// Allowed reports whether counts of p may run now.
func (cs *Counts) Allowed(p solver.Problem) bool {
	started, chosen := cs.consent[Identity(p)]
	return Countable(p) && cs.session.failure == nil && (started || !chosen && Effort(p) <= AutoCount)
}

// Want says that a view needs a count of p. Unique shares its total with all solutions.
func (cs *Counts) Want(p solver.Problem, question solver.Question) {
	w := wish{job.Piece{Problem: p, Question: question}, cs.Allowed(p)}
	if question == solver.Total || question == solver.Symmetric {
		w.job.Problem.Unique = false
	}
	if Countable(p) && !cs.all[Identity(w.job)].complete() {
		cs.wishes = append(cs.wishes, w)
	}
}

func (cs *Counts) forgetWishes() { cs.wishes = nil }

// rank orders wishes. An index is what boards wait for. Counting the squares
// gives the total too, but where that takes a while the total goes first.
func (w wish) rank() int {
	if w.job.Question == solver.Squares && Effort(w.job.Problem) <= InstantCount {
		return -1
	}
	return slices.Index([]solver.Question{solver.Prefixes, solver.Total, solver.Symmetric, solver.Squares}, w.job.Question)
}

func (cs *Counts) mostUrgent(allowed bool) (best wish, found bool) {
	for _, w := range cs.wishes {
		if w.allowed == allowed && (!found || w.rank() < best.rank()) {
			best, found = w, true
		}
	}
	return best, found
}

func (cs *Counts) runMostUrgent() {
	var wanted *count
	if w, found := cs.mostUrgent(true); found && cs.session.host.Workers != nil {
		wanted = cs.findOrAdd(w.job)
	}
	if wanted == cs.active {
		return
	}
	if cs.active != nil {
		cs.active.pause()
		cs.remarkOnPause(cs.active)
	}
	if cs.active = wanted; wanted != nil {
		wanted.since = time.Now()
		cs.feed(wanted)
	}
}

// remarkOnPause speaks up if the user has left a count that they asked for.
func (cs *Counts) remarkOnPause(c *count) {
	if p := c.job.Problem; !c.complete() && Effort(p) > AutoCount && cs.Allowed(p) {
		cs.session.remark = func(w *text.Catalogue) string { return w.Total.Paused.Fill(p.N, c.progress(w).Permille/10) }
	}
}

func (cs *Counts) findOrAdd(j job.Piece) *count {
	const most, worthKeeping = 64, time.Second / 4
	if c := cs.all[Identity(j)]; c != nil {
		return c
	}
	if len(cs.all) >= most { // every move in Place makes one
		maps.DeleteFunc(cs.all, func(_ string, c *count) bool {
			return c.spent < worthKeeping && c.job.Problem.Constrained() && Identity(c.job.Problem) != Identity(j.Problem)
		})
	}
	cs.all[Identity(j)] = &count{job: j, done: map[int]bool{}, running: map[int]func(){}}
	return cs.all[Identity(j)]
}

// feed keeps two pieces with each worker, so that none waits for the page.
func (cs *Counts) feed(c *count) {
	workers := cs.session.host.Workers
	background, most := Effort(c.job.Problem) >= teamCount, 2
	if background {
		most *= workers.Team()
	}
	for piece := 0; len(c.running) < most && (c.pieces == 0 || piece < c.pieces); piece++ {
		if c.done[piece] || c.running[piece] != nil {
			continue
		}
		j := c.job
		j.Piece = piece
		c.running[piece] = workers.Run(job.Request(j), background, func(m job.Message) { cs.receive(c, piece, m) })
	}
}

func (cs *Counts) receive(c *count, piece int, m job.Message) {
	const ticksEvery = 250 * time.Millisecond
	delete(c.running, piece)
	if m.Status == job.Failed {
		cs.session.fail(m)
	} else {
		c.add(piece, job.Decode[job.Counted](m.Body))
	}
	if c.complete() || cs.session.failure != nil {
		cs.session.Sync()
	} else {
		cs.feed(c)
		if time.Since(cs.lastTick) < ticksEvery {
			return
		}
	}
	cs.lastTick = time.Now()
	cs.session.host.Changed()
}

// Count starts or resumes the counts of the problem shown.
func (s *Session) Count() { s.Act(false, func() { s.Counts.Consent(s.link.Problem, true) }) }

// CancelCount stops them. What was counted is kept.
func (s *Session) CancelCount() {
	s.Act(false, func() { s.Counts.Consent(s.link.Problem, false) })
}

// Consent notes that the user has started or cancelled the counts of p.
func (cs *Counts) Consent(p solver.Problem, started bool) { cs.consent[Identity(p)] = started }
