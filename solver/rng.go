package solver

import "math/bits"

// rng is the SplitMix64 generator. Links name boards by their seed, so the
// sequence is fixed here for good, whatever the platform or Go release.
type rng uint64

func (r *rng) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to n-1.
func (r *rng) below(n int) int {
	fraction := r.next() >> 32 // of 1<<32
	return int((fraction * uint64(n)) >> 32)
}

// bit returns the position of a random one of the set bits of a non-empty mask.
func (r *rng) bit(mask uint64) int { return nthBit(mask, r.below(bits.OnesCount64(mask))) }

// nthBit returns the position of the set bit that has n others below it.
func nthBit(mask uint64, n int) int {
	for range n {
		mask &= mask - 1
	}
	return bits.TrailingZeros64(mask)
}
