package gallery

import (
	"fmt"
	"math/rand/v2"

	"nqueens/app/internal/model/core"
	"nqueens/app/job"
)

// sampled is an endless list of random boards, each made from the seed and its position.
// If there are few, it has each once.
type sampled struct{ *State }

func (s sampled) fetch() (changed bool) {
	r := &s.run
	if from, _ := s.page(); from < r.start || from > r.stop() {
		r.boards, r.start = nil, from
	}
	s.forgetFarBoards()
	count := s.lackingAhead()
	if count <= 0 {
		return false
	}
	listed, done := s.askForBoards(job.Sample{Problem: s.session.Problem(), Seed: s.keys.Seed, First: uint64(r.stop()), Count: int(count)})
	switch {
	case done && listed.End:
		s.KnowEmpty()
	case done:
		s.few = listed.Length
		r.append(listed)
	}
	return done
}

func (s sampled) extent() (uint64, extentKind) {
	const distinctSeeds = 1 << 32 // see job.SeedAt
	if length, known := s.length(); known && (length == 0 || s.few > 0) {
		return length, knownLength
	}
	return distinctSeeds, endless
}

func (sampled) address(position int64) (address, bool) {
	return address{number: uint64(position + 1)}, true
}

func (s sampled) export(position int64) (job.Export, string) {
	return job.Export{Problem: s.session.Problem(), Seed: s.keys.Seed, First: uint64(position)}, fmt.Sprintf("-seed-%d", s.keys.Seed)
}

func (s sampled) random() {
	if s.few > 0 {
		s.steer(true, func() { s.aimAtNumber(1 + rand.Uint64N(s.few)) })
		return
	}
	keys := Keys{Seed: 2 + rand.Uint64N(1_000_000)}
	s.moves++
	s.session.Go(keys.AddTo(core.Link{View: s.session.View(), Problem: s.session.Problem()}))
}
