// Package state holds what the user is looking at, the actions on it, and its
// link. It has no DOM, so it is tested natively.
//
// An action changes the [Session], and then sync works out from scratch which
// jobs the view needs: it starts those that are new and cancels the rest. An
// answer is only ever looked up by the question it belongs to, so a late reply
// can't show under another size. Components draw the values that methods such
// as [Session.Gallery] return.
package state

import (
	"time"

	"nqueens/app/job"
	"nqueens/internal/human"
)

// Workers run jobs. Replies must arrive on the session's thread, and never during Run.
type Workers interface {
	Run(request []byte, background bool, reply func(job.Message)) (cancel func())
	Team() int
}

// A Host is the page around a session.
type Host struct {
	Workers Workers                          // nil when prerendering
	Changed func()                           // something changed that no action caused
	SetLink func(fragment string, push bool) // push adds to the history, instead of replacing
}

// A Session is the state of one visit.
type Session struct {
	host      Host
	link      Link
	published string // the link as the host last had it
	push      bool   // the next change of link is a new entry in the history
	notice    string // about bad input
	failure   string // about a worker
	stopped   bool   // by the user or a failure: no searches until the next action

	questions map[string]*question
	surveys   surveys
	lastTick  time.Time

	gallery gallery
	place   place
	learn   learn
	check   check
	export  export
}

// New returns a session that shows the given fragment.
func New(host Host, fragment string) *Session {
	s := &Session{host: host, questions: map[string]*question{}, surveys: newSurveys(), learn: learn{speed: defaultSpeed}}
	s.link = Sized(defaultSize)
	s.seedOpening()
	s.Open(fragment)
	return s
}

// Open shows a fragment that came from outside: a link, Back or Forward.
func (s *Session) Open(fragment string) {
	link, err := ParseLink(fragment)
	s.published = link.String()
	s.act(false, func() {
		s.show(link)
		s.complain(err)
	})
}

// Link returns the link to what is shown.
func (s *Session) Link() Link { return s.link }

// Go shows another link.
func (s *Session) Go(link Link) { s.act(true, func() { s.show(link) }) }

// SetSize takes the text of the size field. A continued change, such as the
// second digit or the rest of a drag, makes no new entry in the history.
func (s *Session) SetSize(text string, continued bool) {
	s.act(!continued, func() {
		n, err := parseSize(text)
		if s.complain(err); err != nil || n == s.link.Problem.N {
			return
		}
		link := Sized(n)
		link.Problem.Unique, link.NoHints = s.link.Problem.Unique && !isSample(link.Problem), s.link.NoHints
		if s.link.View != BoardView && s.link.View != CheckView {
			link.View = s.link.View
		}
		if s.link.Problem.Constrained() {
			s.place.remember(s.link.Problem)
		}
		s.show(link)
	})
}

// Stop cancels the searches for boards. Counts have their own Cancel.
func (s *Session) Stop() { s.act(false, func() { s.stopped = true }) }

// Resume takes up whatever was stopped or failed, and clears any message.
func (s *Session) Resume() { s.act(false, func() {}) }

// Dismiss clears the message about bad input.
func (s *Session) Dismiss() { s.notice = "" }

// Awaiting reports whether the view lacks something that usually comes in an instant.
func (s *Session) Awaiting() bool {
	switch view := s.link.View; {
	case s.stopped || view == LearnView || view == CheckView:
		return false
	case view == PlaceView && s.place.found.result.End:
		return !s.place.reliefs.done
	}
	return s.surveys.active != nil && s.link.Problem.OpenRows() <= instantCount || s.galleryStatus() == Searching
}

// Alert returns the message about bad input or failure, and whether trying again could help.
func (s *Session) Alert() (message string, retry bool) {
	if s.failure != "" {
		return s.failure, true
	}
	return s.notice, false
}

func (s *Session) complain(err error) {
	if err != nil {
		s.notice = human.Sentence(err)
	}
}

// act is the frame of every action.
func (s *Session) act(push bool, change func()) {
	s.push, s.notice, s.failure, s.stopped = push, "", "", false
	change()
	s.sync()
}

func (s *Session) show(link Link) {
	if key(link.Problem) != key(s.link.Problem) || link.Seed != s.link.Seed {
		s.gallery = gallery{}
	}
	s.link, s.export, s.learn.playing, s.learn.advance = link, export{format: s.export.format}, false, 0
	s.gallery.aimAt(link)
}

func (s *Session) sync() {
	s.forgetWishes()
	switch s.link.View {
	case GalleryView, BoardView:
		s.syncGallery()
	case PlaceView:
		s.syncPlace()
	case LearnView:
		s.syncLearn()
	case CheckView:
		s.syncCheck()
	}
	s.syncExport()
	s.cancelUnwanted()
	if text := s.link.String(); text != s.published && !s.learn.playing {
		s.host.SetLink(text, s.push)
		s.published, s.push = text, false
	}
}

// key returns a value as a map key.
func key(value any) string { return string(job.Encode(value)) }
