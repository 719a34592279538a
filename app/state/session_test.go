package state

import (
	"slices"
	"strings"
	"testing"

	"nqueens/app/job"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// The views' own tests are in app/internal/model. The default list needs no worker.
func TestASessionJoinsTheViews(t *testing.T) {
	var history []string
	s := New(Host{SetLink: func(fragment string, _ bool) { history = append(history, fragment) }}, "#theme=dark")
	s.Flip(1)
	if link := s.Link(); link.At != 25 || link.Theme != "dark" || s.Gallery().Current().Number != 25 {
		t.Errorf("after a flip: %+v", link)
	}
	s.ShowView(CheckView)
	s.ShowView(BoardView)
	s.SetUnique(true)
	s.Go(PlaceLink(notation.Position{N: 5, Queens: []solver.Square{{}}}))
	s.SetHints(false)
	s.Go(Link{View: LearnView, Problem: solver.Problem{N: 6}, Search: "conflicts", Seed: 3, Moment: job.Moment{Step: 2}})
	want := []string{
		"#at=25&theme=dark", "#view=check&at=25&theme=dark", "#view=board&at=25&theme=dark", "#view=board&unique=1&theme=dark",
		"#n=5&view=place&pin=a5&theme=dark", "#n=5&view=place&pin=a5&hints=0&theme=dark", "#n=6&view=learn&seed=3&search=conflicts&step=2&theme=dark",
	}
	if !slices.Equal(history, want) {
		t.Errorf("got %q", history)
	}
	if tab := s.Tab(PlaceView); !tab.NoHints || tab.Problem.N != 6 {
		t.Errorf("Place's tab: %+v", tab)
	}
	if link := s.Localized(LinkTo(solver.Board{1, 3, 0, 2})).String(); link != "#n=4&view=board&from=1,3,0,2&theme=dark" {
		t.Errorf("the link to a board: %s", link)
	}
}

func TestAdmitRefusesALargeFile(t *testing.T) {
	s := New(Host{SetLink: func(string, bool) {}}, "")
	if !s.Admit("small.txt", 10) || s.Admit("large.txt", 40<<20) {
		t.Error("the limit is 32 MiB")
	}
	if message, _ := s.Alert(); !strings.Contains(message, "large.txt") {
		t.Errorf("the message is %q", message)
	}
}
