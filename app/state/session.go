// Package state is the page's model for programs outside this module: what the
// user is looking at, the actions on it, and its link. It has no DOM.
//
// It holds no logic. The page itself uses the packages under app/internal/model,
// where each view has its own; this one joins them into one type.
package state

import (
	"nqueens/app/internal/model"
	"nqueens/app/internal/model/core"
	"nqueens/app/job"
)

// A Session is the state of one visit. It has the methods of every view.
type Session struct {
	page *model.Page

	messageActions
	galleryActions
	playActions
	placeActions
	learnActions
	checkActions
	exportActions
}

// New returns a session that shows the given fragment.
func New(host Host, fragment string) *Session {
	p := model.New(core.Host{Workers: host.Workers, Changed: host.Changed, SetLink: host.SetLink, Languages: host.Languages}, fragment)
	return &Session{
		page:           p,
		messageActions: p.Session,
		galleryActions: p.Gallery,
		playActions:    p.Play,
		placeActions:   p.Place,
		learnActions:   p.Learn,
		checkActions:   p.Check,
		exportActions:  p.Export,
	}
}

// Workers run jobs. Replies must arrive on the session's thread, and never during Run.
type Workers interface {
	Run(request []byte, background bool, reply func(job.Message)) (cancel func())
	Team() int
}

// A Host is the page around a session.
type Host struct {
	Workers   Workers                          // nil when prerendering
	Changed   func()                           // something changed that no action caused
	SetLink   func(fragment string, push bool) // push adds to the history, instead of replacing
	Languages []string                         // those that the browser asks for, the best first
}

// Open shows a fragment that came from outside: a link, Back or Forward.
func (s *Session) Open(fragment string) { s.page.Open(fragment) }

// Follow shows a fragment that a link in the page leads to. Back returns to just what was shown.
func (s *Session) Follow(fragment string) { s.page.Follow(fragment) }

// Go shows another link, in the same language unless it names one.
func (s *Session) Go(link Link) { s.page.Go(link.keyed()) }

// ShowView changes the view, and keeps the place in the list.
func (s *Session) ShowView(view View) { s.page.ShowView(view) }

// Link returns the link to what is shown.
func (s *Session) Link() Link {
	link := flat(s.page.Link())
	link.At = s.page.Gallery.Keys().At
	link.Level = s.page.Play.Keys().Level
	return link
}

// Tab returns the link to a view, with the same problem, and otherwise as the user left it.
func (s *Session) Tab(view View) Link { return flat(s.page.Tab(view)) }

// Localized returns a link that keeps the page's language and theme, unless it names its own, and stays in its frame.
func (s Session) Localized(link Link) Link { return link.withLook(link.look().Within(s.page.Look())) }

// Size returns what the size field shows.
func (s *Session) Size() int { return s.page.Size() }

// SetSize takes the text of the size field. A continued change, such as the
// second digit or the rest of a drag, makes no new entry in the history.
func (s *Session) SetSize(typed string, continued bool) { s.page.SetSize(typed, continued) }

// Awaiting reports whether the view lacks something that usually comes in an instant.
func (s *Session) Awaiting() bool { return s.page.Awaiting() }
