//go:build purego || !(amd64 || (wasm && goexperiment.simd))

package halves

func swapCorners(rows *[32]lanes, size int, mask uint64) { swapCornersScalar(rows, size, mask) }

func tabulate(t *table, users *[tableBits]lanes) { tabulateScalar(t, users) }

func (s *sieve) sift(keys []uint64, bit int) int { return siftScalar(s, keys, bit) }
