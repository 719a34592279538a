package halves

import (
	"context"
	"slices"

	"nqueens/solver/internal/coop"
)

// A joiner counts the pairs of keys, one from each of two lists, that share no bit.
type joiner struct {
	kernel *kernel
	sieve  *sieve
	sorter sorter
	width  int // keys can only clash below this bit
	visit  func(tags []uint64, weight uint64)
	pairs  []uint64 // the buffer of examine

	ctx    context.Context
	err    error
	work   int    // keys handled since the last look at the context
	weight uint64 // how many solutions each pair stands for
	total  uint64
}

const (
	longList = 6000 // beyond this, parting a list saves more sifts than it costs loads
	tinyList = 150  // below this, examining pairs is cheaper than parting until the sieve sees every bit
)

func (j *joiner) count(x, y list, weight uint64) {
	j.weight = weight
	j.join(x, y, 0)
}

// join adds the pairs of two lists to the total. It ignores the bits below the given one,
// on which the caller has ruled out any clash. Until the lists suit the sieve, it parts
// one of them on that bit: its keys with the bit need only meet the other's keys without it.
func (j *joiner) join(x, y list, bit int) {
	if len(x.keys) > len(y.keys) {
		x, y = y, x
	}
	nx, ny := len(x.keys), len(y.keys)
	if nx == 0 || !j.spend(ny) {
		return
	}
	sieveSeesEveryBit := bit+sieveBits >= j.width
	switch {
	case nx <= laneCount && (sieveSeesEveryBit || nx < tinyList):
		j.match(x, y, bit)
	case bit == j.width:
		// No bit is left to part on, so x goes through the sieve a load at a time.
		j.match(x.slice(0, laneCount), y, bit)
		j.join(x.slice(laneCount, nx), y, bit)
	default:
		if ny > longList {
			x, y = y, x
		}
		s := &j.sorter
		used := s.used
		xWith := s.pick(j.kernel, x, bit, with)
		yWithout := s.pick(j.kernel, y, bit, without)
		j.join(xWith, yWithout, bit+1)
		s.used = used

		xWithout := s.pick(j.kernel, x, bit, without)
		j.join(xWithout, y, bit+1)
		s.used = used
	}
}

// match joins a list that fits the sieve with one that is no shorter.
func (j *joiner) match(x, y list, bit int) {
	// If both lists fit, loading the longer one leaves fewer keys to look up.
	if len(y.keys) <= laneCount {
		x, y = y, x
	}
	j.sieve.load(j.kernel, x.keys, bit)
	mayClash := uint64(1)<<j.width - 1
	seen := uint64(1)<<(bit+sieveBits) - 1
	unseen := mayClash &^ seen
	for from := 0; from < len(y.keys); from += sieveBatch {
		batch := y.slice(from, min(from+sieveBatch, len(y.keys)))
		if j.visit == nil && unseen == 0 {
			j.total += j.weight * uint64(j.kernel.count(j.sieve, batch.keys))
		} else {
			j.examine(x, batch, unseen)
		}
	}
}

// examine takes the sieve's pairs one by one: to visit them, or because the
// keys have bits that the sieve does not see.
func (j *joiner) examine(x, y list, unseen uint64) {
	j.pairs = slices.Grow(j.pairs, len(x.keys)*len(y.keys))
	pairs := j.pairs[:cap(j.pairs)]
	if unseen == 0 {
		found := j.kernel.sift(j.sieve, y.keys, x.tags, y.tags, pairs)
		pairs = pairs[:found]
	} else {
		// Ask where the keys of each pair are, and keep the pairs that don't clash on the unseen bits.
		found := j.kernel.sift(j.sieve, y.keys, places[0][:], places[1][:], pairs)
		good := 0
		for _, pair := range pairs[:found] {
			ix, iy := uint32(pair), pair>>32
			if j.visit != nil {
				pairs[good] = x.tags[ix] + y.tags[iy]
			}
			good += oneIf(x.keys[ix]&y.keys[iy]&unseen == 0)
		}
		pairs = pairs[:good]
	}
	j.total += j.weight * uint64(len(pairs))
	if j.visit != nil {
		j.visit(pairs, j.weight)
	}
}

// places stand in for the tags of two lists. The sum for a pair then has the index of the
// loaded key in its low 32 bits, and the index of the sifted key in its high 32 bits.
var places = func() (all [2][laneCount]uint64) {
	for i := range uint64(laneCount) {
		all[0][i] = i
		all[1][i] = i << 32
	}
	return all
}()

// spend notes the work on some keys, yields once a slice is used up, and reports whether to go on.
func (j *joiner) spend(keys int) bool {
	const (
		overhead     = 64 // what a step costs however short its lists are, counted in keys
		keysPerSlice = 1 << 17
	)
	j.work += keys + overhead
	if j.work > keysPerSlice && j.err == nil {
		j.work = 0
		j.err = coop.Yield(j.ctx)
	}
	return j.err == nil
}
