//go:build !purego

package halves

import (
	"os"
	"strings"
)

// vectorKernels asks the processor, so that one binary serves them all. Like Go's
// runtime it heeds GODEBUG=cpu.avx512f=off and cpu.avx2=off.
func vectorKernels() []*kernel {
	const (
		popcnt, osSavesRegisters, avx = 1 << 23, 1 << 27, 1 << 28 // leaf 1, ECX
		bmi1, avx2, bmi2              = 1 << 3, 1 << 5, 1 << 8    // leaf 7, EBX
		avx512f, avx512bw, avx512vl   = 1 << 16, 1 << 30, 1 << 31
		bitalg, vpopcntdq             = 1 << 12, 1 << 14 // leaf 7, ECX
		ymmRegisters, zmmRegisters    = 0b110, 0b1110_0000
	)
	has := func(features, needed uint32) bool { return features&needed == needed }
	off := func(name string) bool { return strings.Contains(os.Getenv("GODEBUG"), "cpu."+name+"=off") }
	highestLeaf, _, _ := cpuid(0)
	_, _, basic := cpuid(1)
	_, extended, more := cpuid(7)
	if highestLeaf < 7 || !has(basic, popcnt|osSavesRegisters|avx) || !has(extended, bmi1|avx2|bmi2) || !has(savedRegisters(), ymmRegisters) || off("avx2") {
		return nil
	}
	narrow := &kernel{"AVX2", crossAVX2, reorderScalar, swapCornersAVX2, tabulateAVX2, countAVX2, siftAVX2}
	if !has(extended, avx512f|avx512bw|avx512vl) || !has(more, bitalg|vpopcntdq) || !has(savedRegisters(), zmmRegisters) || off("avx512f") {
		return []*kernel{narrow}
	}
	return []*kernel{{"AVX-512", crossAVX512, reorderAVX512, swapCornersAVX2, tabulateAVX2, countAVX512, siftAVX2}, narrow}
}

// packings says, for each set of a vector's four keys, how VPERMD moves them to its front.
//
//nolint:unused // cross_amd64.s reads it
var packings = func() (all [16][8]uint32) {
	for set := range all {
		to := all[set][:0]
		for key := range uint32(4) {
			if set>>key&1 != 0 {
				to = append(to, 2*key, 2*key+1)
			}
		}
	}
	return all
}()

func cpuid(leaf uint32) (a, b, c uint32)
func savedRegisters() uint32

func crossAVX2(c *crossing) int
func swapCornersAVX2(rows *[userRows]lanes, size int, mask uint64, words int)
func tabulateAVX2(t *table, users *[tableBits]lanes, words int)
func countAVX2(s *sieve, keys []uint64) int
func lookUpAVX2(s *sieve, keys []uint64) int

func siftAVX2(s *sieve, keys, loadedTags, tags, sums []uint64) int {
	return s.addUp(lookUpAVX2(s, keys), loadedTags, tags, sums)
}

func crossAVX512(c *crossing) int
func reorderAVX512(o *order, out, keys []uint64)
func countAVX512(s *sieve, keys []uint64) int
