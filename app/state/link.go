package state

import (
	"nqueens/app/internal/model"
	"nqueens/app/internal/model/core"
	"nqueens/app/internal/model/gallery"
	"nqueens/app/internal/model/learn"
	"nqueens/app/internal/model/place"
	"nqueens/app/internal/model/play"
	"nqueens/app/job"
	"nqueens/internal/puzzle"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// A Link is everything that the URL's fragment says, with a field for each view's keys. docs/app.md lists them.
type Link struct {
	View    View
	Problem solver.Problem
	At      uint64       // the selected board by number; 0 is the first
	From    solver.Board // the selected board, while its number is not known or would take a long count
	Seed    uint64
	Moment  job.Moment
	NoHints bool
	Search  string // which one Learn plays; empty for the textbook one
	Code    string // the language of its program; empty for pseudocode
	Level   string // of the puzzle to make; empty for medium
	Marks   puzzle.Marks

	Language string // its code; empty for the browser's
	Theme    string // "light" or "dark"; empty for the system's
	Embedded bool   // one view alone, in another page's frame
}

// Sized returns the link to the plain gallery of size n.
func Sized(n int) Link { return flat(core.Sized(n)) }

// LinkTo returns the link to one solution, enlarged, in the list of all of its size.
func LinkTo(b solver.Board) Link {
	link := flat(gallery.LinkTo(b))
	if link.Problem.Ordered() {
		link.From = b // also if it is no solution, which reading the link would refuse
	}
	return link
}

// PlaceLink returns the link that opens a position in Place.
func PlaceLink(p notation.Position) Link { return flat(place.LinkTo(p)) }

// ParseLink reads a fragment. With an error about the first bad value, it still
// returns the nearest sensible link. Unknown keys are ignored.
func ParseLink(fragment string) (Link, error) {
	blank := model.New(core.Host{SetLink: func(string, bool) {}}, "")
	link, err := blank.Parse(fragment)
	return withKeys(link, core.ReaderOf(fragment)), err
}

// In returns the link to the same problem in another view.
func (l Link) In(view View) Link {
	l.View = view
	if (view == PlaceView || view == PlayView) && core.Filtered(l.Problem) {
		l.Problem = core.Unfiltered(l.Problem)
		l.At = 0
		l.From = nil
	}
	return l
}

// String returns the fragment with its "#", leaving out defaults.
func (l Link) String() string { return l.keyed().String() }

// keyed returns the link as the model has it.
func (l Link) keyed() core.Link {
	link := core.Link{View: l.View, Problem: l.Problem, Look: l.look()}
	link = gallery.Keys{Seed: l.Seed, At: l.At, From: l.From}.AddTo(link)
	link = play.Keys{Level: l.Level, Marks: l.Marks}.AddTo(link)
	link = place.Keys{NoHints: l.NoHints}.AddTo(link)
	return learn.Keys{Search: l.Search, Code: l.Code, Seed: l.Seed, Moment: l.Moment}.AddTo(link)
}

// flat is the reverse of keyed.
func flat(link core.Link) Link { return withKeys(link, core.NewReader(link.Keys)) }

// withKeys is flat with the views' keys taken from a reader.
func withKeys(link core.Link, r *core.Reader) Link {
	list := gallery.ReadKeys(r, link.Problem)
	game := play.ReadKeys(r, link)
	lesson := learn.ReadKeys(r)
	return Link{
		View: link.View, Problem: link.Problem,
		At: list.At, From: list.From, Seed: list.Seed,
		Level: game.Level, Marks: game.Marks,
		NoHints: place.ReadKeys(r).NoHints,
		Search:  lesson.Search, Code: lesson.Code, Moment: lesson.Moment,
	}.withLook(link.Look)
}

func (l Link) look() core.Look {
	return core.Look{Language: l.Language, Theme: l.Theme, Embedded: l.Embedded}
}

func (l Link) withLook(look core.Look) Link {
	l.Language = look.Language
	l.Theme = look.Theme
	l.Embedded = look.Embedded
	return l
}
