package state

import (
	"fmt"
	"strings"
	"time"

	"nqueens/internal/human"
	"nqueens/internal/published"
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
	Value   uint64
	Source  Source // empty while there is no whole total
	Noun    string
	Classes string // how the unique solutions make up all of them
	Note    string // how long the count took, and whether it agrees with the published total

	Running  bool
	Progress Progress
	Offer    string // the label of a button that starts or resumes counting
}

// syncTotal asks for the total. Unique shares the count of all solutions.
func (s *Session) syncTotal() {
	p := s.link.Problem
	if _, _, known := s.computed(); known || !s.mayCount(p) {
		return
	}
	all := p
	all.Unique = false
	if _, _, counted := s.countOf(all); !counted {
		s.needSurvey(all, solver.Total)
	} else {
		s.needSurvey(all, solver.Symmetric)
	}
}

// countOf returns the tally of any complete survey that counted p.
func (s *Session) countOf(p solver.Problem) (t solver.Tally, took time.Duration, known bool) {
	for _, question := range []solver.Question{solver.Total, solver.Prefixes, solver.Squares} {
		if v := s.surveyOf(p, question); v.complete() {
			return v.tally, v.spent, true
		}
	}
	return t, 0, false
}

// computed returns the tally of the problem shown, with its symmetric counts if it is Unique.
func (s *Session) computed() (t solver.Tally, took time.Duration, known bool) {
	p := s.link.Problem
	if t, took, known = s.countOf(p); known || !p.Unique {
		return t, took, known
	}
	p.Unique = false
	t, took, known = s.countOf(p)
	symmetric := s.surveyOf(p, solver.Symmetric)
	if !known || !symmetric.complete() {
		return solver.Tally{}, 0, false
	}
	t.Add(symmetric.tally)
	return t, took + symmetric.spent, true
}

// length returns how many boards the list has, if a count or the list itself has shown that.
func (s *Session) length() (uint64, bool) {
	switch t, _, known := s.computed(); {
	case known && s.link.Problem.Unique:
		return t.Unique(), true
	case known:
		return t.Solutions, true
	}
	r := &s.gallery.run
	return uint64(r.end), r.numbered && r.ended
}

func publishedTotal(p solver.Problem) (uint64, bool) {
	switch {
	case p.Constrained():
		return 0, false
	case p.Unique:
		return published.Unique(p.N)
	}
	return published.Total(p.N)
}

// Total describes the total of the problem shown.
func (s *Session) Total() Total {
	p := s.link.Problem
	t := Total{Noun: "solution", Running: s.surveys.active != nil, Offer: s.countOffer()}
	if p.Unique {
		t.Noun = "unique solution"
	} else if p.Constrained() {
		t.Noun = "completion"
	}
	if t.Running {
		t.Progress = s.surveys.active.progress()
	}
	inPrint, isPublished := publishedTotal(p)
	if value, known := s.length(); known {
		t.Value, t.Source = value, Computed
	} else if isPublished && !t.Running {
		t.Value, t.Source = inPrint, Published
	}
	if tally, took, known := s.computed(); known {
		t.Note = describeCount(took, isPublished, inPrint, t.Value)
		if p.Unique {
			t.Classes = describeClasses(tally)
		}
	}
	return t
}

// countOffer is empty unless the view lacks a count that the user could start.
func (s *Session) countOffer() string {
	p := s.link.Problem
	_, known := s.length()
	if !countable(p) || s.mayCount(p) || known && !s.gallery.needsIndex && !s.lacksSquareCounts() {
		return ""
	}
	all := p
	all.Unique = false
	for _, v := range []*survey{s.surveyOf(p, solver.Prefixes), s.surveyOf(all, solver.Total), s.surveyOf(p, solver.Squares)} {
		if v != nil && !v.complete() {
			return fmt.Sprintf("Resume from %d%%", v.progress().Permille/10)
		}
	}
	return "Count"
}

func describeCount(took time.Duration, isPublished bool, inPrint, value uint64) string {
	note := "Counted"
	if took > 0 {
		note += " in " + human.Duration(took)
	}
	switch {
	case !isPublished:
		return note
	case inPrint == value:
		return note + "; agrees with the published total"
	}
	return note + "; DIFFERS from the published " + human.Number(inPrint)
}

func describeClasses(t solver.Tally) string {
	var terms []string
	for _, size := range []int{8, 4, 2, 1} {
		if classes := t.Classes(size); classes > 0 {
			terms = append(terms, fmt.Sprintf("%s × %d", human.Number(classes), size))
		}
	}
	if terms == nil {
		return ""
	}
	return human.Number(t.Solutions) + " = " + strings.Join(terms, " + ")
}
