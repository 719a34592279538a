package gallery

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/ui"
	"nqueens/internal/human"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// filter is the control that narrows the list, or else the pins and blocks that do.
func (v *screen) filter() app.UI {
	const all, unique = "all", "unique"
	p, w := v.Gallery.Problem, &v.Words.Gallery
	chosen := cmp.Or(p.Symmetry.String(), all)
	switch {
	case p.Constrained():
		return v.constraints()
	case p.N > solver.MaxQuarter:
		return nil
	case p.Unique:
		chosen = unique
	}
	choices := []ui.Choice{
		{Value: all, Text: w.All}, {Value: unique, Text: w.UniqueOnly},
		{Value: solver.HalfTurn.String(), Text: w.HalfTurn}, {Value: solver.QuarterTurn.String(), Text: w.QuarterTurn},
	}
	return ui.Menu(w.Filter, chosen, choices, func(value string) {
		turn, _ := human.ParseTurn(value)
		v.Do.SetFilter(value == unique, turn)
	}).DataSet("action", "filter").Disabled(ui.Prerendering)
}

func (v *screen) constraints() app.UI {
	p, w := v.Gallery.Problem, &v.Words.Gallery
	var parts []string
	if len(p.Pins) > 3 {
		parts = append(parts, w.Pins.Fill(len(p.Pins)))
	} else if len(p.Pins) > 0 {
		parts = append(parts, w.Pinned.Fill(notation.SquareNames(p.Pins, p.N, v.Words.Page.Separator)))
	}
	if len(p.Blocks) > 0 {
		parts = append(parts, w.Blocks.Fill(len(p.Blocks)))
	}
	return app.Div().Class("chip").Body(app.Span().Text(v.Words.List(parts)), ui.IconButton(w.RemoveFilter, ui.CloseIcon, v.Do.RemoveConstraints))
}
