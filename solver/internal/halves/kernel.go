package halves

// A kernel is the hot loops, for one kind of processor. Each writes every result and
// moves on only past the good ones, because a branch there could not be predicted.
type kernel struct {
	name string

	// cross does what a crossing says, and returns how many keys it wrote.
	cross func(c *crossing) int
	// reorder writes the keys to out, with their bits moved as the order says.
	reorder func(o *order, out, keys []uint64)
	// swapCorners is one round of transposing blocks of 32 by 32 bits. In every square of
	// twice the given size, it swaps the high bits of the upper rows with the low bits
	// of the lower rows. The mask has those low bits.
	swapCorners func(rows *[userRows]lanes, size int, mask uint64, words int)
	// tabulate fills a table whose entry 0 is set. Each bit doubles the entries that are filled.
	tabulate func(t *table, users *[tableBits]lanes, words int)
	// count returns how many partners a batch of keys has in all.
	count func(s *sieve, keys []uint64) int
	// sift is like count, but also writes the sum of the two tags of each pair to sums.
	sift func(s *sieve, keys, loadedTags, tags, sums []uint64) int
}

// scalar is in plain Go. It defines what the others must do, and runs wherever they can't.
var scalar = &kernel{
	name:        "scalar",
	cross:       crossScalar,
	reorder:     reorderScalar,
	swapCorners: swapCornersScalar,
	tabulate:    tabulateScalar,
	count:       countScalar,
	sift:        siftScalar,
}

// kernels are those that this machine can run, the fastest first.
var kernels = append(vectorKernels(), scalar)

// A crossing takes, in each block, every key x of a with every key y of b. If y^flip
// has no bit of x, it writes x^y to out, with the sum of their tags.
//
// With a flip of 0, that combines the fillings of two quadrants that don't clash.
// A sorter uses it with a single x, to pick the keys that have or lack a bit.
type crossing struct {
	out, a, b list
	blocks    []block
	flip      uint64
}

// A block is a range of a and a range of b. Neither is empty.
type block struct{ aFrom, aTo, bFrom, bTo int }

// overrun is how far past the end of a list a kernel may read or write.
const overrun = 8
