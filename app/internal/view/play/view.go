// Package play is the view of a puzzle that can be reasoned out.
package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/editor"
	"nqueens/app/internal/model/core"
	"nqueens/app/internal/model/place"
	model "nqueens/app/internal/model/play"
	"nqueens/app/internal/ui"
	"nqueens/internal/puzzle"
	"nqueens/internal/text"
)

type view struct {
	page  ui.Page
	state *model.State
}

// New returns the view.
func New(page ui.Page, s *model.State) ui.View { return view{page, s} }

func (view) Route() ui.Route { return ui.OwnTab(model.View) }

func (view) Name(w *text.Catalogue) string { return w.Play.Tab }

func (v view) Draw(env ui.Env) app.UI {
	p, link, w := v.state.Play(), v.page.Session().Link(), &env.Words.Play
	switch {
	case !p.Playable:
		nearest := model.LinkTo(max(puzzle.MinSize, min(p.N, puzzle.MaxSize)), p.Level)
		return refusal(env, link, w.NoPuzzles, w.Sizes.Fill(puzzle.MinSize, puzzle.MaxSize, p.N), env.LinkButton(nearest, env.Words.Page.UseSize.Fill(nearest.Problem.N)))
	case p.Puzzle.Problem.N > 0 && p.Puzzle.Solutions != 1:
		return refusal(env, link, w.NotAPuzzle, w.WhyNot[p.Puzzle.Solutions/2], ui.Button(w.New, v.state.NewPuzzle))
	}
	return &screen{Env: env, Do: v.state, Play: p}
}

// refusal stands in for a puzzle. Place takes any position.
func refusal(env ui.Env, link core.Link, title, why string, way app.UI) app.UI {
	p := link.Problem
	return app.Div().Class("blank").Body(
		ui.When(p.Constrained(), picture(env, p, nil)),
		app.H2().Text(title), app.P().Role("alert").Text(why),
		app.Div().Class("row").Body(ui.When(p.Constrained(), env.LinkButton(link.In(place.View), env.Words.Check.OpenInPlace).Class("primary")), way),
	)
}

func (v view) Keys() map[string]func() {
	s, enter := v.state, func() { v.page.Focus(editor.Selector) }
	return map[string]func(){
		"Ctrl+z": s.UndoMark, "Ctrl+Shift+z": s.RedoMark, "Ctrl+y": s.RedoMark, "h": s.Hint,
		"ArrowUp": enter, "ArrowDown": enter, "ArrowLeft": enter, "ArrowRight": enter,
	}
}

func (view) Help(w *text.Catalogue) ui.KeyGroup {
	return ui.KeyGroup{Title: w.Play.Tab, Shortcuts: [][2]string{
		{"← → ↑ ↓", w.Help.Move}, {"Enter", w.Help.Cycle}, {"Q", w.Help.Pin}, {"X", w.Help.Cross}, {"H", w.Play.Hint[0]}, {"Ctrl+Z Ctrl+Y", w.Help.Undo},
	}}
}

func (v view) Announcement(w *text.Catalogue) string {
	if p := v.state.Play(); p.Puzzle.Solutions == 1 {
		_, sentence := tell(p, w)
		return sentence
	}
	return ""
}
