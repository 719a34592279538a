package solver

import (
	"context"
	"slices"
)

// planTurns makes pieces that count symmetric solutions. A unit of work is a
// prefix whose mirror images, which have as many solutions, all come after it.
func (s *Survey) planTurns() {
	t := newTurnTree(s.problem)
	code := newPrefixCode(s.problem)
	var units []branch
	var gather func(branch)
	gather = func(b branch) {
		firstMirror := slices.MinFunc(t.mirrors(b.choices), slices.Compare)
		switch {
		case slices.Compare(b.choices, firstMirror) > 0:
			// That mirror image is counted instead.
		case t.fills(b, len(code.places)):
			units = append(units, b)
		default:
			for _, child := range t.children(b) {
				gather(child)
			}
		}
	}
	gather(branch{node: t.start})

	// Each level beyond the first cut makes four times as many pieces, while there are units for them.
	const firstCut = 9 // the least depth that gets two pieces
	doublings := max(0, 1+2*(t.depth-firstCut))
	pieces := max(1, min(1<<doublings, len(units)/s.shard.K))
	for piece := range pieces {
		s.pieces = append(s.pieces, func(ctx context.Context, tally *Tally) error {
			owns := s.owns(piece, pieces)
			if s.question == Prefixes {
				tally.Bins = make([]uint64, code.size)
			}
			for unit, b := range units {
				if !owns(unit) {
					continue
				}
				count, err := t.count(ctx, b)
				if err != nil {
					return err
				}
				for _, choices := range t.mirrors(b.choices) {
					tally.Solutions += count
					if tally.Bins != nil {
						tally.Bins[code.of(t.board(choices))] = eighthsPerSolution * count
					}
				}
			}
			return nil
		})
	}
}

// mirrors returns some choices with their mirror images. Under a quarter turn
// each orbit can be mirrored by itself, and under a half turn only all together.
func (t *turnTree) mirrors(choices []int) [][]int {
	all := [][]int{choices}
	for level := range choices {
		if level == 0 || t.quarter {
			for _, original := range all {
				all = append(all, slices.Clone(original))
			}
		}
		// The second half of the list are the copies, in which this level is mirrored.
		for _, image := range all[len(all)/2:] {
			image[level] = t.n - 1 - image[level]
		}
	}
	return all
}
