package halves

import "slices"

// A list holds partly filled boards by their keys. When solutions are to be
// visited, tags runs beside it with the sum of each one's marks; else it is nil.
type list struct{ keys, tags []uint64 }

func (l list) slice(from, to int) list {
	if l.tags == nil {
		return list{keys: l.keys[from:to]}
	}
	return list{l.keys[from:to], l.tags[from:to]}
}

// resize keeps the list's memory and contents, and grows it if need be. It leaves room for an overrun.
func (l *list) resize(size int, tagged bool) {
	l.keys = slices.Grow(l.keys, max(0, size-len(l.keys))+overrun)[:size]
	if tagged {
		l.tags = slices.Grow(l.tags, max(0, size-len(l.tags))+overrun)[:size]
	}
}

// A sorter picks keys out of lists, and keeps the results on a stack.
// A caller frees its results by setting used back to what it was before.
type sorter struct {
	stack list
	used  int

	// The crossing and its parts are kept here so that a pick allocates nothing.
	job   crossing
	probe [2]uint64 // a key and its tag
	block [1]block
}

// The values of a crossing's flip that pick the keys with a bit, or those without.
const (
	with    = ^uint64(0)
	without = uint64(0)
)

// pick returns the keys of a list that are with or without a bit. It crosses the list with
// a single key that has only that bit, which inverts the bit in the result. That does
// no harm, because a join never looks at a bit again once it has parted on it.
func (s *sorter) pick(k *kernel, from list, bit int, which uint64) list {
	needed := s.used + len(from.keys)
	if needed > len(s.stack.keys) {
		// Nothing needs copying: earlier results still point into the old stack.
		s.stack = list{}
		s.stack.resize(needed+needed/2, from.tags != nil)
	}
	s.probe = [2]uint64{1 << bit, 0}
	s.block[0] = block{aFrom: 0, aTo: 1, bFrom: 0, bTo: len(from.keys)}
	s.job = crossing{
		out:    s.stack.slice(s.used, len(s.stack.keys)),
		a:      list{keys: s.probe[:1], tags: s.probe[1:]},
		b:      from,
		blocks: s.block[:],
		flip:   which,
	}
	size := k.cross(&s.job)
	s.used += size
	return s.job.out.slice(0, size)
}
