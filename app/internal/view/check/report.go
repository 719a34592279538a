package check

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/browser"
	model "nqueens/app/internal/model/check"
	"nqueens/app/internal/ui"
	"nqueens/internal/check"
	"nqueens/solver/notation"
)

// report says what is wrong with a board or a list.
type report struct {
	app.Compo
	ui.Env
	Do *model.State

	Check model.Check
}

func (v *report) Render() app.UI {
	var status app.UI
	switch {
	case v.Check.Busy && v.Check.Stopped:
		status = v.Stopped()
	case v.Check.Busy:
		status = v.Working(v.Words.Check.Checking)
	}
	var back app.UI
	if v.Check.Grades != nil && v.Check.Opened >= 0 {
		back = app.Div().Class("row").Body(ui.LabelledButton(v.Words.Check.AllFiles, ui.BackIcon, func() {
			v.Page.Focus("#file-" + strconv.Itoa(v.Check.Opened))
			v.Do.OpenFile(-1)
		}))
	}
	return app.Div().Class("waiting").ID("report").TabIndex(-1).Aria("busy", v.Check.Busy).Body(app.Div().Class("stack").Body(back, v.content()), status)
}

func (v *report) content() app.UI {
	r, w := v.Check.Report, &v.Words.Check
	refusal := app.Div().Class("verdict bad")
	switch {
	case v.Check.Grades != nil && v.Check.Opened < 0:
		return &class{Env: v.Env, Do: v.Do, Grades: v.Check.Grades, Stopped: v.Check.Stopped}
	case v.Check.Refusal != "":
		return refusal.Body(ui.Icon(ui.WarningIcon), app.P().Role("alert").Text(v.Check.Refusal))
	case r.Error != "":
		return app.Div().Class("stack").Body(
			refusal.DataSet("verdict", check.Unsure).Body(ui.Icon(ui.WarningIcon), app.P().Role("alert").Text(r.Error)),
			app.Div().Class("row").Body(ui.Each(r.Choices, func(_ int, choice notation.Choice) app.UI {
				return ui.Button(w.ReadAs.Fill(v.Words.Report.Choices[choice]), func() { v.Do.Choose(choice) })
			})...),
			ui.When(r.Choices == nil, v.readings()),
		)
	case r.Summary == "" && v.Check.Busy:
		return app.Div().Class("awaited")
	case r.Summary == "":
		return app.Div().Class("blank").Body(ui.Drawing(4).Aria("hidden", true), app.H2().Text(w.Question), app.P().Text(w.Invitation))
	}
	other, findings, verdict := w.ByColumns, v.list, r.Facts.Verdict
	if v.Check.ByColumn {
		other = w.ByRows
	}
	if r.Single {
		findings = v.board
	}
	return app.Div().Class("stack").Body(
		v.verdict(),
		app.Div().Class("stack").Body(
			ui.When(verdict.NeedsSize(), v.sizeQuestion()),
			ui.When(verdict.Cause.Bug != check.NoBug, app.P().Class("cause").Text(v.Words.Cause(verdict.Cause))),
			app.Ul().Class("faults notes").Body(ui.Each(v.Words.Notes(verdict), func(_ int, note string) app.UI { return app.Li().Text(note) })...),
			ui.When(len(verdict.Sizes) > 1, v.sizes()),
		),
		app.Div().Class("row").Body(app.P().Class("note").Text(r.How), ui.When(r.Orientable, ui.Button(other, v.Do.Reorient)), v.readings()),
		findings(),
	)
}

// verdict is green only for a whole answer that is right. One valid board is right as a board.
func (v *report) verdict() app.UI {
	r := v.Check.Report
	look, icon, hook, lacks := "bad", ui.CloseIcon, check.Wrong, ""
	outcome := r.Facts.Verdict.Outcome()
	if r.Single && outcome == check.Incomplete {
		lacks = v.Words.Lacks(r.Facts.List)
	}
	switch {
	case outcome == check.Unsure || r.Facts.Verdict.NeedsSize():
		look, icon, hook = "doubtful", ui.WarningIcon, check.Unsure
	case outcome == check.Right:
		look, icon, hook = "good", ui.CheckIcon, check.Right
	case r.Good:
		look, icon, hook = "partial", ui.CheckIcon, check.Right
	case lacks != "":
		look, icon = "doubtful", ui.WarningIcon
	}
	return app.Div().Class("verdict", look).DataSet("verdict", hook).Body(
		ui.Icon(icon), app.Div().Body(app.H2().Text(r.Summary), ui.When(lacks != "", app.P().Text(lacks))),
	)
}

// readings lets the user change a choice.
func (v *report) readings() app.UI {
	return ui.When(v.Check.Offered != nil, ui.Options(v.Words.Check.Readings, ui.Each(v.Check.Offered, func(_ int, choice notation.Choice) app.UI {
		return ui.Option(v.Words.Check.ReadAs.Fill(v.Words.Report.Choices[choice]), slices.Contains(v.Check.Chosen, choice), func() { v.Do.Choose(choice) })
	})...))
}

func (v *report) sizeQuestion() app.UI {
	w := &v.Words.Check
	answer := func(_ app.Context, e app.Event) {
		e.PreventDefault()
		v.Page.Session().SetSize(browser.Find("#which-size").Get("value").String(), false)
	}
	return app.Form().Class("row").OnSubmit(answer).Body(
		app.Label().For("which-size").Text(w.WhichSize),
		app.Input().ID("which-size").Type("text").Attr("inputmode", "numeric").AutoComplete(false),
		app.Button().Type("submit").Class("button primary").Text(w.UseSize),
	)
}

func (v *report) sizes() app.UI {
	facts := v.Check.Report.Facts
	return app.Ul().Class("sizes").Aria("label", v.Words.Check.Sizes).Body(ui.Each(facts.Verdict.Sizes, func(_ int, s check.ListSummary) app.UI {
		icon := ui.CloseIcon
		if s.Suffices() {
			icon = ui.CheckIcon
		}
		return app.Li().Body(ui.LabelledButton(v.Words.ListSummary(s), icon, func() { v.Do.ShowSize(s.N) }).Aria("pressed", s.N == facts.List.N))
	})...)
}
