package learn

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/browser"
	model "nqueens/app/internal/model/learn"
	"nqueens/app/internal/search"
	"nqueens/app/internal/ui"
)

// tree draws the steps so far. A click goes to the nearest, so a finger need not hit it.
type tree struct {
	app.Compo
	ui.Env
	Do   *model.State
	Tree search.Tree
	Step int
}

var fateNames = [...]string{search.OnPath: "path", search.Pruned: "pruned", search.DeadEnd: "dead-end", search.Fruitful: "fruitful", search.Complete: "solution"}

// outline gives each fate a shape, besides its colour.
func outline(fate search.Fate, radius int) app.HTMLElem {
	d := "M0-%[1]da%[1]d %[1]d 0 1 0 .1 0z"
	switch fate {
	case search.Pruned:
		d, radius = "M-%[1]d-%[1]dL%[1]d %[1]dM%[1]d-%[1]dL-%[1]d %[1]d", radius*2/3
	case search.Fruitful, search.Complete:
		d, radius = "M0-%[1]dL%[1]d 0L0 %[1]dL-%[1]d 0z", radius+2
	}
	return ui.SVG("path").Attr("d", fmt.Sprintf(d, radius))
}

// stamp places an outline by percentages, so that the tree fits a box of any shape.
func stamp(id string, n search.Node) app.HTMLElem {
	percent := func(at int) string { return strconv.FormatFloat(float64(at)*100/search.Span, 'f', 1, 64) + "%" }
	return ui.SVG("use").Attr("href", "#node-"+id).Attr("x", percent(n.X)).Attr("y", percent(n.Y))
}

func (v *tree) Render() app.UI {
	w, radius := &v.Words.Learn, max(3, min(6, 150/max(1, v.Tree.Across)))
	var branches, path []byte
	var current app.UI
	for _, n := range v.Tree.Nodes {
		edges, parent := &branches, v.Tree.Nodes[n.Parent]
		if n.Standing {
			edges = &path
		}
		*edges = fmt.Appendf(*edges, "M%d %dL%d %d", parent.X, parent.Y, n.X, n.Y)
		if n.Step == v.Step {
			current = stamp("current", n).DataSet("layer", "current")
		}
	}
	nodes := ui.Each(slices.Collect(slices.Chunk(v.Tree.Nodes, nodesInATwig)), func(_ int, nodes []search.Node) app.UI { return &twig{Nodes: nodes} })
	outlines := ui.Each(fateNames[:], func(fate int, name string) app.UI { return outline(search.Fate(fate), radius).Attr("id", "node-"+name) })
	title := w.Trees[v.Tree.Shape]
	return app.Section().Class("tree").Body(
		app.H2().Text(title),
		app.Div().Class("canopy").OnClick(v.onClick).Body(ui.SVG("svg").DataSet("tree", true).Role("img").Aria("label", title).Body(
			ui.SVG("defs").Body(append(outlines, outline(search.OnPath, radius+5).Attr("id", "node-current"))...),
			ui.SVG("svg").Attr("viewBox", fmt.Sprint("0 0 ", search.Span, search.Span)).Attr("preserveAspectRatio", "none").
				Body(ui.Layer("branches", string(branches)), ui.Layer("path", string(path))),
			ui.SVG("g").Body(current), ui.SVG("g").Body(nodes...),
		)),
		app.Div().Class("key").Body(ui.When(v.Tree.Shape != search.Course, legend(w.Fates[:]))),
		app.P().Class("note").Text(w.TreeNotes[v.Tree.Shape]),
	)
}

// A twig is a few nodes. A step changes only one or two twigs, and the rest are not redrawn.
type twig struct {
	app.Compo
	Nodes []search.Node
}

const nodesInATwig = 16

func (v *twig) Render() app.UI {
	return ui.SVG("g").Body(ui.Each(v.Nodes, func(_ int, n search.Node) app.UI {
		return stamp(fateNames[n.Fate], n).DataSet("node", fateNames[n.Fate]).DataSet("step", n.Step)
	})...)
}

func legend(names []string) app.UI {
	return app.Ul().Body(ui.Each(names, func(fate int, name string) app.UI {
		return app.Li().Body(
			ui.SVG("svg").Attr("viewBox", "-8 -8 16 16").Aria("hidden", true).Body(outline(search.Fate(fate), 5).DataSet("key", fateNames[fate])),
			app.Span().Text(name),
		)
	})...)
}

func (v *tree) onClick(_ app.Context, e app.Event) {
	const reach = 30
	box := browser.Find("[data-tree]").Call("getBoundingClientRect")
	x, y := e.Get("clientX").Float()-box.Get("left").Float(), e.Get("clientY").Float()-box.Get("top").Float()
	across, down := box.Get("width").Float()/search.Span, box.Get("height").Float()/search.Span
	step, least := -1, float64(reach)
	for _, n := range v.Tree.Nodes {
		if distance := math.Hypot(float64(n.X)*across-x, float64(n.Y)*down-y); distance < least {
			step, least = n.Step, distance
		}
	}
	if step >= 0 {
		v.Do.Seek(step)
	}
}
