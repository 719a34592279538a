package search

import (
	"slices"

	"nqueens/solver"
)

// A Fate is what became of a step.
type Fate int

// The fates.
const (
	OnPath   Fate = iota // its queen is on the board
	Pruned               // it was rejected at once
	DeadEnd              // all below it was tried, in vain
	Fruitful             // all below it was tried, and held a solution
	Complete             // it made a solution
)

// node is small, because one is written at each of millions of steps.
type node struct {
	step       int32
	parent     int16
	depth, col uint8
	fate       Fate
}

// A tree holds the root, the path, and what was tried beside the path; or, if it is whole, every step.
type tree struct {
	whole        bool
	nodes        []node
	path         [most + 1]int16 // for each depth, the index of the path's node
	depth        uint8
	lastSolution int32         // the step that found it
	reached      [most + 1]int // how often each depth was reached
}

// newTree returns a tree of just the root.
func newTree() tree { return tree{nodes: []node{{}}, reached: [most + 1]int{1}} }

func (t *tree) grow(e solver.Event, step int) {
	if e.Kind == solver.Lifted {
		t.leave(&t.nodes[t.path[t.depth]])
	}
	if !isStep(e) {
		return
	}
	// Nodes deeper than the new one belong to a branch that the search has left.
	for !t.whole && t.nodes[len(t.nodes)-1].depth > t.depth+1 {
		t.nodes = t.nodes[:len(t.nodes)-1]
	}
	t.nodes = append(t.nodes, node{
		step:   int32(step),
		parent: t.path[t.depth],
		depth:  t.depth + 1,
		col:    uint8(e.Square.Col),
		fate:   Pruned,
	})
	if e.Kind == solver.Rejected {
		return
	}
	last := len(t.nodes) - 1
	t.depth++
	t.reached[t.depth]++
	t.path[t.depth] = int16(last)
	t.nodes[last].fate = OnPath
	if e.Kind == solver.Solved {
		t.nodes[last].fate = Complete
		t.lastSolution = int32(step)
	}
}

// leave settles the fate of a node whose queen is lifted. Any solution since its step lies below it.
func (t *tree) leave(n *node) {
	t.depth--
	if n.step < t.lastSolution {
		n.fate = Fruitful
	} else if n.fate != Complete {
		n.fate = DeadEnd
	}
}

// A Tree is laid out in a square of side Span, with the root at the top.
type Tree struct {
	Shape  Shape
	Nodes  []Node // the root is the first, and its own parent
	Across int    // how many nodes may have to fit side by side
}

// A Shape says how much a tree shows.
type Shape int

// The shapes.
const (
	Whole    Shape = iota
	NearPath       // each level has the squares tried beside the path, by their column
	Course         // no tree, but the repair's moves from left to right, the higher the more conflicts
)

// A Node is a step.
type Node struct {
	Step, Parent int
	X, Y         int
	Fate         Fate
	Standing     bool // its queen is on the board now
}

// Span is the side of a tree's layout.
const Span = 1000

// A tree is shown whole if it has no more steps than this. Its levels then have at most 70 nodes.
const mostStepsWhole = 250

func (line *Timeline) treeOf(p *player) Tree {
	if c, repairs := line.end.search.(*conflicts); repairs {
		return course(c.pairs, p.at.Step)
	}
	if line.end.at.Step > mostStepsWhole {
		byColumn := func(_ int, n node) int { return spread(int(n.col), line.n) }
		return p.tree.laidOut(NearPath, line.n, line.n, byColumn)
	}
	whole := line.snapshots[0].copy()
	whole.tree.whole = true
	now := whole.playTo(p.events).copy()
	// Each level is spread over the width as it will be in the end, so that no node moves.
	var places []int
	var widths [most + 1]int
	for _, n := range whole.playTo(line.end.events).tree.nodes {
		places = append(places, widths[n.depth])
		widths[n.depth]++
	}
	byPlace := func(i int, n node) int { return spread(places[i], widths[n.depth]) }
	return now.tree.laidOut(Whole, slices.Max(widths[:]), line.n, byPlace)
}

// laidOut gives each node its height by its depth, and its place from left to right by x.
func (t *tree) laidOut(shape Shape, across, levels int, x func(int, node) int) Tree {
	nodes := []Node{{X: Span / 2, Standing: true}}
	for i := 1; i < len(t.nodes); i++ {
		n := t.nodes[i]
		nodes = append(nodes, Node{
			Step:     int(n.step),
			Parent:   int(n.parent),
			X:        x(i, n),
			Y:        int(n.depth) * Span / levels,
			Fate:     n.fate,
			Standing: n.depth <= t.depth && int(t.path[n.depth]) == i,
		})
	}
	return Tree{Shape: shape, Nodes: nodes, Across: across}
}

// course lays out the repair's moves up to now, given the attacking pairs after each move of the whole run.
func course(pairs []int, now int) Tree {
	t := Tree{Shape: Course, Across: len(pairs)}
	highest := max(1, slices.Max(pairs))
	for step, count := range pairs[:now+1] {
		n := Node{
			Step:     step,
			Parent:   max(0, step-1),
			X:        spread(step, len(pairs)),
			Y:        Span - count*Span/highest,
			Standing: true,
		}
		if count == 0 {
			n.Fate = Complete
		}
		t.Nodes = append(t.Nodes, n)
	}
	return t
}

// spread returns the middle of one of so many equal parts of the span.
func spread(i, parts int) int { return (2*i + 1) * Span / (2 * parts) }
