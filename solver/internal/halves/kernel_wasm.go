//go:build goexperiment.simd && !purego

package halves

func vectorKernels() []*kernel {
	return []*kernel{{
		name:        "wasm SIMD",
		cross:       crossSIMD,
		reorder:     reorderScalar,
		swapCorners: swapCornersSIMD,
		tabulate:    tabulateSIMD,
		count:       countSIMD,
		sift:        siftSIMD,
	}}
}

func crossSIMD(c *crossing) int
func swapCornersSIMD(rows *[userRows]lanes, size int, mask uint64, words int)
func tabulateSIMD(t *table, users *[tableBits]lanes, words int)
func countSIMD(s *sieve, keys []uint64) int
func siftSIMD(s *sieve, keys, loadedTags, tags, sums []uint64) int
