// Package check is the state of the texts that the user wants checked, and of the report on them.
package check

import (
	"cmp"
	"slices"
	"strings"

	"nqueens/app/internal/model/core"
	"nqueens/app/job"
	"nqueens/internal/text"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// State is Check's part of the page.
type State struct {
	session  *core.Session
	typed    string
	files    []*file // checked instead of the typed text
	shown    *file   // whose report is shown; nil for the table of several
	box      file    // the typed text
	lastKey  int
	size     int // of all files, if the user has given one
	byColumn bool

	section job.Section
	page    int
	focus   int // the size whose findings are shown

	report job.Checked
	busy   bool
	number uint64
}

// New returns the state without a text.
func New(s *core.Session) *State { return &State{session: s} }

// A file is one text to check.
type file struct {
	name    string
	content []byte
	refusal text.Phrase // why it has no content
	key     int         // stands for the content in jobs
	size    int         // if the user has given one
	sent    bool        // the worker has the content

	chosen, offered []notation.Choice
	grade           core.Answer[job.Graded]
}

func (c *State) newKey() int {
	c.lastKey++
	return c.lastKey
}

// Type checks the text of the text box.
func (c *State) Type(typed string) { c.session.Act(false, func() { c.setText(typed) }) }

// setText keeps what the user chose for the text, for as long as it is only edited.
func (c *State) setText(typed string) {
	box := file{content: []byte(typed), key: c.newKey()}
	if isEdit(c.typed, typed) {
		box.chosen = c.box.chosen
		box.offered = c.box.offered
		box.size = c.box.size
	} else {
		c.byColumn = false
	}
	if c.typed == "" && c.files == nil {
		box.size = c.givenSize() // the user may have set it before there was a text
	}
	c.typed = typed
	c.box = box
	c.files = nil
	c.size = 0
	c.showFile(&c.box)
	c.session.SetDraft(View, typed)
}

// isEdit reports whether at least half of a text is still there.
func isEdit(before, after string) bool {
	same, shorter := 0, min(len(before), len(after))
	for same < shorter && before[same] == after[same] {
		same++
	}
	for back := 1; same < shorter && before[len(before)-back] == after[len(after)-back]; back++ {
		same++
	}
	return same > 0 && 2*same >= len(before)
}

func (c *State) showFile(f *file) {
	if c.shown, c.section, c.page, c.focus, c.report = f, 0, 0, 0, (job.Checked{}); f != nil {
		f.sent = false
	}
}

// Detach goes back to the text of the text box.
func (c *State) Detach() { c.Type(c.typed) }

// Choose settles a text that has several readings, or changes that choice.
func (c *State) Choose(choice notation.Choice) {
	f := c.shown
	if f == nil {
		return
	}
	c.session.Act(false, func() {
		if slices.Contains(c.report.Choices, choice) {
			f.offered = c.report.Choices
		}
		rival := func(other notation.Choice) bool { return slices.Contains(f.offered, other) }
		f.chosen, f.grade, c.page = append(slices.DeleteFunc(slices.Clone(f.chosen), rival), choice), core.Answer[job.Graded]{}, 0
	})
}

// Reorient switches between reading vectors by rows and by columns.
func (c *State) Reorient() { c.session.Act(false, func() { c.byColumn, c.page = !c.byColumn, 0 }) }

// ShowFindings goes to a page of a section of the report.
func (c *State) ShowFindings(section job.Section, page int) {
	c.session.Act(false, func() { c.section, c.page = section, max(0, page) })
}

// ShowSize goes to the findings for one size of an answer that has several.
func (c *State) ShowSize(n int) {
	c.session.Act(false, func() { c.focus, c.section, c.page = n, 0, 0 })
}

// ForgetSize goes back to the size that the text itself has.
func (c *State) ForgetSize() { c.session.Act(false, func() { c.SetOwnSize(0) }) }

// SetOwnSize sets the size of the file shown, or else of them all.
func (c *State) SetOwnSize(n int) {
	if c.section, c.page = 0, 0; c.shown != nil {
		c.shown.size, c.shown.grade = n, core.Answer[job.Graded]{}
		return
	}
	c.size = n
	for _, f := range c.files {
		f.size, f.grade = n, core.Answer[job.Graded]{}
	}
}

func (c *State) givenSize() int {
	if c.shown != nil {
		return c.shown.size
	}
	return c.size
}

// OwnSize follows the text, unless the user has given a size.
func (c *State) OwnSize() int {
	n := c.report.Facts.List.N
	if totals := c.report.Facts.Verdict.Totals; n == 0 && len(totals) > 0 {
		n = totals[0].N
	}
	return cmp.Or(c.givenSize(), n, c.session.Problem().N)
}

func (c *State) optionsFor(f *file) notation.Options {
	return notation.Options{ByColumn: c.byColumn, As: f.chosen, Size: f.size}
}

// Sync asks for the jobs that the view needs now, and takes in their answers.
func (c *State) Sync() {
	c.busy, c.number = false, 0
	c.gradeFiles()
	f := c.shown
	if f == nil || f.refusal != nil || f == &c.box && strings.TrimSpace(c.typed) == "" {
		return
	}
	request := job.Check{Key: f.key, Options: c.optionsFor(f), Section: c.section, Page: c.page, Size: c.focus}
	question := string(job.Request(request))
	if len(f.content) == 0 {
		request.Key = 0
	} else if !f.sent {
		request.Text = f.content
	}
	a := core.AskAs(c.session, question, request)
	switch c.busy = !a.Done; {
	case a.Result.Lost:
		f.key, f.sent = c.newKey(), false
		c.Sync()
	case a.Done:
		if c.report, f.sent = a.Result, true; c.report.Single && c.report.Facts.Board.Faults() == 0 && c.report.Facts.List.N <= solver.MaxList {
			c.numberChecked(c.report.Findings[0].Position.Board())
		}
	}
}

// Awaiting reports whether the view lacks something that usually comes in an instant.
func (c *State) Awaiting() bool { return c.busy }

func (c *State) numberChecked(b solver.Board) {
	p := solver.Problem{N: len(b)}
	at, needsIndex := c.session.Locate(p, b)
	if c.number = at.Number; needsIndex {
		c.session.Counts.Want(p, solver.Prefixes)
	}
}
