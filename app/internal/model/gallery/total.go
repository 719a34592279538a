package gallery

import (
	"fmt"
	"strings"
	"time"

	"nqueens/app/internal/model/core"
	"nqueens/internal/human"
	"nqueens/internal/published"
	"nqueens/internal/text"
	"nqueens/solver"
)

// A Source says where a total comes from.
type Source string

// The sources, as the page's data-source attribute gives them.
const (
	Computed  Source = "computed"
	Published Source = "published"
)

// Total is what there is to say about the number of solutions.
type Total struct {
	Value    uint64
	Source   Source // empty while there is no whole total
	Headline string // the value with its noun
	Noun     string
	Classes  string // how the unique solutions make up all of them
	Note     string // how long the count took, and whether it agrees with the published total

	Estimate   solver.Estimate // where there is no source; it is zero if there is none either
	Estimating bool

	Running  bool
	Progress core.Progress
	Offer    string // the label of a button that starts or resumes counting
}

// length returns how many boards the list has, if a count or the list itself has shown that.
func (g *State) length() (uint64, bool) {
	switch t, _, known := g.session.Counts.Total(g.session.Problem()); {
	case known && g.session.Problem().Unique:
		classes, _, err := g.session.Problem().Classes(t)
		return classes, err == nil
	case known:
		return t.Solutions, true
	case g.few > 0:
		return g.few, true
	}
	r := &g.run
	return uint64(r.end), r.numbered && r.ended && (g.session.Problem().Ordered() || r.end == 0)
}

// statedLength is length, or else the published total.
func (g *State) statedLength() (uint64, Source) {
	if length, known := g.length(); known {
		return length, Computed
	}
	if inPrint, isPublished := publishedTotal(g.session.Problem()); isPublished {
		return inPrint, Published
	}
	return 0, ""
}

func publishedTotal(p solver.Problem) (uint64, bool) {
	switch {
	case p.Constrained():
		return 0, false
	case p.Unique:
		return published.Unique(p.N)
	case p.Symmetry == solver.HalfTurn:
		return published.HalfTurn(p.N)
	case p.Symmetry == solver.QuarterTurn:
		return published.QuarterTurn(p.N)
	}
	return published.Total(p.N)
}

// Total describes the total of the problem shown.
func (g *State) Total() Total {
	p, w := g.session.Problem(), g.session.Words()
	t := Total{Running: g.session.Counts.Running(), Offer: g.session.Counts.Offer()}
	headline := w.Total.Solutions
	switch {
	case p.Unique:
		headline = w.Total.Unique
	case p.Symmetry != solver.NoTurn:
		headline = w.Total.Symmetric
	case p.Constrained():
		headline = w.Total.Completions
	}
	if t.Running {
		t.Progress = g.session.Counts.Progress()
	}
	inPrint, isPublished := publishedTotal(p)
	if value, source := g.statedLength(); source == Computed || !t.Running {
		t.Value, t.Source = value, source
	}
	if t.Source == "" && !t.Running {
		t.Estimate, t.Estimating = g.overview.estimate.Result, !g.overview.estimate.Done && p.N <= solver.MaxComplete && !g.session.Stopped()
	}
	t.Headline, t.Noun = headline.Fill(t.Value), strings.TrimPrefix(headline.Fill(1), "1 ")
	if tally, took, known := g.session.Counts.Total(g.session.Problem()); known {
		t.Note = describeCount(w, took, isPublished, inPrint, t.Value)
		if p.Unique {
			t.Classes = describeClasses(p, tally)
		}
	}
	return t
}

func describeCount(w *text.Catalogue, took time.Duration, isPublished bool, inPrint, value uint64) string {
	counted := w.Total.Counted
	if took > 0 {
		counted = w.Total.CountedIn.Fill(w.Duration(took))
	}
	switch {
	case !isPublished:
		return counted
	case inPrint == value:
		return w.Total.Agrees.Fill(counted)
	}
	return w.Total.Differs.Fill(counted, inPrint)
}

func describeClasses(p solver.Problem, t solver.Tally) string {
	var terms []string
	_, bySize, _ := p.Classes(t)
	for _, size := range []int{8, 4, 2, 1} {
		if classes := bySize[size]; classes > 0 {
			terms = append(terms, fmt.Sprintf("%s × %d", human.Number(classes), size))
		}
	}
	if terms == nil {
		return ""
	}
	return human.Number(t.Solutions) + " = " + strings.Join(terms, " + ")
}
