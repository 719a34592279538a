package halves

// A kernel is the hot loops, for one kind of processor. Each writes every result and
// moves on only past the good ones, because a branch there could not be predicted.
type kernel struct {
	name string

	// cross does what a crossing says, and returns how many keys it wrote.
	cross func(c *crossing) int
	// reorder moves the bits of some keys.
	reorder func(o *order, out, keys []uint64)
	// swapCorners is one round of transposing blocks of 32 by 32 bits.
	swapCorners func(rows *[userRows]lanes, size int, mask uint64, words int)
	// tabulate derives all entries from entry 0, doubling them with each bit.
	tabulate func(t *table, users *[tableBits]lanes, words int)
	// count returns how many partners a batch of keys has in all.
	count func(s *sieve, keys []uint64) int
	// sift also writes the sum of the tags of each pair.
	sift func(s *sieve, keys, loadedTags, tags, sums []uint64) int
}

// scalar is in plain Go. It defines what the others must do, and runs wherever they can't.
var scalar = &kernel{"scalar", crossScalar, reorderScalar, swapCornersScalar, tabulateScalar, countScalar, siftScalar}

// kernels are those that this machine can run, the fastest first.
var kernels = append(vectorKernels(), scalar)

// A crossing takes, in each block, every key x of a with every key y of b. If y^flip
// has no bit of x, it writes x^y to out, with the sum of their tags.
type crossing struct {
	out, a, b list
	blocks    []block
	flip      uint64
}

// A block is a range of a and a range of b. Neither is empty.
type block struct{ aFrom, aTo, bFrom, bTo int }

// overrun is how far past the end of a list a kernel may read or write.
const overrun = 8
