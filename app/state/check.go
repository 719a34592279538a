package state

import (
	"bytes"
	"fmt"

	"nqueens/app/job"
	"nqueens/internal/human"
	"nqueens/solver"
	"nqueens/solver/notation"
)

type check struct {
	typed    string
	file     string // the name of what is checked instead of the typed text
	request  job.Check
	revision int // counts changes of the text, and stands for it in the job's key
	report   job.Checked
	busy     bool
	number   uint64
}

// Type checks the text of the text box.
func (s *Session) Type(text string) {
	s.check.typed = text
	s.setCheckText("", []byte(text))
}

// Attach checks a file, or a paste too long for the text box, which keeps its own text.
func (s *Session) Attach(name string, content []byte) { s.setCheckText(name, content) }

// Detach goes back to the text of the text box.
func (s *Session) Detach() { s.Type(s.check.typed) }

// Admit reports whether a file is within the limit, before it is read, and complains if not.
func (s *Session) Admit(name string, size float64) bool {
	if size > notation.MaxBytes {
		s.complain(fmt.Errorf("%s has %s, and the limit is 32 MiB", human.Quote(name), human.Bytes(size)))
	}
	return size <= notation.MaxBytes
}

// Warn shows a message about something that the browser refused.
func (s *Session) Warn(message string) { s.notice = message }

func (s *Session) setCheckText(file string, text []byte) {
	s.act(false, func() {
		s.check.file, s.check.request = file, job.Check{Text: text}
		s.check.revision++
	})
}

// Choose settles a text that has several readings.
func (s *Session) Choose(choice notation.Choice) {
	s.act(false, func() { s.check.request.Options.As = append(s.check.request.Options.As, choice) })
}

// Reorient switches between reading vectors by rows and by columns.
func (s *Session) Reorient() {
	s.act(false, func() { s.check.request.Options.ByColumn, s.check.request.Page = !s.check.request.Options.ByColumn, 0 })
}

// ShowFindings goes to a page of a section of the report.
func (s *Session) ShowFindings(section job.Section, page int) {
	s.act(false, func() { s.check.request.Section, s.check.request.Page = section, max(0, page) })
}

func (s *Session) syncCheck() {
	c := &s.check
	if c.busy, c.number = false, 0; c.file == "" && len(bytes.TrimSpace(c.request.Text)) == 0 {
		c.report = job.Checked{}
		return
	}
	settings := c.request
	settings.Text = nil
	a := askAs(s, fmt.Sprint("check ", c.revision, settings), c.request)
	if c.busy = !a.done; c.busy {
		return
	}
	if c.report = a.result; c.report.Single && c.report.Good && c.report.Findings[0].Position.N <= solver.MaxList {
		s.numberChecked(c.report.Findings[0].Position.Board())
	}
}

func (s *Session) numberChecked(b solver.Board) {
	p := solver.Problem{N: len(b)}
	at, needsIndex := s.locateBoard(p, b)
	if s.check.number = at.Number; needsIndex && s.mayCount(p) {
		s.needSurvey(p, solver.Prefixes)
	}
}

// Check is the text being checked, and the report on it.
type Check struct {
	Typed, File   string
	Report        job.Checked // the last one, which stays up while Busy
	Page          int
	ByColumn      bool
	Busy, Stopped bool
	Number        uint64 // of a single valid board in the gallery; 0 if not known
}

// Check returns the report as it stands.
func (s *Session) Check() Check {
	c := &s.check
	return Check{
		Typed: c.typed, File: c.file, Report: c.report, Page: c.request.Page, ByColumn: c.request.Options.ByColumn,
		Busy: c.busy, Stopped: s.stopped, Number: c.number,
	}
}

// PlaceLink returns the link that opens a position in Place.
func PlaceLink(p notation.Position) Link {
	link := Sized(p.N)
	link.View, link.Problem.Pins, link.Problem.Blocks = PlaceView, p.Queens, p.Blocks
	return link
}
