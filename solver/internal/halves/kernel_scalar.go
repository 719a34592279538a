package halves

import "math/bits"

func crossScalar(c *crossing) (size int) {
	keys, tags, flip := c.out.keys, c.out.tags, c.flip
	for _, block := range c.blocks {
		a, b := c.a.slice(block.aFrom, block.aTo), c.b.slice(block.bFrom, block.bTo)
		for i, x := range a.keys {
			if tags == nil {
				for _, y := range b.keys {
					keys[size] = x ^ y
					size += oneIf((y^flip)&x == 0)
				}
				continue
			}
			tag, others := a.tags[i], b.tags[:len(b.keys)]
			for j, y := range b.keys {
				keys[size], tags[size] = x^y, tag+others[j]
				size += oneIf((y^flip)&x == 0)
			}
		}
	}
	return size
}

func reorderScalar(o *order, out, keys []uint64) {
	m, out := &o.moved, out[:len(keys)]
	for i, k := range keys {
		out[i] = m[0][uint8(k)] | m[1][uint8(k>>8)] | m[2][uint8(k>>16)] | m[3][uint8(k>>24)] | m[4][uint8(k>>32)] | m[5][uint8(k>>40)] |
			k>>movedBits<<movedBits
	}
}

func swapCornersScalar(rows *[userRows]lanes, size int, mask uint64, words int) {
	for i := 0; i < 32; i = (i + size + 1) &^ size {
		a, b := &rows[i&31], &rows[(i+size)&31]
		for w := range a[:words] {
			differ := (a[w]>>(size&63) ^ b[w]) & mask
			a[w], b[w] = a[w]^differ<<(size&63), b[w]^differ
		}
	}
}

func tabulateScalar(t *table, users *[tableBits]lanes, words int) {
	for bit := range users {
		u := &users[bit]
		for pattern := range 1 << bit {
			from, to := &t[pattern&63], &t[(pattern|1<<bit)&63]
			to[0], to[1], to[2], to[3] = from[0]&^u[0], from[1]&^u[1], from[2]&^u[2], from[3]&^u[3]
			if words > halfWords {
				to[4], to[5], to[6], to[7] = from[4]&^u[4], from[5]&^u[5], from[6]&^u[6], from[7]&^u[7]
			}
		}
	}
}

// lookUpScalar fills s.partners and s.passed, and returns how many keys passed.
func lookUpScalar(s *sieve, keys []uint64) (passed int) {
	bit, wide := s.bit&63, s.words > halfWords
	for i, key := range keys {
		key >>= bit
		a, b, c := &s.tables[0][key&63], &s.tables[1][key>>6&63], &s.tables[2][key>>12&63]
		d, e, out := &s.tables[3][key>>18&63], &s.tables[4][key>>24&63], &s.partners[uint8(passed)]
		word := func(w int) uint64 {
			all := a[w] & b[w] & c[w] & d[w] & e[w]
			out[w] = all
			return all
		}
		some := word(0) | word(1) | word(2) | word(3)
		if wide {
			some |= word(4) | word(5) | word(6) | word(7)
		}
		s.passed[uint8(passed)] = uint32(i)
		passed += oneIf(some != 0)
	}
	return passed
}

func countScalar(s *sieve, keys []uint64) (count int) {
	for i := range s.partners[:lookUpScalar(s, keys)] {
		l := &s.partners[i]
		count += bits.OnesCount64(l[0]) + bits.OnesCount64(l[1]) + bits.OnesCount64(l[2]) + bits.OnesCount64(l[3])
		if s.words > halfWords {
			count += bits.OnesCount64(l[4]) + bits.OnesCount64(l[5]) + bits.OnesCount64(l[6]) + bits.OnesCount64(l[7])
		}
	}
	return count
}

func siftScalar(s *sieve, keys, loadedTags, tags, sums []uint64) int {
	return s.addUp(lookUpScalar(s, keys), loadedTags, tags, sums)
}

func (s *sieve) addUp(passed int, loadedTags, tags, sums []uint64) (count int) {
	inUse := uint(1)<<s.words - 1
	for k := range s.partners[:passed] {
		l, tag := &s.partners[k], tags[s.passed[k]]
		words := uint(oneIf(l[0] != 0) | oneIf(l[1] != 0)<<1 | oneIf(l[2] != 0)<<2 | oneIf(l[3] != 0)<<3 |
			oneIf(l[4] != 0)<<4 | oneIf(l[5] != 0)<<5 | oneIf(l[6] != 0)<<6 | oneIf(l[7] != 0)<<7)
		for words &= inUse; words != 0; words &= words - 1 {
			w := bits.TrailingZeros(words) & 7
			for word := l[w]; word != 0; word &= word - 1 {
				sums[count] = tag + loadedTags[64*w+bits.TrailingZeros64(word)]
				count++
			}
		}
	}
	return count
}

// oneIf compiles to no branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
