package halves

import "math/bits"

// The masks on indices and shift counts in this file never change a value. They show
// the compiler that it is in range, so that the loops need no check for that.

func crossScalar(c *crossing) (size int) {
	keys, tags, flip := c.out.keys, c.out.tags, c.flip
	for _, block := range c.blocks {
		a := c.a.slice(block.aFrom, block.aTo)
		b := c.b.slice(block.bFrom, block.bTo)
		for i, x := range a.keys {
			if tags == nil {
				for _, y := range b.keys {
					keys[size] = x ^ y
					size += oneIf((y^flip)&x == 0)
				}
				continue
			}
			tag := a.tags[i]
			others := b.tags[:len(b.keys)]
			for j, y := range b.keys {
				sum := tag + others[j]
				keys[size] = x ^ y
				tags[size] = sum
				size += oneIf((y^flip)&x == 0)
			}
		}
	}
	return size
}

func reorderScalar(o *order, out, keys []uint64) {
	moved := &o.moved
	out = out[:len(keys)]
	for i, key := range keys {
		out[i] = moved[0][uint8(key)] |
			moved[1][uint8(key>>8)] |
			moved[2][uint8(key>>16)] |
			moved[3][uint8(key>>24)] |
			moved[4][uint8(key>>32)] |
			moved[5][uint8(key>>40)] |
			key>>movedBits<<movedBits // the higher bits stay where they are
	}
}

func swapCornersScalar(rows *[userRows]lanes, size int, mask uint64, words int) {
	// The upper rows are those whose number lacks the bit that size has.
	for i := 0; i < userRows; i = (i + size + 1) &^ size {
		upper := &rows[i&(userRows-1)]
		lower := &rows[(i+size)&(userRows-1)]
		for w := range upper[:words] {
			a, b := upper[w], lower[w]
			differ := (a>>(size&63) ^ b) & mask
			upper[w] = a ^ differ<<(size&63)
			lower[w] = b ^ differ
		}
	}
}

func tabulateScalar(t *table, users *[tableBits]lanes, words int) {
	for bit := range users {
		u := &users[bit]
		for pattern := range 1 << bit {
			// The entry of a pattern with the bit is that of the pattern without it, less the bit's users.
			from := &t[pattern&patternMask]
			to := &t[(pattern|1<<bit)&patternMask]
			to[0] = from[0] &^ u[0]
			to[1] = from[1] &^ u[1]
			to[2] = from[2] &^ u[2]
			to[3] = from[3] &^ u[3]
			if words > halfWords {
				to[4] = from[4] &^ u[4]
				to[5] = from[5] &^ u[5]
				to[6] = from[6] &^ u[6]
				to[7] = from[7] &^ u[7]
			}
		}
	}
}

// lookUpScalar fills s.partners and s.passed, and returns how many keys passed.
// A key passes if it has any partner.
func lookUpScalar(s *sieve, keys []uint64) (passed int) {
	bit := s.bit & 63
	wide := s.words > halfWords
	for i, key := range keys {
		key >>= bit
		a := &s.tables[0][key&patternMask]
		b := &s.tables[1][key>>tableBits&patternMask]
		c := &s.tables[2][key>>(2*tableBits)&patternMask]
		d := &s.tables[3][key>>(3*tableBits)&patternMask]
		e := &s.tables[4][key>>(4*tableBits)&patternMask]
		out := &s.partners[uint8(passed)] // a batch has at most 256 keys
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
	passed := lookUpScalar(s, keys)
	for i := range s.partners[:passed] {
		l := &s.partners[i]
		count += bits.OnesCount64(l[0]) + bits.OnesCount64(l[1]) +
			bits.OnesCount64(l[2]) + bits.OnesCount64(l[3])
		if s.words > halfWords {
			count += bits.OnesCount64(l[4]) + bits.OnesCount64(l[5]) +
				bits.OnesCount64(l[6]) + bits.OnesCount64(l[7])
		}
	}
	return count
}

func siftScalar(s *sieve, keys, loadedTags, tags, sums []uint64) int {
	return s.addUp(lookUpScalar(s, keys), loadedTags, tags, sums)
}

// addUp writes the sum of the two tags of each pair that a look-up found, and returns how many there are.
func (s *sieve) addUp(passed int, loadedTags, tags, sums []uint64) (count int) {
	inUse := uint(1)<<s.words - 1
	for k := range s.partners[:passed] {
		l := &s.partners[k]
		tag := tags[s.passed[k]]
		// Note which words have a partner, so that the empty ones cost no branch.
		words := uint(oneIf(l[0] != 0) | oneIf(l[1] != 0)<<1 | oneIf(l[2] != 0)<<2 | oneIf(l[3] != 0)<<3 |
			oneIf(l[4] != 0)<<4 | oneIf(l[5] != 0)<<5 | oneIf(l[6] != 0)<<6 | oneIf(l[7] != 0)<<7)
		words &= inUse
		for ; words != 0; words &= words - 1 {
			w := bits.TrailingZeros(words) & 7
			for word := l[w]; word != 0; word &= word - 1 {
				sums[count] = tag + loadedTags[64*w+bits.TrailingZeros64(word)]
				count++
			}
		}
	}
	return count
}

// oneIf turns a condition into 1 or 0. The compiler does that without a branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
