package solver

import (
	"context"
	"errors"
	"math/bits"
	"slices"
)

// A tree is a search whose leaves are the solutions, in order. Each level chooses a column.
type tree interface {
	// root returns the node before any choice, and how many levels there are.
	root() (start node, depth int)
	// free returns a bit for each column that can be chosen at a node.
	free(level int, at node) uint64
	// child returns the node that choosing a column leads to.
	child(level int, at node, col int) node
	// board returns the queens that a column for each level leads to.
	board(choices []int) Board
}

// tree returns the search for the solutions of p, whether or not they are Unique.
// The problem must be valid, and of size at most 64.
func (p Problem) tree() tree {
	if p.Symmetry != NoTurn {
		return newTurnTree(p)
	}
	return &rowTree{p.candidates()}
}

// A rowTree has a level for each row. Its nodes hold each diagonal as the column
// in which it crosses the row to be filled, so they shift by one at each level.
type rowTree struct{ open candidates }

func (t *rowTree) root() (start node, depth int) { return node{}, len(t.open) }

func (t *rowTree) free(row int, at node) uint64 {
	return t.open[row] &^ (at.cols | at.rising | at.falling)
}

func (*rowTree) child(_ int, at node, col int) node {
	queen := uint64(1) << (col & 63)
	return node{
		cols:    at.cols | queen,
		rising:  (at.rising | queen) >> 1,
		falling: (at.falling | queen) << 1,
	}
}

func (*rowTree) board(choices []int) Board { return slices.Clone(choices) }

// Sweep returns an even sample of the solutions of p, in order: of m boards, the
// one at i stands about i/m of the way through the list. It holds up to width
// partial boards at a time, of which a few in a hundred become solutions.
//
// Under pins or blocks the sample may be empty although there are solutions.
// The boards that a seed gives may change with any release.
func (p Problem) Sweep(ctx context.Context, width int, seed uint64) ([]Board, error) {
	if err := p.checkSweep(width); err != nil {
		return nil, err
	}
	s := sweeper{tree: p.tree(), width: width, random: rng(seed), traced: true}
	if _, err := s.run(ctx); err != nil {
		return nil, err
	}
	boards := s.survivors()
	if p.Unique {
		// Nearly all classes have 8 members, so the classes of an even sample are an even sample too.
		for i, b := range boards {
			boards[i] = b.firstImage()
		}
		slices.SortFunc(boards, slices.Compare)
		boards = slices.CompactFunc(boards, slices.Equal)
	}
	return boards, nil
}

func (p Problem) checkSweep(width int) error {
	const widest = 1 << 20
	if err := p.Validate(); err != nil {
		return err
	}
	switch {
	case p.N > MaxComplete:
		return tooLarge("solutions are estimated", MaxComplete, p.N)
	case width < 1 || width > widest:
		return errors.New("a sweep's width must be from 1 to 1,048,576")
	}
	return nil
}

// A sweeper goes down a tree level by level. Where a level has too many nodes it
// keeps each with the same chance, so every survivor stands for equally many
// solutions, and their number times that is an unbiased estimate of the total.
// This is Knuth's random probe of 1975, with many probes that share their luck.
// It costs width times depth steps. Its choices use no floating point, so they are
// the same on every platform.
type sweeper struct {
	tree   tree
	width  int
	random rng
	traced bool // whether to keep the trail, which survivors needs

	nodes, next []node     // the nodes of this level, and the buffer for those of the next
	frees       []uint64   // the free columns of each of the nodes
	trail       [][]uint32 // for each node of each level, the index of its parent and its column
	thinned     bool       // whether any node was dropped
}

// An entry of a trail has the column in its low bits, and the parent above them.
const (
	trailColBits = 6
	trailColMask = 1<<trailColBits - 1
)

// run returns the estimated total.
func (s *sweeper) run(ctx context.Context) (float64, error) {
	start, depth := s.tree.root()
	s.nodes = append(s.nodes[:0], start)
	s.trail = nil
	each := 1.0 // how many nodes of the whole tree each one kept stands for
	for level := range depth {
		if err := Yield(ctx); err != nil {
			return 0, err
		}
		children := s.countChildren(level)
		kept := min(children, s.width)
		if kept < children {
			each = each * float64(children) / float64(kept)
			s.thinned = true
		}
		s.keep(level, kept, children)
	}
	return each * float64(len(s.nodes)), nil
}

// countChildren fills s.frees, and returns how many children the nodes have in all.
func (s *sweeper) countChildren(level int) (children int) {
	s.frees = s.frees[:0]
	for _, at := range s.nodes {
		free := s.tree.free(level, at)
		s.frees = append(s.frees, free)
		children += bits.OnesCount64(free)
	}
	return children
}

// keep moves down a level, to so many of the children. It lays them all along a line,
// and takes those that it lands on in even steps from a random start. Giving a child
// the length kept, and a step the length children, makes that exact in whole numbers.
func (s *sweeper) keep(level, kept, children int) {
	s.next = s.next[:0]
	var trail []uint32
	if s.traced {
		trail = make([]uint32, 0, kept)
	}
	length := int64(kept)
	step := int64(children)
	at := int64(s.random.below(children)) // measured from the first child of the parent at hand
	for parent, free := range s.frees {
		span := int64(bits.OnesCount64(free)) * length
		for ; at < span; at += step {
			var col int
			if span <= step {
				// This parent keeps only one child. Choose it at random, because
				// even steps could fall in with a pattern of the columns.
				col = s.random.bit(free)
			} else {
				col = nthBit(free, int(at/length))
			}
			s.next = append(s.next, s.tree.child(level, s.nodes[parent], col))
			if s.traced {
				trail = append(trail, uint32(parent<<trailColBits|col))
			}
		}
		at -= span
	}
	s.nodes, s.next = s.next, s.nodes
	s.trail = append(s.trail, trail)
}

// survivors returns the boards of the last level's nodes, by following the trail back up from each.
func (s *sweeper) survivors() []Board {
	boards := make([]Board, len(s.nodes))
	choices := make([]int, len(s.trail))
	for i := range boards {
		at := i
		for level, trail := range slices.Backward(s.trail) {
			entry := trail[at]
			choices[level] = int(entry & trailColMask)
			at = int(entry >> trailColBits)
		}
		boards[i] = s.tree.board(choices)
	}
	return boards
}
