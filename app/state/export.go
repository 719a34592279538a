package state

import (
	"cmp"
	"fmt"

	"nqueens/app/job"
	"nqueens/internal/human"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// A Scope says which boards are exported.
type Scope int

// The scopes.
const (
	OneBoard Scope = iota
	OnePage
	WholeList
)

// PNG is the one format that only the page can make.
const PNG notation.Format = "png"

const (
	maxExportBytes  = notation.MaxBytes // so that Check can read back whatever is saved
	autoExportBytes = 1 << 20
)

type export struct {
	open      bool
	scope     Scope
	format    notation.Format
	confirmed bool
	view      Export
}

// Export is the export dialog.
type Export struct {
	Open    bool
	Scope   Scope
	Format  notation.Format
	Size    string // stated before anything is made
	Refusal string
	Command string // streams the same boards, where the page can't

	Confirm  bool // the text is large, so it waits for a go-ahead
	Working  bool
	Permille int
	Text     []byte       // once it is made
	Board    solver.Board // for PNG
	FileName string
}

// OpenExport opens the dialog, or changes its settings.
func (s *Session) OpenExport(scope Scope, format notation.Format) {
	s.act(false, func() {
		if format = cmp.Or(format, s.export.format, notation.Vector); format == PNG && scope != OneBoard {
			format = notation.SVG
		}
		s.export = export{open: true, scope: scope, format: format}
	})
}

// ConfirmExport starts making a large text.
func (s *Session) ConfirmExport() { s.act(false, func() { s.export.confirmed = true }) }

// CloseExport closes the dialog.
func (s *Session) CloseExport() { s.act(false, func() { s.export = export{format: s.export.format} }) }

// Export returns the export dialog.
func (s *Session) Export() Export { return s.export.view }

func (s *Session) syncExport() {
	e := &s.export
	if !e.open {
		return
	}
	j, name, ready := s.exportJob()
	e.view = Export{Open: true, Scope: e.scope, Format: e.format, FileName: name + "." + extension(e.format), Working: true}
	view := &e.view
	refuse := func(why string) { view.Working, view.Refusal, view.Command = false, why, s.exportCommand(j) }
	switch err := j.Format.Fits(j.Problem.N, j.Count); {
	case e.scope == WholeList && isSample(j.Problem):
		view.Working, view.Refusal = false, "A sample has no end. Export a board or a page."
	case err != nil:
		view.Working, view.Refusal = false, human.Sentence(err)
	case !ready && e.scope == WholeList && s.surveys.wanted == nil:
		refuse("This list has not been counted, and may be far too long for a tab. This command streams it:")
	case !ready:
	case e.format == PNG:
		view.Working, view.Size, view.Board = false, "1 board, as a picture", s.gallery.run.at(s.gallery.selected)
	default:
		measured := ask(s, job.Measure{N: j.Problem.N, Format: j.Format})
		if !measured.done {
			return
		}
		size := float64(measured.result.First) + float64(measured.result.Further)*(float64(j.Count)-1)
		view.Size = human.Plural(j.Count, "board") + ", " + human.Bytes(max(0, size))
		switch {
		case size > maxExportBytes:
			refuse("That is too much for a tab. This command streams it:")
		case size > autoExportBytes && !e.confirmed:
			view.Working, view.Confirm = false, true
		default:
			a := ask(s, j)
			view.Working, view.Text, view.Permille = !a.done, a.result.Text, int(1000*a.result.Written/max(1, j.Count))
		}
	}
}

// exportJob returns the job for the chosen scope, a name for its file, and
// whether the page knows yet which boards that is.
func (s *Session) exportJob() (j job.Export, name string, ready bool) {
	p, r := s.link.Problem, &s.gallery.run
	j, name = job.Export{Problem: p, Seed: s.link.Seed, Format: s.export.format}, fmt.Sprintf("queens-%d", p.N)
	if j.Format == PNG {
		j.Format = notation.SVG
	}
	if p.Unique {
		name += "-unique"
	}
	if s.export.scope == WholeList {
		j.Count, ready = s.length()
		return j, name, ready
	}
	from, to := r.clip(s.page())
	if s.export.scope == OneBoard {
		from, to = r.clip(s.gallery.selected, s.gallery.selected+1)
	}
	if j.Count = uint64(max(0, to-from)); isSample(p) {
		j.First, name = uint64(from), fmt.Sprintf("%s-seed-%d", name, s.link.Seed)
	} else {
		j.From = r.at(from)
	}
	if r.numbered {
		name += fmt.Sprintf("-%s-%d", [...]string{"board", "from"}[s.export.scope], from+1)
	}
	return j, name, j.Count == 0 || r.at(from) != nil
}

func (s *Session) exportCommand(j job.Export) string {
	p := j.Problem
	command := fmt.Sprintf("nqueens list %d", p.N)
	if p.Unique {
		command += " --unique"
	}
	if len(p.Pins) > 0 {
		command += " --pin " + notation.SquareNames(p.Pins, p.N, ",")
	}
	if len(p.Blocks) > 0 {
		command += " --block " + notation.SquareNames(p.Blocks, p.N, ",")
	}
	return fmt.Sprintf("%s --format %s > %s", command, j.Format, s.export.view.FileName)
}

func extension(format notation.Format) string {
	switch format {
	case notation.LeetCode, notation.JSON:
		return "json"
	case notation.CSV, notation.FEN, notation.SVG, PNG:
		return string(format)
	}
	return "txt"
}
