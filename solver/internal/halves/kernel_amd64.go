//go:build !purego

package halves

// useAVX2 is fixed at start-up: one binary serves every amd64 processor.
var useAVX2 = hasAVX2()

func hasAVX2() bool {
	const osSavesRegisters, avx2, bmi2, xmmAndYMM = 1 << 27, 1 << 5, 1 << 8, 0b110
	if highestLeaf, _, _ := cpuid(0); highestLeaf < 7 {
		return false
	}
	_, _, basic := cpuid(1)
	_, extended, _ := cpuid(7)
	return basic&osSavesRegisters != 0 && savedRegisters()&xmmAndYMM == xmmAndYMM &&
		extended&avx2 != 0 && extended&bmi2 != 0
}

func swapCorners(rows *[32]lanes, size int, mask uint64) {
	if useAVX2 {
		swapCornersAVX2(rows, size, mask)
	} else {
		swapCornersScalar(rows, size, mask)
	}
}

func tabulate(t *table, users *[tableBits]lanes) {
	if useAVX2 {
		tabulateAVX2(t, users)
	} else {
		tabulateScalar(t, users)
	}
}

func (s *sieve) sift(keys []uint64, bit int) int {
	if useAVX2 {
		return siftAVX2(s, keys, bit)
	}
	return siftScalar(s, keys, bit)
}

func cpuid(leaf uint32) (a, b, c uint32)

func savedRegisters() uint32

//go:noescape
func swapCornersAVX2(rows *[32]lanes, size int, mask uint64)

//go:noescape
func tabulateAVX2(t *table, users *[tableBits]lanes)

//go:noescape
func siftAVX2(s *sieve, keys []uint64, bit int) int
