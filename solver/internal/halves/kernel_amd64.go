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
		// CPUID leaf 1 gives these in ECX.
		popcnt           = 1 << 23
		osSavesRegisters = 1 << 27
		avx              = 1 << 28

		// Leaf 7 gives these in EBX.
		bmi1     = 1 << 3
		avx2     = 1 << 5
		bmi2     = 1 << 8
		avx512f  = 1 << 16
		avx512bw = 1 << 30
		avx512vl = 1 << 31

		// Leaf 7 gives these in ECX.
		bitalg    = 1 << 12
		vpopcntdq = 1 << 14

		// savedRegisters gives these.
		ymmRegisters = 0b110
		zmmRegisters = 0b1110_0000
	)
	has := func(features, needed uint32) bool { return features&needed == needed }
	off := func(name string) bool { return strings.Contains(os.Getenv("GODEBUG"), "cpu."+name+"=off") }
	highestLeaf, _, _ := cpuid(0)
	_, _, basic := cpuid(1)
	_, extended, more := cpuid(7)

	// The order matters: savedRegisters faults on a processor without osSavesRegisters.
	runsAVX2 := highestLeaf >= 7 &&
		has(basic, popcnt|osSavesRegisters|avx) &&
		has(extended, bmi1|avx2|bmi2) &&
		has(savedRegisters(), ymmRegisters)
	if !runsAVX2 || off("avx2") {
		return nil
	}
	narrow := &kernel{
		name:        "AVX2",
		cross:       crossAVX2,
		reorder:     reorderScalar,
		swapCorners: swapCornersAVX2,
		tabulate:    tabulateAVX2,
		count:       countAVX2,
		sift:        siftAVX2,
	}

	runsAVX512 := has(extended, avx512f|avx512bw|avx512vl) &&
		has(more, bitalg|vpopcntdq) &&
		has(savedRegisters(), zmmRegisters)
	if !runsAVX512 || off("avx512f") {
		return []*kernel{narrow}
	}
	wide := &kernel{
		name:        "AVX-512",
		cross:       crossAVX512,
		reorder:     reorderAVX512,
		swapCorners: swapCornersAVX2,
		tabulate:    tabulateAVX2,
		count:       countAVX512,
		sift:        siftAVX2,
	}
	return []*kernel{wide, narrow}
}

// packings says, for each set of a vector's four keys, how VPERMD moves them to its front.
// That instruction moves 32 bits at a time, so each key takes two indices.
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
