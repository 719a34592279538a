package learn

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	model "nqueens/app/internal/model/learn"
	"nqueens/app/internal/search"
	"nqueens/app/internal/ui"
	"nqueens/internal/text"
)

// screen plays a search.
type screen struct {
	app.Compo
	ui.Env
	Do *model.State

	Learn   model.Learn
	Listing listing

	togglePlay func()
	unfolded   bool // a small screen shows the whole program
}

func (v *screen) Render() app.UI {
	l, lesson := v.Learn, v.Learn.Frame.Lesson
	title, sentence := tell(lesson.Scene, &v.Words.Learn)
	if l.Frame.N == 0 {
		sentence = v.Words.Learn.Preparing
	}
	return app.Div().Class("learn").DataSet("search", l.Search).DataSet("unfolded", v.unfolded).Body(
		v.choices(),
		app.Div().Class("stage").DataSet("size", l.N).Body(stage(v.Env, l.N, lesson.Scene)),
		app.Div().Class("story").DataSet("tone", lesson.Scene.Tone).Body(app.H2().Class("beat").Text(title), app.P().Text(sentence)),
		&program{Env: v.Env, Listing: v.Listing, Current: v.Listing.lineOf(lesson.Scene.Marks)},
		v.controls(),
		&tree{Env: v.Env, Do: v.Do, Tree: lesson.Tree, Step: l.Frame.At.Step},
		&comparison{Env: v.Env, N: l.N, Search: l.Search, Works: l.Works},
		&strip{Env: v.Env, N: l.N, Solutions: lesson.Solutions, Found: lesson.Found},
	)
}

func tell(scene search.Scene, w *text.Learn) (title, sentence string) {
	values := make([]any, len(scene.Values))
	for i, value := range scene.Values {
		if values[i] = value; value < 0 {
			values[i] = "−" + strconv.Itoa(-value)
		}
	}
	return w.Beats[scene.Beat].Title, w.Beats[scene.Beat].Text.Fill(values...)
}

func (v *screen) choices() app.UI {
	l, w := v.Learn, &v.Words.Learn
	var searches []ui.Choice
	for _, name := range search.Names() {
		searches = append(searches, ui.Choice{Value: name, Text: w.Searches[name]})
	}
	languages := []ui.Choice{{Text: w.Pseudocode}}
	for _, name := range search.Languages() {
		languages = append(languages, ui.Choice{Value: name, Text: languageNames[name]})
	}
	code := ui.Menu(w.Code, l.Code, languages, v.Do.SetCode).DataSet("action", "code")
	second := app.UI(code)
	if l.Search == search.Conflicts {
		second = ui.Button(w.Reshuffle, v.Do.Reshuffle).DataSet("action", "random")
	} else if !search.HasPrograms(l.Search) {
		code.Disabled(true).Attr("title", w.OnlyPseudocode)
	}
	return app.Div().Class("choices").Body(
		ui.Menu(w.Search, l.Search, searches, v.Do.SetSearch).DataSet("action", "search"),
		second,
		ui.IconButton(w.Unfold, ui.CodeIcon, func() { v.unfolded = !v.unfolded }).Class("unfold").Aria("pressed", v.unfolded),
		ui.When(v.Listing.Source != "", ui.LabelledButton(v.Words.Page.Copy, ui.CopyIcon, func() { v.Page.Copy(v.Listing.Source) }).Class("copy")),
	)
}

func (v *screen) controls() app.UI {
	do, f, w := v.Do, v.Learn.Frame, &v.Words.Learn
	play := ui.LabelledButton(w.Play, ui.PlayIcon, v.togglePlay)
	if v.Learn.Playing {
		play = ui.LabelledButton(w.Pause, ui.PauseIcon, v.togglePlay)
	}
	speed := w.PerSecond.Fill(model.Speeds()[v.Learn.Speed])
	return app.Div().Class("controls").Body(
		app.Div().Class("row").Body(
			ui.IconButton(w.Restart, ui.FirstIcon, func() { do.Seek(0) }).DataSet("action", "first"),
			ui.IconButton(w.Back, ui.PreviousIcon, func() { do.Step(-1) }).DataSet("action", "previous"),
			play.Class("primary play").DataSet("action", "play"),
			ui.IconButton(w.Forward, ui.NextIcon, func() { do.Step(1) }).DataSet("action", "next"),
			ui.IconButton(w.NextSolution, ui.SkipIcon, do.SkipToSolution),
		),
		app.Label().Body(
			app.Span().Text(w.Step), ui.Slider(w.Step, 0, f.LastStep, v.Learn.Step, v.scrub).DataSet("action", "position"),
			app.Span().ID("step").Text(w.StepOf.Fill(f.At.Step, f.LastStep)),
		),
		app.Label().Class("speed").Body(
			app.Span().Text(w.Speed), ui.Slider(w.Speed, 0, len(model.Speeds())-1, v.Learn.Speed, do.SetSpeed).Aria("valuetext", speed),
			app.Span().Text(speed),
		),
	)
}

// scrub takes the slider's far end past the last step, to where the search is done.
func (v *screen) scrub(step int) {
	if step > 0 && step == v.Learn.Frame.LastStep {
		v.Do.SkipToEnd()
	} else {
		v.Do.Seek(step)
	}
}
