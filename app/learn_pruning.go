package app

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/internal/human"
)

// pruning charts how little of the whole space the search looks at.
type pruning struct {
	app.Compo
	N               int
	Nodes, AllNodes []int // by depth: so far, and in the whole search
	Tried, AllTried int
}

func (v *pruning) Render() app.UI {
	permutations, anyColumn := uint64(1), uint64(1)
	for i := range uint64(v.N) {
		permutations, anyColumn = permutations*(i+1), anyColumn*uint64(v.N)
	}
	longest := math.Log1p(float64(max(anyColumn, uint64(v.AllTried))))
	compare := func(name string, count uint64) app.UI {
		return app.Div().Body(
			app.Span().Text(name), app.Strong().Text(human.Number(count)),
			svg("svg").Attr("viewBox", "0 0 100 1").Attr("preserveAspectRatio", "none").Aria("hidden", true).
				Body(layer("bars", fmt.Sprintf("M0 0h%.1fv1H0z", 100*math.Log1p(float64(count))/longest))),
		)
	}
	return app.Div().Class("stack").Body(
		app.Section().Body(
			app.H3().Text("Nodes by depth"), v.depthChart(),
			app.P().Class("note").Text("Boards reached with so many queens: so far, and in the whole search."),
		),
		app.Section().Class("compare").Body(
			app.H3().Text("Why pruning works"),
			compare("Squares tried so far", uint64(v.Tried)),
			compare("In the whole search", uint64(v.AllTried)),
			compare("Orders of the columns, n!", permutations),
			compare("Any column in each row, nⁿ", anyColumn),
			app.P().Class("note").Text("One attacked square rules out every board that begins that way. The bars are on a log scale."),
		),
	)
}

func (v *pruning) depthChart() app.UI {
	const width, height, labelHeight = 280, 96, 16
	slot, tallest := float64(width)/float64(v.N+1), float64(slices.Max(append([]int{1}, v.AllNodes...)))
	bars := func(nodes []int) (path string) {
		for depth, count := range nodes {
			path += fmt.Sprintf("M%.1f %dv%.1fh%.1fV%[2]dz", slot*float64(depth)+2, height, -math.Ceil(height*float64(count)/tallest), slot-4)
		}
		return path
	}
	parts := []app.UI{layer("whole", bars(v.AllNodes)), layer("bars", bars(v.Nodes))}
	for depth := range v.N + 1 {
		parts = append(parts, svg("text").Attr("x", int(slot*(float64(depth)+0.5))).Attr("y", height+labelHeight-2).Text(strconv.Itoa(depth)))
	}
	return svg("svg").Attr("data-chart", "").Attr("viewBox", fmt.Sprintf("0 0 %d %d", width, height+labelHeight)).
		Role("img").Aria("label", fmt.Sprint("Nodes so far, from depth 0: ", v.Nodes)).Body(parts...)
}
