//go:build goexperiment.simd && !purego

// These are the sieve's loops in WebAssembly SIMD, where a value of type lanes is four vectors.
// They are not in Go because the compiler's loops go through a jump table at every turn.
// macros_wasm.h says how to read them.

#include "go_asm.h"
#include "textflag.h"
#include "layout.h"
#include "macros_wasm.h"

// Finding the partners of each key in a batch. Counting and sifting share these
// registers and macros.

#define rSieve    R0
#define rKeyAt    R1 // runs over the keys, up to rKeysEnd; there is at least one
#define rKeysEnd  R2
#define rFirstBit R3 // the first bit that the tables cover
#define rWords    R4 // how many words of the lanes are in use
#define rKey      R5 // the key at hand, shifted down to rFirstBit
#define rEntry0   R6 // the address of the key's entry in each table, less the offset of that table
#define rEntry1   R7
#define rEntry2   R8
#define rEntry3   R9
#define rEntry4   R10

// BEGIN_KEYS loads the sieve and the keys from the arguments.
#define BEGIN_KEYS \
	I64Load s+0(FP); Set rSieve              \
	I64Load keys_base+8(FP); Set rKeyAt      \
	Get rKeyAt                               \
	I64Load keys_len+16(FP); WORDS_TO_BYTES  \
	I64Add; Set rKeysEnd                     \
	I64Load sieve_bit(rSieve); Set rFirstBit \
	I64Load sieve_words(rSieve); Set rWords

// FIND_ENTRY sets r for the key's entry in table t. A single rotation both brings
// down the table's bits and multiplies them by LANES_SIZE.
#define FIND_ENTRY(t, r) \
	LOW32(rKey)                                                \
	I32Const $((32+t*const_tableBits-LANES_SHIFT)%32); I32Rotr \
	I32Const $ENTRY_MASK; I32And                               \
	LOW32(rSieve); I32Add                                      \
	I64ExtendI32U; Set r

#define FIND_ENTRIES \
	I64Load (rKeyAt); Get rFirstBit; I64ShrU; Set rKey \
	FIND_ENTRY(0, rEntry0)                             \
	FIND_ENTRY(1, rEntry1)                             \
	FIND_ENTRY(2, rEntry2)                             \
	FIND_ENTRY(3, rEntry3)                             \
	FIND_ENTRY(4, rEntry4)

// PARTNERS pushes the lanes that are set in all five entries, for vector v of the four.
#define PARTNERS(v) \
	V128Load (v*VECTOR_SIZE+TABLE(0))(rEntry0)          \
	V128Load (v*VECTOR_SIZE+TABLE(1))(rEntry1); V128And \
	V128Load (v*VECTOR_SIZE+TABLE(2))(rEntry2); V128And \
	V128Load (v*VECTOR_SIZE+TABLE(3))(rEntry3); V128And \
	V128Load (v*VECTOR_SIZE+TABLE(4))(rEntry4); V128And

// These run step on the first few vectors. Each step pushes a value, and merge makes one of two.
#define ONE_VECTOR(step, merge)    step(0)
#define TWO_VECTORS(step, merge)   ONE_VECTOR(step, merge); step(1); merge
#define THREE_VECTORS(step, merge) TWO_VECTORS(step, merge); step(2); merge
#define FOUR_VECTORS(step, merge)  THREE_VECTORS(step, merge); step(3); merge

// KEY_LOOP runs one of those for each key, and has finish pop the merged value.
#define KEY_LOOP(vectors, step, merge, finish) \
	Loop                               \
		FIND_ENTRIES               \
		vectors(step, merge)       \
		finish                     \
		ADVANCE(rKeyAt, WORD_SIZE) \
	WHILE_BELOW(rKeyAt, rKeysEnd)

#define IF_WORDS_UP_TO(most) \
	Get rWords; I64Const $most; I64LeU \
	If

// EACH_KEY picks the loop that covers just the vectors in use. A vector holds two words.
#define EACH_KEY(step, merge, finish) \
	IF_WORDS_UP_TO(2)                                                    \
		KEY_LOOP(ONE_VECTOR, step, merge, finish)                    \
	Else                                                                 \
		IF_WORDS_UP_TO(4)                                            \
			KEY_LOOP(TWO_VECTORS, step, merge, finish)           \
		Else                                                         \
			IF_WORDS_UP_TO(6)                                    \
				KEY_LOOP(THREE_VECTORS, step, merge, finish) \
			Else                                                 \
				KEY_LOOP(FOUR_VECTORS, step, merge, finish)  \
			End                                                  \
		End                                                          \
	End

// Counting.

// vTotals holds eight running totals of 16 bits. A key adds at most 64 to each,
// so a batch can't overflow them.
#define vTotals V0

// COUNT_BY_BYTE pushes how many partners each byte of vector v has.
#define COUNT_BY_BYTE(v) PARTNERS(v); I8x16Popcnt

// ADD_BYTES pops such counts, and adds each pair of them to a total.
#define ADD_BYTES \
	I16x8ExtaddPairwiseI8x16U \
	Get vTotals; I16x8Add; Set vTotals

// EXTRACT_WORD replaces the vector on top of the stack with one of its two words.
#define EXTRACT_WORD(i) I64x2ExtractLane $0, $i

// func countSIMD(s *sieve, keys []uint64) int
TEXT ·countSIMD(SB), NOSPLIT, $0-40
	BEGIN_KEYS
	EACH_KEY(COUNT_BY_BYTE, I8x16Add, ADD_BYTES)

	// Fold the eight totals into four, those into two, and those into the result.
	Get vTotals; I32x4ExtaddPairwiseI16x8U; Set vTotals
	Get SP
	Get vTotals; I64x2ExtendLowI32x4U
	Get vTotals; I64x2ExtendHighI32x4U
	I64x2Add; Tee vTotals
	EXTRACT_WORD(0)
	Get vTotals; EXTRACT_WORD(1)
	I64Add
	I64Store ret+32(FP)
	RET

// Sifting has two stages. The first does what lookUpScalar does: a key passes if
// it has any partner, and then takes the next slot of the sieve's partners and passed.

#define rPassed   R11 // how many keys have passed, and so the next free slot
#define rIndex    R12 // the index of the key in its batch
#define vPartners V0

#define UINT32_SHIFT 2 // shifting an index left by this multiplies it by the size of a uint32

// STORE_PARTNERS writes vector v of the key's partners to the next free slot, and also pushes it.
#define STORE_PARTNERS(v) \
	ELEMENT(rSieve, rPassed, LANES_SHIFT)      \
	PARTNERS(v); Tee vPartners                 \
	STORE_VECTOR(sieve_partners+v*VECTOR_SIZE) \
	Get vPartners

// PASS_IF_ANY writes the key's index to the next free slot. It pops a vector,
// and keeps the slot if that has any bit.
#define PASS_IF_ANY \
	ELEMENT(rSieve, rPassed, UINT32_SHIFT) \
	Get rIndex; I64Store32 $sieve_passed   \
	V128AnyTrue; I64ExtendI32U             \
	Get rPassed; I64Add; Set rPassed       \
	ADVANCE(rIndex, 1)

// The second stage does what addUp does, but takes the lanes in 16 chunks of 32 bits.
// It keeps rSieve, rPassed and rIndex, and gives new jobs to the other registers.

#define rSlot        R2 // runs up to rPassed
#define rSlotAt      R1 // the address of the slot's partners, less sieve_partners
#define rSumCount    R3
#define rChunksInUse R4 // a bit for each chunk that has loaded keys
#define rChunksLeft  R5 // a bit for each chunk whose partners are still to be visited
#define rChunk       R6 // the number of the chunk at hand
#define rLanesLeft   R7 // a bit for each of its partners that is still to be visited
#define rSums        R8
#define rLoadedTags  R9
#define rTags        R10
#define rTag         R12 // the tag of the key that passed, which replaces its index
#define rLane        R13 // the index of its partner among the loaded keys
#define vZero        V1  // never set

#define CHUNK_SHIFT 5 // a chunk has 1<<5 lanes

// EMPTY_CHUNKS pushes a 16-bit flag for each chunk of vectors v and v+1 of the slot.
// The flag is all ones if the chunk has no partner.
#define EMPTY_CHUNKS(v) \
	V128Load (sieve_partners+v*VECTOR_SIZE)(rSlotAt)     \
	Get vZero; I32x4Eq                                   \
	V128Load (sieve_partners+(v+1)*VECTOR_SIZE)(rSlotAt) \
	Get vZero; I32x4Eq                                   \
	I16x8NarrowI32x4S

// WHILE_MORE_BITS closes a Loop. It clears the lowest bit of r, and repeats the loop if any is left.
#define WHILE_MORE_BITS(r) \
	Get r                      \
	Get r; I64Const $1; I64Sub \
	I64And; Tee r              \
	I64Const $0; I64Ne         \
	BrIf $0                    \
	End

// func siftSIMD(s *sieve, keys, loadedTags, tags, sums []uint64) int
TEXT ·siftSIMD(SB), NOSPLIT, $0-112
	BEGIN_KEYS
	EACH_KEY(STORE_PARTNERS, V128Or, PASS_IF_ANY)

	// A word has two chunks, so those in use are 1<<(2*words) - 1.
	I64Const $1
	Get rWords; SHIFT_LEFT(1)
	I64Shl
	I64Const $1; I64Sub; Set rChunksInUse

	Get rSieve; Set rSlotAt
	I64Load loadedTags_base+32(FP); Set rLoadedTags
	I64Load tags_base+56(FP); Set rTags
	I64Load sums_base+80(FP); Set rSums
	I64Const $0; Tee rSlot; Set rSumCount

	// The loops need at least one key that passed.
	Get rSlot; Get rPassed; I64LtU
	If
		Loop
			// Find the tag of the key in this slot.
			ELEMENT(rSieve, rSlot, UINT32_SHIFT)
			I64Load32U $sieve_passed; Set rIndex
			ELEMENT(rTags, rIndex, WORD_SHIFT)
			I64Load $0; Set rTag

			// Find the chunks that hold its partners. Since it passed, there is at least one.
			EMPTY_CHUNKS(0)
			EMPTY_CHUNKS(2)
			I8x16NarrowI16x8S
			I8x16Bitmask; I64ExtendI32U; INVERT
			Get rChunksInUse; I64And; Set rChunksLeft

			Loop
				// Take the first chunk that is left.
				Get rChunksLeft; I64Ctz; Set rChunk
				ELEMENT(rSlotAt, rChunk, UINT32_SHIFT)
				I64Load32U $sieve_partners; Set rLanesLeft

				Loop
					// Take the first partner that is left in it.
					Get rChunk; SHIFT_LEFT(CHUNK_SHIFT)
					Get rLanesLeft; I64Ctz
					I64Add; Set rLane

					// Append the sum of the two tags.
					ELEMENT(rSums, rSumCount, WORD_SHIFT)
					ELEMENT(rLoadedTags, rLane, WORD_SHIFT); I64Load $0
					Get rTag; I64Add
					I64Store $0
					ADVANCE(rSumCount, 1)
				WHILE_MORE_BITS(rLanesLeft)
			WHILE_MORE_BITS(rChunksLeft)

			ADVANCE(rSlotAt, LANES_SIZE)
			ADVANCE(rSlot, 1)
		WHILE_BELOW(rSlot, rPassed)
	End

	MOVD rSumCount, ret+104(FP)
	RET

// Loading the sieve. Both of its functions work on arrays of lanes. They go through
// a whole array for the first vector of each value, then for the second, and so on.

// EACH_VECTOR runs a body once for each vector in use, and moves two addresses on by a vector
// each time. The register end must hold the number of words in use, and is overwritten.
#define EACH_VECTOR(first, second, end, body) \
	Get first                            \
	Get end; WORDS_TO_BYTES              \
	I64Add; Set end                      \
	Loop                                 \
		body                         \
		ADVANCE(first, VECTOR_SIZE)  \
		ADVANCE(second, VECTOR_SIZE) \
	WHILE_BELOW(first, end)

// Swapping corners. Each row is paired with the one that is size rows below it.

#define rUpper    R0 // the address of the vector at hand in row 0
#define rLower    R1 // the same in the row that is paired with row 0
#define rUpperEnd R2
#define rDistance R3 // from a row to its pair, in bytes
#define rSize     R4
#define rRow      R5 // the offset of the pair at hand, which runs up to rRowsEnd
#define rUpperAt  R6 // the addresses of that pair's two vectors
#define rLowerAt  R7
#define rRowsEnd  R8
#define vMask     V0
#define vUpper    V1
#define vLower    V2
#define vDiffer   V3 // the bits in which the two corners differ

// COMPARE_CORNERS reads the two vectors, and sets vDiffer to (upper>>size ^ lower) & mask.
#define COMPARE_CORNERS \
	V128Load (rUpperAt); Tee vUpper \
	LOW32(rSize); I64x2ShrU         \
	V128Load (rLowerAt); Tee vLower \
	V128Xor                         \
	Get vMask; V128And; Set vDiffer

// FLIP_DIFFERENCES swaps the corners, by flipping in both rows the bits that differ.
#define FLIP_DIFFERENCES \
	LOW32(rUpperAt)                     \
	Get vDiffer; LOW32(rSize); I64x2Shl \
	Get vUpper; V128Xor                 \
	STORE_VECTOR(0)                     \
	LOW32(rLowerAt)                     \
	Get vDiffer; Get vLower; V128Xor    \
	STORE_VECTOR(0)

// NEXT_ROW goes to the next upper row, which is (row + size + 1) &^ size.
#define NEXT_ROW \
	Get rRow; Get rDistance; I64Add \
	I64Const $LANES_SIZE; I64Add    \
	Get rDistance; INVERT           \
	I64And; Set rRow

#define SWAP_IN_ALL_ROWS \
	I64Const $0; Set rRow                              \
	Loop                                               \
		Get rUpper; Get rRow; I64Add; Set rUpperAt \
		Get rLower; Get rRow; I64Add; Set rLowerAt \
		COMPARE_CORNERS                            \
		FLIP_DIFFERENCES                           \
		NEXT_ROW                                   \
	WHILE_BELOW(rRow, rRowsEnd)

// func swapCornersSIMD(rows *[userRows]lanes, size int, mask uint64, words int)
TEXT ·swapCornersSIMD(SB), NOSPLIT, $0-32
	I64Load size+8(FP); Tee rSize
	SHIFT_LEFT(LANES_SHIFT); Set rDistance
	I64Load rows+0(FP); Tee rUpper
	Get rDistance; I64Add; Set rLower
	I64Load mask+16(FP); I64x2Splat; Set vMask
	I64Load words+24(FP); Set rUpperEnd
	I64Const $USERS_SIZE; Set rRowsEnd
	EACH_VECTOR(rUpper, rLower, rUpperEnd, SWAP_IN_ALL_ROWS)
	RET

// Filling a table. Each bit doubles the entries that are filled.

#define rTable     R0 // the address of the vector at hand in entry 0
#define rUsers     R1 // the same in the users of bit 0
#define rTableEnd  R2
#define rEntry     R3 // runs over the entries that were filled before this bit, up to rFilledEnd
#define rFilledEnd R4
#define vUsers     V0

// DOUBLE fills the entries whose highest bit is the given one. The entry of a pattern
// with the bit is that of the pattern without it, less the bit's users.
#define DOUBLE(bit) \
	V128Load (bit*LANES_SIZE)(rUsers); Set vUsers       \
	Get rTable; Tee rEntry                              \
	I64Const $(LANES_SIZE<<bit); I64Add; Set rFilledEnd \
	Loop                                                \
		LOW32(rEntry)                               \
		V128Load (rEntry); Get vUsers; V128Andnot   \
		STORE_VECTOR(LANES_SIZE<<bit)               \
		ADVANCE(rEntry, LANES_SIZE)                 \
	WHILE_BELOW(rEntry, rFilledEnd)

#define DOUBLE_FOR_EACH_BIT \
	DOUBLE(0) \
	DOUBLE(1) \
	DOUBLE(2) \
	DOUBLE(3) \
	DOUBLE(4) \
	DOUBLE(5)

// func tabulateSIMD(t *table, users *[tableBits]lanes, words int)
TEXT ·tabulateSIMD(SB), NOSPLIT, $0-24
	I64Load t+0(FP); Set rTable
	I64Load users+8(FP); Set rUsers
	I64Load words+16(FP); Set rTableEnd
	EACH_VECTOR(rTable, rUsers, rTableEnd, DOUBLE_FOR_EACH_BIT)
	RET
