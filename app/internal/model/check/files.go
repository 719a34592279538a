package check

import (
	"nqueens/app/internal/model/core"
	"nqueens/app/job"
	"nqueens/internal/check"
	"nqueens/internal/text"
	"nqueens/solver/notation"
)

// An Upload is a file that the user gave.
type Upload struct {
	Name    string
	Size    float64
	Content []byte
	Read    bool // Content is there
}

// maxClassBytes bounds what the page holds of all files together.
const maxClassBytes = 2 * notation.MaxBytes

// Admitted returns, for each of some files, whether it is small enough to be worth reading.
func Admitted(uploads []Upload) []bool {
	admitted, held := make([]bool, len(uploads)), 0.0
	for i, u := range uploads {
		if admitted[i] = len(uploads) <= check.MaxFiles && u.Size <= notation.MaxBytes && held+u.Size <= maxClassBytes; admitted[i] {
			held += u.Size
		}
	}
	return admitted
}

// WhyUnread says why a file has no content.
func WhyUnread(u Upload, admitted bool) text.Phrase {
	return func(w *text.Catalogue) string {
		switch {
		case u.Size > notation.MaxBytes:
			return w.Input.FileTooLarge.Fill(text.Excerpt(u.Name), w.Bytes(u.Size))
		case !admitted:
			return w.Input.FilesTooLarge
		}
		return w.Input.UnreadableFile.Fill(u.Name)
	}
}

// AttachAll checks one file, or a class's.
func (c *State) AttachAll(uploads []Upload) {
	c.session.Act(false, func() {
		if len(uploads) > check.MaxFiles {
			c.session.Complain(text.Phrase(func(w *text.Catalogue) string { return w.Input.TooManyFiles.Fill(check.MaxFiles, len(uploads)) }))
			return
		}
		c.files, c.size, c.byColumn = nil, 0, false
		for i, admitted := range Admitted(uploads) {
			f := &file{name: uploads[i].Name, content: uploads[i].Content, key: c.newKey()}
			if c.files = append(c.files, f); !uploads[i].Read {
				f.refusal = WhyUnread(uploads[i], admitted)
			}
		}
		if c.showFile(nil); len(c.files) == 1 {
			c.showFile(c.files[0])
		}
	})
}

// OpenFile shows the report on one of several files, or with -1 the table of them all.
func (c *State) OpenFile(i int) {
	c.session.Act(false, func() {
		if c.showFile(nil); i >= 0 && i < len(c.files) {
			c.showFile(c.files[i])
		}
	})
}

// gradeFiles keeps a few files with the worker, so that the rows fill from the top.
func (c *State) gradeFiles() {
	const atOnce = 16
	waiting := 0
	for _, f := range c.files {
		if len(c.files) > 1 && !f.grade.Done && f.refusal == nil && waiting < atOnce {
			options := c.optionsFor(f)
			if f.grade = core.AskAs(c.session, "grade"+core.Identity(job.Check{Key: f.key, Options: options}), job.Grade{Text: f.content, Options: options}); !f.grade.Done {
				waiting++
			}
		}
	}
}

// grades has an empty outcome for each file that is still waiting.
func (c *State) grades() (grades []text.Grade) {
	for _, f := range c.files {
		g := text.Grade{File: f.name, Verdict: f.grade.Result.Verdict}
		switch {
		case f.refusal != nil:
			g.Outcome, g.Refusal = check.Unsure, f.refusal(c.session.Words())
		case f.grade.Result.Refused:
			g.Outcome, g.Refusal = check.Unsure, c.session.Words().Reason(f.grade.Result.Why)
		case f.grade.Done:
			g.Outcome = g.Verdict.Outcome()
		}
		grades = append(grades, g)
	}
	return grades
}
