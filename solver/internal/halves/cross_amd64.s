//go:build !purego

// This is crossScalar in AVX2 and AVX-512. Each key x of list a meets four or eight
// keys y of list b at once. A pair is good if y^flip has no bit of x.

#include "go_asm.h"
#include "textflag.h"
#include "layout.h"

// Both versions use these registers. AX is scratch.
#define rCrossing R15
#define rBlock    R14 // the block at hand
#define rOutKeys  DI
#define rOutTags  R11 // 0 if the lists have no tags
#define rSize     BX  // how many keys have been written
#define rBKeys    SI
#define rBTags    R13
#define rA        R8  // the index of x, which runs up to rATo
#define rATo      R9
#define rB        CX  // the index of the first y in the vector, which runs up to rBTo
#define rBTo      R10
#define rLastKeys R12 // a bit for each key of the block's last vector that is within the block

// BEGIN loads the crossing.
#define BEGIN \
	MOVQ c+0(FP), rCrossing                            \
	MOVQ (crossing_out+list_keys)(rCrossing), rOutKeys \
	MOVQ (crossing_out+list_tags)(rCrossing), rOutTags \
	MOVQ (crossing_b+list_keys)(rCrossing), rBKeys     \
	MOVQ (crossing_b+list_tags)(rCrossing), rBTags     \
	MOVQ crossing_blocks(rCrossing), rBlock            \
	MOVQ (crossing_blocks+SLICE_LEN)(rCrossing), AX    \
	MOVQ AX, blocksLeft-8(SP)                          \
	XORQ rSize, rSize

// STOP_IF_NO_BLOCK counts off a block, and returns the size if there was none left.
#define STOP_IF_NO_BLOCK \
	DECQ blocksLeft-8(SP) \
	JGE  haveBlock        \
	MOVQ rSize, ret+8(FP) \
	VZEROUPPER            \
	RET                   \
haveBlock:

// START_BLOCK loads the ranges of a block. The last y has the place (bTo-1-bFrom) % keysInVector
// in its vector, so rLastKeys is 2<<place - 1. The shift needs CX, which rB does not use yet.
#define START_BLOCK(keysInVector) \
	MOVQ block_aFrom(rBlock), rA \
	MOVQ block_aTo(rBlock), rATo \
	MOVQ block_bTo(rBlock), rBTo \
	LEAQ -1(rBTo), CX            \
	SUBQ block_bFrom(rBlock), CX \
	ANDL $(keysInVector-1), CX   \
	MOVL $2, rLastKeys           \
	SHLL CX, rLastKeys           \
	DECL rLastKeys

// START_X fills one vector with copies of x, and another with copies of its tag if
// there are tags. Then it goes back to the block's first y.
#define START_X(key, tag) \
	MOVQ         (crossing_a+list_keys)(rCrossing), AX \
	VPBROADCASTQ (AX)(rA*WORD_SIZE), key               \
	TESTQ        rOutTags, rOutTags                    \
	JZ           haveX                                 \
	MOVQ         (crossing_a+list_tags)(rCrossing), AX \
	VPBROADCASTQ (AX)(rA*WORD_SIZE), tag               \
haveX:                                                     \
	MOVQ         block_bFrom(rBlock), rB

// PASS_VECTOR moves rB past the vector that was just read. AX has a bit for each good
// pair. The last vector may reach beyond the block, and loses the bits of those keys.
#define PASS_VECTOR(keysInVector) \
	ADDQ $keysInVector, rB \
	CMPQ rB, rBTo          \
	JB   withinBlock       \
	ANDL rLastKeys, AX     \
withinBlock:

// KEEP_AND_LOOP keeps as many of the written keys as AX has bits. Then it goes on
// to the next vector of b, or else to the next key of a, or else to the next block.
#define KEEP_AND_LOOP \
	POPCNTL AX, AX               \
	ADDQ    AX, rSize            \
	CMPQ    rB, rBTo             \
	JB      nextY                \
	INCQ    rA                   \
	CMPQ    rA, rATo             \
	JB      nextX                \
	ADDQ    $block__size, rBlock \
	JMP     nextBlock

#define rPackings DX
#define yFlip     Y15
#define yX        Y14
#define yXTag     Y13
#define yZero     Y12

#define PACKING_SHIFT 5 // an entry of packings has 32 bytes

// func crossAVX2(c *crossing) int
TEXT ·crossAVX2(SB), NOSPLIT, $8-16
	BEGIN
	VPBROADCASTQ crossing_flip(rCrossing), yFlip
	VPXOR        yZero, yZero, yZero
	LEAQ         ·packings(SB), rPackings

nextBlock:
	STOP_IF_NO_BLOCK
	START_BLOCK(4)

nextX:
	START_X(yX, yXTag)

nextY:
	// Read four keys into Y0, and give AX a bit for each that makes a good pair.
	VMOVDQU   (rBKeys)(rB*WORD_SIZE), Y0
	VPXOR     Y0, yFlip, Y1
	VPAND     Y1, yX, Y1
	VPCMPEQQ  Y1, yZero, Y1
	VMOVMSKPD Y1, AX
	PASS_VECTOR(4)

	// Look up the permutation, Y1, that moves the good keys to the front.
	// The shift does not change how many bits AX has.
	SHLL    $PACKING_SHIFT, AX
	VMOVDQU (rPackings)(AX*1), Y1

	// Write x^y for all four, the good ones first.
	VPXOR   Y0, yX, Y0
	VPERMD  Y0, Y1, Y0
	VMOVDQU Y0, (rOutKeys)(rSize*WORD_SIZE)

	// Write the sums of the tags in the same order. rB is already past these four.
	TESTQ   rOutTags, rOutTags
	JZ      written
	VPADDQ  (-4*WORD_SIZE)(rBTags)(rB*WORD_SIZE), yXTag, Y0
	VPERMD  Y0, Y1, Y0
	VMOVDQU Y0, (rOutTags)(rSize*WORD_SIZE)

written:
	KEEP_AND_LOOP

#define zFlip Z15
#define zX    Z14
#define zXTag Z13

// func crossAVX512(c *crossing) int
TEXT ·crossAVX512(SB), NOSPLIT, $8-16
	BEGIN
	VPBROADCASTQ crossing_flip(rCrossing), zFlip

nextBlock:
	STOP_IF_NO_BLOCK
	START_BLOCK(8)

nextX:
	START_X(zX, zXTag)

nextY:
	// Read eight keys into Z0, and give K1 and AX a bit for each that makes a good pair.
	VMOVDQU64 (rBKeys)(rB*WORD_SIZE), Z0
	VPXORQ    Z0, zFlip, Z1
	VPTESTNMQ Z1, zX, K1
	KMOVW     K1, AX
	PASS_VECTOR(8)

	// Write x^y for the good ones, packed at the front.
	VPXORQ      Z0, zX, Z0
	VPCOMPRESSQ Z0, K1, Z0
	VMOVDQU64   Z0, (rOutKeys)(rSize*WORD_SIZE)

	// Write the sums of the tags in the same order. rB is already past these eight.
	TESTQ       rOutTags, rOutTags
	JZ          written
	VPADDQ      (-8*WORD_SIZE)(rBTags)(rB*WORD_SIZE), zXTag, Z0
	VPCOMPRESSQ Z0, K1, Z0
	VMOVDQU64   Z0, (rOutTags)(rSize*WORD_SIZE)

written:
	KEEP_AND_LOOP
