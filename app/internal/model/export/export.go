// Package export is the state of the dialog that copies or saves a board, a page or a whole list.
package export

import (
	"cmp"
	"fmt"
	"math"

	"nqueens/app/internal/model/core"
	"nqueens/app/internal/model/gallery"
	"nqueens/app/job"
	"nqueens/internal/text"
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

// State is the dialog's part of the page.
type State struct {
	session *core.Session
	gallery *gallery.State

	open      bool
	scope     Scope
	format    notation.Format
	confirmed bool
	view      Export
}

// New returns the state of a closed dialog.
func New(s *core.Session, boards *gallery.State) *State { return &State{session: s, gallery: boards} }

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
func (e *State) OpenExport(scope Scope, format notation.Format) {
	e.session.Act(false, func() {
		if format = cmp.Or(format, e.format, notation.Vector); format == PNG && scope != OneBoard {
			format = notation.SVG
		}
		e.open, e.scope, e.format, e.confirmed = true, scope, format, false
	})
}

// ConfirmExport starts making a large text.
func (e *State) ConfirmExport() { e.session.Act(false, func() { e.confirmed = true }) }

// CloseExport closes the dialog.
func (e *State) CloseExport() { e.session.Act(false, e.Leave) }

// Leave closes the dialog, because its boards are about to go.
func (e *State) Leave() {
	e.open = false
	e.view = Export{}
}

// Export returns the export dialog.
func (e *State) Export() Export { return e.view }

// Sync asks for the jobs that the view needs now, and takes in their answers.
func (e *State) Sync() {
	if !e.open {
		return
	}
	e.gallery.Sync()
	j, name, ready := e.job()
	e.view = Export{Open: true, Scope: e.scope, Format: e.format, FileName: name + "." + extension(e.format), Working: true}
	view, w := &e.view, e.session.Words()
	refuse := func(why string) { view.Working, view.Refusal, view.Command = false, why, e.command(j) }
	boards := j.Count
	if e.scope == WholeList && !ready && !e.gallery.CountsByItself() {
		boards = math.MaxUint64 // a list that takes a go-ahead to count is long
	}
	switch err := j.Format.Fits(j.Problem.N, boards); {
	case e.scope == WholeList && e.gallery.Endless():
		view.Working, view.Refusal = false, w.Export.Endless
	case err != nil && e.format == PNG:
		view.Working, view.Refusal = false, w.Export.PNGTooLarge
	case err != nil:
		view.Working, view.Refusal = false, text.Of(err)(w)
	case !ready && e.scope == WholeList && !e.session.Counts.Allowed(j.Problem):
		refuse(w.Export.Uncounted)
	case !ready:
	case e.format == PNG:
		view.Working, view.Size, view.Board = false, w.Export.OnePicture, e.gallery.Gallery().Current().Board
	default:
		measured := core.Ask(e.session, job.Measure{N: j.Problem.N, Format: j.Format})
		if !measured.Done {
			return
		}
		size := float64(measured.Result.First) + float64(measured.Result.Further)*(float64(j.Count)-1)
		view.Size = w.Export.Size.Fill(j.Count, w.Bytes(max(0, size)))
		switch {
		case size > maxExportBytes:
			refuse(w.Export.TooBig)
		case size > autoExportBytes && !e.confirmed:
			view.Working, view.Confirm = false, true
		default:
			a := core.Ask(e.session, j)
			view.Working, view.Text, view.Permille = !a.Done, a.Result.Text, int(1000*a.Result.Written/max(1, j.Count))
		}
	}
}

// job returns the job for the chosen scope, a name for its file, and whether
// the page knows yet which boards that is.
func (e *State) job() (j job.Export, name string, ready bool) {
	p := e.session.Problem()
	name = fmt.Sprintf("queens-%d", p.N)
	if p.Unique {
		name += "-unique"
	} else if p.Symmetry != solver.NoTurn {
		name += "-" + p.Symmetry.String() + "-turn"
	}
	var boards gallery.Extract
	var numberMeans string
	switch e.scope {
	case OneBoard:
		boards, numberMeans = e.gallery.SelectedBoard(), "board"
	case OnePage:
		boards, numberMeans = e.gallery.PageShown(), "from"
	default:
		boards = e.gallery.WholeList()
	}
	name += boards.Origin
	if boards.Number > 0 {
		name += fmt.Sprintf("-%s-%d", numberMeans, boards.Number)
	}
	j = boards.Job
	j.Format = e.format
	if j.Format == PNG {
		j.Format = notation.SVG
	}
	return j, name, boards.Ready
}

func (e *State) command(j job.Export) string {
	p := j.Problem
	command := fmt.Sprintf("nqueens list %d", p.N)
	if p.Unique {
		command += " --unique"
	} else if p.Symmetry != solver.NoTurn {
		command += " --symmetry " + p.Symmetry.String()
	}
	if len(p.Pins) > 0 {
		command += " --pin " + notation.SquareNames(p.Pins, p.N, ",")
	}
	if len(p.Blocks) > 0 {
		command += " --block " + notation.SquareNames(p.Blocks, p.N, ",")
	}
	return fmt.Sprintf("%s --format %s > %s", command, j.Format, e.view.FileName)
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
