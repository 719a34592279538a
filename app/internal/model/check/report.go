package check

import (
	"slices"

	"nqueens/app/job"
	"nqueens/internal/check"
	"nqueens/internal/text"
	"nqueens/solver/notation"
)

// Check is the text being checked, and the report on it.
type Check struct {
	Typed, File   string
	Report        job.Checked // empty while a new text is being checked
	Page          int
	ByColumn      bool
	Busy, Stopped bool
	Number        uint64 // of a single valid board in the gallery; 0 if not known

	Refusal         string            // why the file was not read
	Size            int               // that the user gave, or 0
	Chosen, Offered []notation.Choice // among several readings
	Grades          []text.Grade      // of several files
	Opened          int               // which of them is shown, or -1
}

// Check returns the report as it stands.
func (c *State) Check() Check {
	view := Check{
		Typed: c.typed, Report: worded(c.report, c.session.Words()), Page: c.page, ByColumn: c.byColumn,
		Busy: c.busy, Stopped: c.session.Stopped(), Number: c.number, Size: c.givenSize(), Opened: slices.Index(c.files, c.shown),
	}
	if f := c.shown; f != nil {
		if view.File, view.Chosen, view.Offered = f.name, f.chosen, f.offered; f.refusal != nil {
			view.Refusal = f.refusal(c.session.Words())
		}
	}
	if len(c.files) > 1 {
		view.Grades = c.grades()
	}
	return view
}

// worded returns a report with the page's sentences in place of the command's.
func worded(r job.Checked, w *text.Catalogue) job.Checked {
	switch {
	case r.Error != "":
		r.Error = w.Reason(r.Facts.Unread)
	case r.Single:
		r.How, r.Summary, r.Faults = w.Reading(r.Facts.Reading), w.BoardSummary(r.Facts.Board), nil
		if v := r.Facts.Verdict; v.Has(notation.Unread) {
			r.Summary = w.Headline(v)
		} else if v.Outcome() == check.Wrong && r.Facts.Board.Faults() == 0 && len(v.Oddities) == 0 {
			r.Summary = w.Verdict.WrongTotal
		}
		for _, fault := range r.Facts.Faults {
			r.Faults = append(r.Faults, w.Fault(fault, r.Findings[0].Position.N))
		}
	case r.Summary != "":
		r.How, r.Summary, r.Findings = w.Reading(r.Facts.Reading), w.Headline(r.Facts.Verdict), slices.Clone(r.Findings)
		for i := range r.Findings {
			if f := &r.Findings[i]; r.Section == job.Missing {
				f.Title = w.Board.Numbered.Fill(f.Facts.Number)
			} else {
				f.Title, f.Note = w.Entry(f.Facts)
			}
		}
	}
	return r
}
