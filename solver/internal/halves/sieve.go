package halves

const (
	laneCount  = 512                // keys loaded at once
	halfWords  = laneCount / 64 / 2 // the words in one half of a value of type lanes
	tableCount = 5
	tableBits  = 6 // with these sizes the tables fill 20 KiB, and stay in the first-level cache
	sieveBits  = tableCount * tableBits
	sieveBatch = 256 // keys sifted at once
	userRows   = 32  // sieveBits, rounded up to the side of a block that can be transposed
)

// patternMask has as many bits as one table covers.
const patternMask = 1<<tableBits - 1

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
	partners [sieveBatch]lanes  // the partners of each sifted key that has any
	passed   [sieveBatch]uint32 // where those keys are in the batch
	bit      int                // the lowest key bit that the tables cover
	words    int                // how many words of the lanes are in use; kernels may skip the rest
}

// load fills the tables for sieveBits bits of the keys, from the given one up.
func (s *sieve) load(k *kernel, keys []uint64, bit int) {
	s.bit = bit
	s.words = (len(keys) + 63) / 64

	// Each word of the lanes stands for a group of 64 keys. Lay out 32 bits of each key
	// as two blocks side by side, with key i and key i+32 in row i.
	var loaded lanes
	var last [64]uint64 // the last group, padded with zeros if it is short
	for w := range s.words {
		rest := keys[64*w:]
		group := &last
		if len(rest) >= 64 {
			group = (*[64]uint64)(rest)
		} else {
			copy(group[:], rest)
		}
		loaded[w] = 1<<min(64, len(rest)) - 1
		for i := range s.users {
			low := uint32(group[i] >> (bit & 63))
			high := group[i+32] >> (bit & 63)
			s.users[i][w&7] = uint64(low) | high<<32
		}
	}

	// Transpose every block by swapping ever smaller corners. Row i then holds bit i of every key.
	mask := uint64(0x0000ffff0000ffff)
	for size := userRows / 2; size > 0; size /= 2 {
		k.swapCorners(&s.users, size, mask, s.words)
		mask ^= mask << (size / 2) // its runs of ones and zeros become half as long
	}

	// Every loaded key avoids the empty pattern, and the other entries follow from that one.
	for t := range s.tables {
		s.tables[t][0] = loaded
		k.tabulate(&s.tables[t], (*[tableBits]lanes)(s.users[t*tableBits:]), s.words)
	}
}
