package solver

import (
	"cmp"
	"context"
	"runtime"
	"sync"
)

// Options tune a count. The zero value counts everything, on all cores.
type Options struct {
	Threads  int
	Shard    Shard                  // the counts of shards 1 to K add up to the total
	Progress func(done, pieces int) // called at the start and after each piece, never concurrently
}

// Count returns the number of solutions of p.
func (p Problem) Count(ctx context.Context, options Options) (uint64, error) {
	t, err := p.Tally(ctx, Total, options)
	if p.Unique {
		return t.Unique(), err
	}
	return t.Solutions, err
}

// Tally runs every piece of a survey of p, and adds them up.
func (p Problem) Tally(ctx context.Context, question Question, options Options) (Tally, error) {
	first, err := p.Survey(ctx, question, options.Shard)
	if err != nil {
		return Tally{}, err
	}
	team := team{pieces: first.Pieces(), progress: options.Progress}
	if team.progress != nil {
		team.progress(0, team.pieces)
	}
	size := min(cmp.Or(options.Threads, runtime.GOMAXPROCS(0)), team.pieces)
	var threads sync.WaitGroup
	for range size - 1 { // the calling goroutine is one of the team
		threads.Go(func() {
			// A survey is not safe for concurrent use, so each thread makes its own.
			s, err := p.Survey(ctx, question, options.Shard)
			if err == nil {
				team.work(ctx, s)
			}
		})
	}
	team.work(ctx, first)
	threads.Wait()
	if team.err != nil {
		return Tally{}, team.err
	}
	return team.sum, nil
}

// A team shares the pieces of a survey among threads.
type team struct {
	sync.Mutex
	pieces, taken, done int
	progress            func(done, pieces int)
	sum                 Tally
	err                 error
}

// work runs pieces until none is left or one has failed. It holds the lock except while a piece runs.
func (t *team) work(ctx context.Context, s *Survey) {
	t.Lock()
	defer t.Unlock()
	for t.taken < t.pieces && t.err == nil {
		piece := t.taken
		t.taken++
		t.Unlock()
		tally, err := s.Run(ctx, piece)
		t.Lock()
		t.sum.Add(tally)
		t.done++
		if t.err == nil {
			t.err = err
		}
		if t.err == nil && t.progress != nil {
			t.progress(t.done, t.pieces)
		}
	}
}
