package halves

// These are the hot loops in plain Go. They define what the vector versions in
// kernel_amd64.s and kernel_wasm.go must do, and run wherever those can't.

func swapCornersScalar(rows *[32]lanes, size int, mask uint64) {
	for i := 0; i < 32; i = (i + size + 1) &^ size {
		a, b := &rows[i&31], &rows[(i+size)&31]
		for w := range a {
			differ := (a[w]>>(size&63) ^ b[w]) & mask
			a[w], b[w] = a[w]^differ<<(size&63), b[w]^differ
		}
	}
}

// tabulateScalar derives all entries from entry 0, doubling them with each bit.
func tabulateScalar(t *table, users *[tableBits]lanes) {
	for bit := range users {
		u := &users[bit]
		for pattern := range 1 << bit {
			from, to := &t[pattern&63], &t[(pattern|1<<bit)&63]
			to[0], to[1], to[2], to[3] = from[0]&^u[0], from[1]&^u[1], from[2]&^u[2], from[3]&^u[3]
			to[4], to[5], to[6], to[7] = from[4]&^u[4], from[5]&^u[5], from[6]&^u[6], from[7]&^u[7]
		}
	}
}

// siftScalar records the keys that have partners, and returns how many there are.
func siftScalar(s *sieve, keys []uint64, bit int) (passed int) {
	for i, key := range keys {
		key >>= bit & 63
		a, b, c := &s.tables[0][key&63], &s.tables[1][key>>6&63], &s.tables[2][key>>12&63]
		d, e, out := &s.tables[3][key>>18&63], &s.tables[4][key>>24&63], &s.partners[uint8(passed)]
		word := func(w int) uint64 {
			all := a[w] & b[w] & c[w] & d[w] & e[w]
			out[w] = all
			return all
		}
		s.passed[uint8(passed)] = uint32(i)
		passed += oneIf(word(0)|word(1)|word(2)|word(3)|word(4)|word(5)|word(6)|word(7) != 0)
	}
	return passed
}
