package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/job"
	"nqueens/app/state"
	"nqueens/internal/human"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// report says what is wrong with a board or a list.
type report struct {
	app.Compo
	Check state.Check
	page  *page
}

func (v *report) Render() app.UI {
	var status app.UI
	switch {
	case v.Check.Busy && v.Check.Stopped:
		status = stoppedStatus(v.page)
	case v.Check.Busy:
		status = workingStatus("Checking…", v.page)
	}
	return app.Div().Class("waiting").ID("report").Aria("busy", v.Check.Busy).Body(v.content(), status)
}

func (v *report) content() app.UI {
	r := v.Check.Report
	switch {
	case r.Error != "":
		return app.Div().Class("stack").Body(
			app.Div().Class("verdict bad").Body(icon(warningIcon), app.P().Role("alert").Text(r.Error)),
			app.Div().Class("row").Body(each(r.Choices, func(_ int, choice notation.Choice) app.UI {
				return button("Read as "+choice.Describe(), func() { v.page.Choose(choice) })
			})...),
		)
	case r.Summary == "":
		return app.Div().Class("blank").Body(
			drawing(4).Aria("hidden", true), app.H2().Text("Is your answer right?"),
			app.P().Text("For one board, see which queens attack each other. For a list, see which boards are invalid, repeated or missing."),
		)
	}
	verdict := app.Div().Class("verdict bad").Body(icon(closeIcon), app.H2().Text(r.Summary))
	if r.Good {
		verdict = app.Div().Class("verdict good").Body(icon(checkIcon), app.H2().Text(r.Summary))
	}
	other, findings := "Read by columns instead", v.list
	if v.Check.ByColumn {
		other = "Read by rows instead"
	}
	if r.Single {
		findings = v.board
	}
	return app.Div().Class("stack").Body(
		verdict,
		app.Div().Class("row").Body(app.P().Class("note").Text(r.How), when(r.Orientable, button(other, v.page.Reorient))),
		findings(),
	)
}

func (v *report) board() app.UI {
	r := v.Check.Report
	f := r.Findings[0]
	n := f.Position.N
	inGallery := state.Sized(n).In(state.BoardView)
	inGallery.At = v.Check.Number
	text := "Number " + human.Number(v.Check.Number) + " in the gallery"
	if v.Check.Number == 0 {
		inGallery.From, text = f.Position.Board(), "Show in the gallery"
	}
	drawn := findingPicture(f, largeCrowns)
	if n <= job.MaxDrawn {
		drawn = framed(n, drawn)
	}
	return app.Div().Class("single").Body(drawn, app.Div().Class("stack").Body(
		app.Ul().Class("faults").Body(each(r.Faults, func(_ int, fault string) app.UI { return app.Li().Text(fault) })...),
		v.pages(),
		app.Div().Class("row").Body(
			when(r.Good && n <= solver.MaxList, linkButton(inGallery, text)),
			when(n <= solver.MaxComplete, linkButton(state.PlaceLink(f.Position), "Open in Place")),
		),
	))
}

func (v *report) list() app.UI {
	r := v.Check.Report
	var sections []app.UI
	for section, name := range [job.Sections]string{"Invalid", "Duplicates", "Missing", "Valid"} {
		if section := job.Section(section); r.Sizes[section] > 0 {
			sections = append(sections, option(name+" "+human.Number(r.Sizes[section]), section == r.Section, func() { v.page.ShowFindings(section, 0) }))
		}
	}
	return app.Div().Class("stack").Body(
		app.Div().Class("heading").Body(when(sections != nil, options("Findings", sections...)), v.pages()),
		app.Ul().Class("findings").Body(each(r.Findings, func(_ int, f job.Finding) app.UI {
			drawn := findingPicture(f, smallCrowns)
			if f.Position.N <= solver.MaxComplete {
				drawn = app.A().Attr("href", state.PlaceLink(f.Position).String()).Attr("title", "Open in Place").Body(drawn)
			}
			return app.Li().Body(drawn, app.Strong().Text(f.Title), app.Span().Class("note").Text(f.Note))
		})...),
	)
}

func findingPicture(f job.Finding, crownsUpTo int) app.UI {
	p := f.Position
	if p.N > job.MaxDrawn {
		return app.P().Class("note").Text("A board of size " + human.Number(p.N) + " is too large to draw here.")
	}
	return picture(p.N, describe(p.N, p.Queens), conflicts(f.Pairs), queens(p.Queens, p.N <= crownsUpTo))
}

func (v *report) pages() app.UI {
	r, page := v.Check.Report, uint64(v.Check.Page)
	pages := (r.Sizes[r.Section] + job.FindingsPerPage - 1) / job.FindingsPerPage
	flip := func(by int) func() { return func() { v.page.ShowFindings(v.Check.Report.Section, v.Check.Page+by) } }
	return when(pages > 1, app.Div().Class("row").Body(
		iconButton("Previous findings", previousIcon, flip(-1)).Disabled(page == 0),
		app.Span().Class("note").Text("Page "+human.Number(page+1)+" of "+human.Number(pages)),
		iconButton("Next findings", nextIcon, flip(1)).Disabled(page+1 >= pages),
	))
}
