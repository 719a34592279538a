//go:build goexperiment.simd && !purego

package halves

func vectorKernels() []*kernel {
	return []*kernel{{"wasm SIMD", crossSIMD, reorderScalar, swapCornersSIMD, tabulateSIMD, countSIMD, siftSIMD}}
}

func crossSIMD(c *crossing) int
func swapCornersSIMD(rows *[userRows]lanes, size int, mask uint64, words int)
func tabulateSIMD(t *table, users *[tableBits]lanes, words int)
func countSIMD(s *sieve, keys []uint64) int
func siftSIMD(s *sieve, keys, loadedTags, tags, sums []uint64) int
