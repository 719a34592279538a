package gallery

import (
	"nqueens/app/job"
)

// An Extract is some of the list's boards, as the job that writes them out.
type Extract struct {
	Job    job.Export // without a format
	Origin string     // what the boards' source adds to a file's name
	Number uint64     // of the first board, or 0 if that is not known
	Ready  bool       // it is known by now which boards these are
}

// SelectedBoard returns the extract of the selected board alone.
func (g *State) SelectedBoard() Extract { return g.extract(g.run.clip(g.selected, g.selected+1)) }

// PageShown returns the extract of the page.
func (g *State) PageShown() Extract { return g.extract(g.page()) }

func (g *State) extract(from, to int64) (e Extract) {
	e.Job, e.Origin = g.source().export(from)
	e.Job.Count = uint64(max(0, to-from))
	e.Ready = from >= to || g.run.at(from) != nil // the job finds the rest from the first board
	if g.run.numbered {
		e.Number = uint64(from + 1)
	}
	return e
}

// WholeList returns the extract of all the boards. It is ready once they are counted.
func (g *State) WholeList() (e Extract) {
	e.Job = job.Export{Problem: g.session.Problem(), Seed: g.keys.Seed}
	e.Job.Count, e.Ready = g.length()
	return e
}

// Endless reports whether the list is a sample that goes on for ever.
func (g *State) Endless() bool {
	_, kind := g.source().extent()
	return kind == endless
}
