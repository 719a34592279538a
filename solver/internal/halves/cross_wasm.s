//go:build goexperiment.simd && !purego

// This is crossScalar in WebAssembly SIMD. Each key x of list a meets two keys y
// of list b at once. A pair is good if y^flip has no bit of x.

#include "go_asm.h"
#include "textflag.h"
#include "layout.h"
#include "macros_wasm.h"

// All of these but rGood hold addresses.
#define rCrossing  R0
#define rBlock     R1 // runs over the blocks, up to rBlocksEnd
#define rBlocksEnd R2
#define rX         R3 // runs over the block's keys of a, up to rXEnd
#define rXEnd      R4
#define rY         R5 // runs over the block's keys of b, from rYStart up to rYEnd
#define rYStart    R14
#define rYEnd      R6
#define rGood      R7 // a bit for each of the two keys at rY that makes a good pair
#define rFirstGood R8 // the first of those two if it is good, and otherwise the second
#define rOut       R9 // where the next key is written

// Within a list, every tag lies at the same distance from its key. These hold the distances.
#define rToXTag   R11
#define rToYTag   R12
#define rToOutTag R13

// Each of these holds two copies of one word.
#define vX      V0
#define vWanted V1 // x&flip, which is what x&y is in a good pair
#define vXTag   V2
#define vFlip   V3

// FIND_KEY sets r to the address of the key of a list whose index is in a field of the block.
#define FIND_KEY(list, field, r) \
	I64Load (list+list_keys)(rCrossing)   \
	I64Load field(rBlock); WORDS_TO_BYTES \
	I64Add; Set r

// FIND_TAGS sets r to the distance from the keys of a list to its tags.
#define FIND_TAGS(list, r) \
	I64Load (list+list_tags)(rCrossing) \
	I64Load (list+list_keys)(rCrossing) \
	I64Sub; Set r

// TAG_ADDRESS pushes the address of the tag of a key.
#define TAG_ADDRESS(key, toTag) LOW32(key); LOW32(toTag); I32Add

#define READ_X \
	I64Load (rX); I64x2Splat; Tee vX \
	Get vFlip; V128And; Set vWanted

#define READ_X_TAG \
	TAG_ADDRESS(rX, rToXTag); I64Load $0 \
	I64x2Splat; Set vXTag

// TEST_PAIRS sets rGood and rFirstGood.
#define TEST_PAIRS \
	V128Load (rY); Get vX; V128And         \
	Get vWanted; I64x2Eq                   \
	I64x2Bitmask; I64ExtendI32U; Set rGood \
	Get rGood; INVERT                      \
	I64Const $1; I64And                    \ // 1 if the first key is not good
	WORDS_TO_BYTES                         \
	Get rY; I64Add; Set rFirstGood

// WRITE_KEYS writes x^y for two keys. Reading them again from the first good
// one brings the good ones to the front, with no branch and no shuffle.
#define WRITE_KEYS \
	LOW32(rOut)                            \
	V128Load (rFirstGood); Get vX; V128Xor \
	STORE_VECTOR(0)

// WRITE_TAGS writes the sums of the tags for the same two keys.
#define WRITE_TAGS \
	TAG_ADDRESS(rOut, rToOutTag)                  \
	TAG_ADDRESS(rFirstGood, rToYTag); V128Load $0 \
	Get vXTag; I64x2Add                           \
	STORE_VECTOR(0)

// KEEP_GOOD moves rOut past the good ones of the keys that were just written.
#define KEEP_GOOD \
	Get rGood; I64Popcnt; WORDS_TO_BYTES \
	Get rOut; I64Add; Set rOut

// DROP_OVERRUN takes back the last key written, if its y was not in the block.
// When the block has an odd number of keys of b, the last vector reaches one beyond them.
#define DROP_OVERRUN \
	Get rOut                  \
	Get rY; Get rYEnd; I64Sub \ // WORD_SIZE if the second key was beyond the block, or else 0
	Get rGood; SHIFT_LEFT(2)  \ // has the bit WORD_SIZE if the second key was kept
	I64And                    \
	I64Sub; Set rOut

// CROSS is the loops over the blocks, over a and over b. Its arguments are the steps
// that deal with tags, so that the loops for lists without tags need no test for them.
#define CROSS(readXTag, writeTags) \
	Loop                                               \
		FIND_KEY(crossing_a, block_aFrom, rX)      \
		FIND_KEY(crossing_a, block_aTo, rXEnd)     \
		FIND_KEY(crossing_b, block_bFrom, rYStart) \
		FIND_KEY(crossing_b, block_bTo, rYEnd)     \
		Loop                                       \
			READ_X                             \
			readXTag                           \
			Get rYStart; Set rY                \
			Loop                               \
				TEST_PAIRS                 \
				WRITE_KEYS                 \
				writeTags                  \
				KEEP_GOOD                  \
				ADVANCE(rY, VECTOR_SIZE)   \
			WHILE_BELOW(rY, rYEnd)             \
			DROP_OVERRUN                       \
			ADVANCE(rX, WORD_SIZE)             \
		WHILE_BELOW(rX, rXEnd)                     \
		ADVANCE(rBlock, block__size)               \
	WHILE_BELOW(rBlock, rBlocksEnd)

// func crossSIMD(c *crossing) int
TEXT ·crossSIMD(SB), NOSPLIT, $0-16
	I64Load c+0(FP); Set rCrossing

	// Find where the blocks start and end.
	I64Load crossing_blocks(rCrossing); Tee rBlock
	I64Load (crossing_blocks+SLICE_LEN)(rCrossing)
	I64Const $block__size; I64Mul
	I64Add; Set rBlocksEnd

	I64Load (crossing_out+list_keys)(rCrossing); Set rOut
	I64Load crossing_flip(rCrossing); I64x2Splat; Set vFlip

	// The loops need at least one block.
	Get rBlock; Get rBlocksEnd; I64LtU
	If
		I64Load (crossing_out+list_tags)(rCrossing); I64Eqz
		If
			CROSS(Nop, Nop)
		Else
			FIND_TAGS(crossing_a, rToXTag)
			FIND_TAGS(crossing_b, rToYTag)
			FIND_TAGS(crossing_out, rToOutTag)
			CROSS(READ_X_TAG, WRITE_TAGS)
		End
	End

	// Return how many keys lie between the start of out and rOut.
	Get SP
	Get rOut; I64Load (crossing_out+list_keys)(rCrossing); I64Sub
	I64Const $WORD_SHIFT; I64ShrU
	I64Store ret+8(FP)
	RET
