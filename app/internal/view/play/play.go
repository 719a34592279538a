package play

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/editor"
	model "nqueens/app/internal/model/play"
	"nqueens/app/internal/ui"
	"nqueens/internal/puzzle"
)

// screen is a puzzle, with what there is to say about it.
type screen struct {
	app.Compo
	ui.Env
	Do *model.State

	Play model.Play
}

func (v *screen) Render() app.UI {
	do, p := v.Do, v.Play
	title, sentence := tell(p, v.Words)
	story := app.Div().Class("story").DataSet("tone", tone(p)).Body(app.H2().Class("beat").Text(title), app.P().Text(sentence))
	return app.Div().Body(
		app.Div().Class("table puzzle").DataSet("finished", p.Finished).Body(
			v.choices(),
			editor.New(v.Env, position(p), editor.Moves{Tap: do.MarkNext, OtherTap: do.MarkQueen, Queen: do.MarkQueen, Cross: do.MarkCross, Empty: do.Unmark}),
			story,
			v.controls(),
			app.Section().Class("details").Body(
				ui.When(p.Puzzle.Solutions == 1 && !p.Puzzle.IsTodays, ui.Button(v.Words.Play.Todays, do.TodaysPuzzle).DataSet("action", "today")),
				app.Div().Class("note").Body(ui.Each(v.Words.Play.Rules[:], func(_ int, rule string) app.UI { return app.P().Text(rule) })...),
			),
		),
		&worksheet{Env: v.Env, Puzzles: p.Worksheet},
	)
}

func (v *screen) choices() app.UI {
	p, w := v.Play, &v.Words.Play
	var sizes, levels []ui.Choice
	for n := min(puzzle.MinSize, p.N); n <= puzzle.MaxSize; n++ {
		sizes = append(sizes, ui.Choice{Value: strconv.Itoa(n), Text: w.Size.Fill(n)})
	}
	for level, name := range puzzle.LevelNames() {
		levels = append(levels, ui.Choice{Value: name, Text: w.Levels[level]})
	}
	level := levels[p.Level].Value
	if p.Puzzle.Level == puzzle.Guessing {
		level, levels = "", append(levels, ui.Choice{Text: w.Levels[puzzle.Guessing]})
	}
	return app.Div().Class("row tools").Body(
		ui.Menu(v.Words.Page.Size, strconv.Itoa(p.N), sizes, func(n string) { v.Page.Session().SetSize(n, false) }).DataSet("action", "puzzle-size"),
		ui.Menu(w.Level, level, levels, v.Do.SetLevel).DataSet("action", "level"),
		ui.Button(w.New, v.Do.NewPuzzle).DataSet("action", "random"),
		ui.IconButton(w.Print, ui.PrintIcon, func() { app.Window().Call("print") }).DataSet("action", "print").Disabled(p.Worksheet == nil),
	)
}

func (v *screen) controls() app.UI {
	do, p, w := v.Do, v.Play, &v.Words.Play
	main := ui.LabelledButton(w.Hint[p.Stage], ui.HintIcon, do.Hint).DataSet("action", "hint").Disabled(p.Puzzle.Solutions != 1)
	switch {
	case p.Finished:
		main = ui.LabelledButton(w.Another, ui.NextIcon, do.NewPuzzle).Class("primary").DataSet("action", "next")
	case p.Stopped && p.Puzzle.Solutions != 1:
		main = ui.Button(v.Words.Page.Resume, v.Page.Session().Resume)
	}
	return app.Div().Class("row moves").Body(
		ui.IconButton(v.Words.Editor.Undo, ui.UndoIcon, do.UndoMark).Disabled(!p.CanUndo),
		ui.IconButton(v.Words.Editor.Redo, ui.RedoIcon, do.RedoMark).Disabled(!p.CanRedo),
		ui.Button(w.Restart, do.ClearMarks).Disabled(len(p.Marks.Queens)+len(p.Marks.Crosses) == 0),
		main,
	)
}
