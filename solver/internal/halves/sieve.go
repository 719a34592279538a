package halves

import "math/bits"

const (
	laneCount  = 512 // keys loaded at once
	tableCount = 5
	tableBits  = 6 // with these sizes the tables fill 20 KiB, and stay in the first-level cache
	sieveBits  = tableCount * tableBits
	sieveBatch = 256 // keys sifted at once
)

// lanes has one bit for each loaded key.
type lanes [laneCount / 64]uint64

type table [1 << tableBits]lanes

// A sieve tests a key against up to 512 loaded keys with five look-ups. Each
// table covers six key bits: its entry for a pattern of them says which loaded
// keys avoid that pattern. The lanes set in all five entries are the partners.
//
// It holds no pointers, so that the allocator aligns it to cache lines.
type sieve struct {
	tables   [tableCount]table
	partners [sieveBatch]lanes  // after sift: for each key that has any
	passed   [sieveBatch]uint32 // after sift: where those keys are in the batch
	users    [32]lanes          // for each bit, the loaded keys that have it
}

// load fills the tables for sieveBits bits of the keys, from the given one up.
func (s *sieve) load(keys []uint64, bit int) {
	var loaded lanes
	for w := range loaded {
		loaded[w] = 1<<min(64, max(0, len(keys)-64*w)) - 1
	}
	s.users = [32]lanes{}
	for i, key := range keys {
		s.users[i&31][i>>6&7] |= uint64(uint32(key>>(bit&63))) << (i & 32)
	}
	// Transpose every 32 by 32 block of bits, by swapping ever smaller corners.
	for size, mask := 16, uint64(0x0000ffff0000ffff); size > 0; size, mask = size/2, mask^mask<<(size/2) {
		swapCorners(&s.users, size, mask)
	}
	for t := range s.tables {
		s.tables[t][0] = loaded
		tabulate(&s.tables[t], (*[tableBits]lanes)(s.users[t*tableBits:]))
	}
}

func (l *lanes) nonZeroWords() uint {
	return uint(oneIf(l[0] != 0) | oneIf(l[1] != 0)<<1 | oneIf(l[2] != 0)<<2 | oneIf(l[3] != 0)<<3 |
		oneIf(l[4] != 0)<<4 | oneIf(l[5] != 0)<<5 | oneIf(l[6] != 0)<<6 | oneIf(l[7] != 0)<<7)
}

func countLanes(all []lanes) (count int) {
	for i := range all {
		l := &all[i]
		count += bits.OnesCount64(l[0]) + bits.OnesCount64(l[1]) + bits.OnesCount64(l[2]) + bits.OnesCount64(l[3]) +
			bits.OnesCount64(l[4]) + bits.OnesCount64(l[5]) + bits.OnesCount64(l[6]) + bits.OnesCount64(l[7])
	}
	return count
}
