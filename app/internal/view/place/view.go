// Package place is the view in which the user puts queens on a board, and learns how it can be completed.
package place

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	boards "nqueens/app/internal/model/gallery"
	model "nqueens/app/internal/model/place"
	"nqueens/app/internal/ui"
	"nqueens/app/internal/view/gallery"
	"nqueens/internal/text"
	"nqueens/solver"
)

// A tool is what a click puts on a square.
type tool struct{ blocks bool }

type view struct {
	page        ui.Page
	state       *model.State
	tool        *tool
	completions *boards.State
}

// New returns the view.
func New(page ui.Page, s *model.State, completions *boards.State) ui.View {
	return view{page, s, &tool{}, completions}
}

func (view) Route() ui.Route { return ui.OwnTab(model.View) }

func (view) Name(w *text.Catalogue) string { return w.Place.Tab }

func (v view) Draw(env ui.Env) app.UI {
	if n := v.page.Session().Problem().N; n > solver.MaxComplete {
		return env.TooLarge(v.Name(env.Words), model.View, n, solver.MaxComplete)
	}
	return &screen{Env: env, Do: v.state, Place: v.state.Place(), Completions: v.completions, Gallery: v.completions.Gallery(), Total: v.completions.Total(), tool: v.tool}
}

func (v view) Keys() map[string]func() {
	keys := map[string]func(){}
	if place := v.state.Place(); place.Hints && place.Outcome == model.Solved {
		keys = gallery.New(v.page, v.completions).Keys()
	}
	keys["Ctrl+z"], keys["Ctrl+Shift+z"], keys["Ctrl+y"] = v.state.Undo, v.state.Redo, v.state.Redo
	return keys
}

func (view) Help(w *text.Catalogue) ui.KeyGroup {
	return ui.KeyGroup{Title: w.Place.Tab, Shortcuts: [][2]string{
		{"← → ↑ ↓", w.Help.Move}, {"Enter Q", w.Help.Pin}, {"X", w.Help.Block}, {"Delete", w.Help.Empty}, {"Ctrl+Z Ctrl+Y", w.Help.Undo},
	}}
}

func (v view) Announcement(w *text.Catalogue) string {
	if place, total := v.state.Place(), v.completions.Total(); place.Outcome != model.Undecided && (total.Source != "" || !total.Running) {
		return verdict(place, total, w)
	}
	return ""
}
