package solver

import (
	"context"
	"errors"
)

// countSymmetric is the piece that counts the solutions unchanged by a turn.
func (s *Survey) countSymmetric(ctx context.Context, t *Tally) error {
	// With families, each shard counts those of its own classes. Without, the first counts them all.
	if s.families == nil && s.shard.I > 1 {
		return nil
	}
	w := newTurnWalker(Problem{N: s.problem.N, Symmetry: HalfTurn}, nil, Forward)
	for {
		err := w.advance(ctx)
		if errors.Is(err, ErrImpossible) {
			return nil
		}
		if err != nil {
			return err
		}
		b := w.solution()
		if s.families != nil && s.families.ShardOfSolution(b) != s.shard.I-1 {
			continue
		}
		// By Burnside's lemma, b adds an eighth of a class for each turn that leaves it
		// unchanged. That is the half turn, and perhaps both quarter turns too.
		turns := uint64(1)
		t.HalfTurn++
		if b.unchangedBy(QuarterTurn) {
			t.QuarterTurn++
			turns = 3
		}
		if s.bins != nil {
			s.bins.addBoard(b, turns)
		}
	}
}
