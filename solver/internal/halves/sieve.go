package halves

const (
	laneCount  = 512 // keys loaded at once
	halfWords  = laneCount / 128
	tableCount = 5
	tableBits  = 6 // with these sizes the tables fill 20 KiB, and stay in the first-level cache
	sieveBits  = tableCount * tableBits
	sieveBatch = 256 // keys sifted at once
	userRows   = 32  // sieveBits, rounded up to the side of a block that can be transposed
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
	users    [userRows]lanes    // for each bit, the loaded keys that have it
	partners [sieveBatch]lanes  // for each sifted key that has any
	passed   [sieveBatch]uint32 // where those keys are in the batch
	bit      int                // the lowest that the tables cover
	words    int                // how many words of the lanes are in use; kernels may skip the rest
}

// load fills the tables for sieveBits bits of the keys, from the given one up.
func (s *sieve) load(k *kernel, keys []uint64, bit int) {
	s.bit, s.words = bit, (len(keys)+63)/64
	var loaded lanes
	var last [64]uint64
	for w := range s.words {
		rest, group := keys[64*w:], &last
		if len(rest) >= 64 {
			group = (*[64]uint64)(rest)
		} else {
			copy(group[:], rest)
		}
		loaded[w] = 1<<min(64, len(rest)) - 1
		for i := range s.users {
			s.users[i][w&7] = uint64(uint32(group[i]>>(bit&63))) | group[i+32]>>(bit&63)<<32
		}
	}
	// Transpose every 32 by 32 block of bits, by swapping ever smaller corners.
	for size, mask := 16, uint64(0x0000ffff0000ffff); size > 0; size, mask = size/2, mask^mask<<(size/2) {
		k.swapCorners(&s.users, size, mask, s.words)
	}
	for t := range s.tables {
		s.tables[t][0] = loaded
		k.tabulate(&s.tables[t], (*[tableBits]lanes)(s.users[t*tableBits:]), s.words)
	}
}
