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

// tree draws the steps so far, each as a node.
type tree struct {
	app.Compo
	ui.Env
	Do   *model.State
	Tree search.Tree
	Step int
}

var fateNames = [...]string{
	search.OnPath:   "path",
	search.Pruned:   "pruned",
	search.DeadEnd:  "dead-end",
	search.Fruitful: "fruitful",
	search.Complete: "solution",
}

// outline gives each fate a shape, besides its colour. The radius is adjusted so that the shapes look alike in size.
func outline(fate search.Fate, radius int) app.HTMLElem {
	const (
		circle  = "M0-%[1]da%[1]d %[1]d 0 1 0 .1 0z"
		cross   = "M-%[1]d-%[1]dL%[1]d %[1]dM%[1]d-%[1]dL-%[1]d %[1]d"
		diamond = "M0-%[1]dL%[1]d 0L0 %[1]dL-%[1]d 0z"
	)
	var d string
	switch fate {
	case search.Pruned:
		d = fmt.Sprintf(cross, radius*2/3)
	case search.Fruitful, search.Complete:
		d = fmt.Sprintf(diamond, radius+2)
	default:
		d = fmt.Sprintf(circle, radius)
	}
	return ui.SVG("path").Attr("d", d)
}

// stamp places an outline by percentages, so that the tree fits a box of any shape.
func stamp(id string, n search.Node) app.HTMLElem {
	percent := func(at int) string { return strconv.FormatFloat(float64(at)*100/search.Span, 'f', 1, 64) + "%" }
	return ui.SVG("use").Attr("href", "#node-"+id).Attr("x", percent(n.X)).Attr("y", percent(n.Y))
}

func (v *tree) Render() app.UI {
	w := &v.Words.Learn
	title := w.Trees[v.Tree.Shape]
	drawing := ui.SVG("svg").DataSet("tree", true).Role("img").Aria("label", title).Body(
		v.outlines(),
		v.edges(),
		ui.SVG("g").Body(v.current()),
		ui.SVG("g").Body(v.twigs()...),
	)
	return app.Section().Class("tree").Body(
		app.H2().Text(title),
		app.Div().Class("canopy").OnClick(v.onClick).Body(drawing),
		app.Div().Class("key").Body(ui.When(v.Tree.Shape != search.Course, legend(w.Fates[:]))),
		app.P().Class("note").Text(w.TreeNotes[v.Tree.Shape]),
	)
}

// outlines defines the shapes that stamp refers to. They are smaller in a wider tree.
func (v *tree) outlines() app.UI {
	const (
		leastRadius, mostRadius = 3, 6 // pixels
		radiiAcross             = 150  // what the radii of the nodes across the tree may add up to
		ringGap                 = 5    // between the current node and the ring around it
	)
	radius := max(leastRadius, min(mostRadius, radiiAcross/max(1, v.Tree.Across)))
	shapes := ui.Each(fateNames[:], func(fate int, name string) app.UI {
		return outline(search.Fate(fate), radius).Attr("id", "node-"+name)
	})
	ring := outline(search.OnPath, radius+ringGap).Attr("id", "node-current")
	return ui.SVG("defs").Body(append(shapes, ring)...)
}

// edges joins each node to its parent. The path to the queens that now stand is a layer of its own.
func (v *tree) edges() app.UI {
	var branches, path []byte
	for _, n := range v.Tree.Nodes {
		layer := &branches
		if n.Standing {
			layer = &path
		}
		parent := v.Tree.Nodes[n.Parent]
		*layer = fmt.Appendf(*layer, "M%d %dL%d %d", parent.X, parent.Y, n.X, n.Y)
	}
	viewBox := fmt.Sprintf("0 0 %d %d", search.Span, search.Span)
	return ui.SVG("svg").Attr("viewBox", viewBox).Attr("preserveAspectRatio", "none").Body(
		ui.Layer("branches", string(branches)),
		ui.Layer("path", string(path)),
	)
}

// current rings the node of the step that is shown, if the tree has one.
func (v *tree) current() app.UI {
	for _, n := range slices.Backward(v.Tree.Nodes) {
		if n.Step == v.Step {
			return stamp("current", n).DataSet("layer", "current")
		}
	}
	return nil
}

func (v *tree) twigs() (twigs []app.UI) {
	for nodes := range slices.Chunk(v.Tree.Nodes, nodesInATwig) {
		twigs = append(twigs, &twig{Nodes: nodes})
	}
	return twigs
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
	const radius = 5
	return app.Ul().Body(ui.Each(names, func(fate int, name string) app.UI {
		sample := outline(search.Fate(fate), radius).DataSet("key", fateNames[fate])
		return app.Li().Body(
			ui.SVG("svg").Attr("viewBox", "-8 -8 16 16").Aria("hidden", true).Body(sample),
			app.Span().Text(name),
		)
	})...)
}

// onClick goes to the step of the nearest node within reach, so that a finger need not hit it.
func (v *tree) onClick(_ app.Context, e app.Event) {
	const reach = 30.0 // pixels
	box := browser.Find("[data-tree]").Call("getBoundingClientRect")
	x := e.Get("clientX").Float() - box.Get("left").Float()
	y := e.Get("clientY").Float() - box.Get("top").Float()
	scaleX := box.Get("width").Float() / search.Span
	scaleY := box.Get("height").Float() / search.Span
	step := -1
	least := reach
	for _, n := range v.Tree.Nodes {
		distance := math.Hypot(float64(n.X)*scaleX-x, float64(n.Y)*scaleY-y)
		if distance < least {
			step = n.Step
			least = distance
		}
	}
	if step >= 0 {
		v.Do.Seek(step)
	}
}
