package solver

import (
	"context"

	"nqueens/solver/internal/halves"
)

// joinPieces returns how many pieces a whole count is cut into. It keeps a piece at a few
// milliseconds up to n=18. Shorter ones cost more to hand out than they gain in balance,
// the more so if each brings back bins.
func joinPieces(openRows int, withBins bool) int {
	const (
		firstCut        = 14 // the fewest open rows that get two pieces
		doublingsPerRow = 2
		mostDoublings   = 12
		cheapBins       = 16 // with more open rows than this, bins make the pieces a row's worth longer
	)
	doublings := 1 + doublingsPerRow*(openRows-firstCut)
	if withBins && openRows > cheapBins {
		doublings -= doublingsPerRow
	}
	return 1 << max(0, min(doublings, mostDoublings))
}

// planJoins makes pieces out of the splits of each part.
func (s *Survey) planJoins(parts []*halves.Part) {
	if s.problem.Unique && s.shard.K > 1 {
		symmetric := parts[len(parts)-1]
		s.families = symmetric.DealFamilies(s.shard.K)
	}
	passes := 1
	if s.bins != nil {
		passes = s.bins.passes()
	}
	piecesPerShard := joinPieces(s.problem.OpenRows(), s.bins != nil) / s.shard.K
	piecesPerPart := max(1, piecesPerShard/len(parts))
	for pass := range passes {
		// The splits are numbered on from one part to the next. If each part
		// began at 0, the first shards would get the leftover splits of every part.
		first := 0
		for _, part := range parts {
			splits := part.AboutSplits()
			plan := &joinPlan{
				part:   part,
				first:  first,
				pieces: int(min(1+splits, int64(piecesPerPart))),
			}
			for piece := range plan.pieces {
				s.pieces = append(s.pieces, func(ctx context.Context, t *Tally) error {
					count, err := s.join(ctx, plan, pass, piece)
					if pass == 0 { // later passes meet the same solutions again
						t.Solutions = count
					}
					return err
				})
			}
			first += int(splits)
		}
	}
}

// A joinPlan is one part, cut into pieces.
type joinPlan struct {
	part   *halves.Part
	first  int // the number of its first split
	pieces int
}

// dealSplits returns the splits of each piece. A shard of a Unique problem must
// count whole classes, so it is dealt whole families of splits.
func (s *Survey) dealSplits(ctx context.Context, plan *joinPlan) ([][]halves.Split, error) {
	// Neighbouring splits share their left quadrants. Dealing them in hands
	// means that only one thread has to fill those.
	const handsPerPiece = 8
	hand := max(1, int(plan.part.AboutSplits())/s.shard.K/plan.pieces/handsPerPiece)
	byFamily := s.families != nil && s.families.Part == plan.part
	dealt := make([][]halves.Split, plan.pieces)
	i := 0
	for split := range plan.part.Splits() {
		piece, ours := s.deal(plan.first+i, plan.pieces, hand)
		if byFamily {
			piece = i % plan.pieces
			ours = s.families.ShardOf(split) == s.shard.I-1
		}
		if ours {
			dealt[piece] = append(dealt[piece], split)
		}
		i++
		if i%slice == 0 {
			if err := Yield(ctx); err != nil {
				return nil, err
			}
		}
	}
	return dealt, nil
}

// join counts the splits of one piece of a plan.
func (s *Survey) join(ctx context.Context, plan *joinPlan, pass, piece int) (total uint64, err error) {
	if s.counter == nil || s.pass != pass {
		s.pass = pass
		if s.bins == nil {
			s.counter = halves.NewCounter(nil, nil)
		} else {
			s.counter = halves.NewCounter(s.bins.startPass(pass), s.bins.addTags)
		}
	}
	if s.plan != plan {
		dealt, err := s.dealSplits(ctx, plan)
		if err != nil {
			return 0, err
		}
		s.plan = plan
		s.dealt = dealt
	}
	for _, split := range s.dealt[piece] {
		count, err := s.counter.Count(ctx, plan.part, split)
		if err != nil {
			return 0, err
		}
		total += count
	}
	return total, nil
}
