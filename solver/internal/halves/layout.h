// Sizes and offsets, in bytes, that go_asm.h does not give: it only describes structs and constants.

#define WORD_SIZE  8 // a key or a tag
#define WORD_SHIFT 3 // shifting an index left by this multiplies it by WORD_SIZE

#define LANES_SIZE  (const_laneCount/8) // a value of type lanes, such as an entry of a table
#define LANES_SHIFT 6                   // shifting an index left by this multiplies it by LANES_SIZE

#define TABLE_SIZE (LANES_SIZE<<const_tableBits)
#define USERS_SIZE (const_userRows*LANES_SIZE)

// TABLE is where table t is in a sieve.
#define TABLE(t) (sieve_tables+t*TABLE_SIZE)

// ENTRY_MASK has the bits that can be set in the offset of an entry within its table.
#define ENTRY_MASK (TABLE_SIZE-LANES_SIZE)

// SLICE_LEN is where the length is in a slice, after the pointer.
#define SLICE_LEN 8
