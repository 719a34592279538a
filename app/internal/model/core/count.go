package core

import (
	"time"

	"nqueens/app/job"
	"nqueens/internal/text"
	"nqueens/solver"
)

// A count is the pieces of one survey that are done or under way. An interrupted
// one resumes with those it lacks.
type count struct {
	job     job.Piece
	tally   solver.Tally
	pieces  int // 0 until the first reply
	done    map[int]bool
	running map[int]func() // how to cancel each
	spent   time.Duration
	since   time.Time // up to when spent is reckoned
}

func (c *count) complete() bool { return c != nil && c.pieces > 0 && len(c.done) == c.pieces }

func (c *count) add(piece int, counted job.Counted) {
	if c.pieces = counted.Pieces; piece < c.pieces {
		c.tally.Add(counted.Tally)
		c.done[piece] = true
	}
	c.spent, c.since = c.spent+time.Since(c.since), time.Now()
}

func (c *count) pause() {
	for _, cancel := range c.running {
		cancel()
	}
	clear(c.running)
}

// Progress is how far a count has come.
type Progress struct {
	Label    string
	Permille int
	Left     time.Duration // 0 until there is enough to go by
}

func (c *count) progress(w *text.Catalogue) Progress {
	p := Progress{Label: w.Total.Counting}
	switch c.job.Question {
	case solver.Prefixes:
		if Effort(c.job.Problem) <= AutoCount { // otherwise it is the count itself
			p.Label = w.Total.Indexing
		}
	case solver.Squares:
		p.Label = w.Total.CountingSquares
	}
	if done := len(c.done); done > 0 {
		p.Permille = 1000 * done / c.pieces
		if c.spent > time.Second/3 {
			p.Left = (c.spent * time.Duration(c.pieces-done) / time.Duration(done)).Truncate(time.Second) + time.Second
		}
	}
	return p
}

// Total returns the tally of any complete count of p, and how long that took.
func (cs *Counts) Total(p solver.Problem) (t solver.Tally, took time.Duration, known bool) {
	for _, question := range []solver.Question{solver.Total, solver.Prefixes, solver.Squares} {
		if c := cs.find(p, question); c.complete() {
			return c.tally, c.spent, true
		}
	}
	if p.Unique = !p.Unique; p.Unique {
		if c := cs.find(p, solver.Prefixes); c.complete() { // it counted all solutions on the way
			return c.tally, c.spent, true
		}
		return t, 0, false
	}
	t, took, known = cs.Total(p)
	symmetric := cs.find(p, solver.Symmetric)
	if !known || !symmetric.complete() {
		return solver.Tally{}, 0, false
	}
	t.Add(symmetric.tally)
	return t, took + symmetric.spent, true
}

// WantTotal asks for what Total lacks. A count that is long enough to need a
// go-ahead also builds the index, so that a jump needs no second one.
func (cs *Counts) WantTotal(p solver.Problem) {
	if _, _, known := cs.Total(p); known {
		return
	}
	all := p
	all.Unique = false
	switch _, _, known := cs.Total(all); {
	case known:
		cs.Want(p, solver.Symmetric)
	case Effort(p) > AutoCount && p.Ordered():
		cs.Want(p, solver.Prefixes)
	default:
		cs.Want(p, solver.Total)
	}
}

// Know takes a total that was found without a count.
func (cs *Counts) Know(p solver.Problem, total uint64) {
	c := cs.findOrAdd(job.Piece{Problem: p})
	c.tally.Solutions = total
	c.pieces = 1
	c.done[0] = true
}

// Running reports whether a count is under way.
func (cs *Counts) Running() bool { return cs.active != nil }

// Progress says how far that count has come.
func (cs *Counts) Progress() Progress { return cs.active.progress(cs.session.Words()) }

// Offer returns the label of a button that starts or resumes a count. It is
// empty unless a view lacks a count that waits for the user's go-ahead.
func (cs *Counts) Offer() string {
	w := cs.session.Words()
	lacking, found := cs.mostUrgent(false)
	if !found {
		return ""
	}
	if begun := cs.all[Identity(lacking.job)]; begun != nil {
		return w.Total.ResumeFrom.Fill(begun.progress(w).Permille / 10)
	}
	return w.Total.Count
}
