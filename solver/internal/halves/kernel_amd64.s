//go:build !purego

// These are the loops of kernel_scalar.go in AVX2 and AVX-512. A value of type lanes
// fills two Y registers, which are called its halves here, or one Z register.

#include "go_asm.h"
#include "textflag.h"
#include "layout.h"

// The offsets of the halves of a value of type lanes.
#define LOW_HALF  0
#define HIGH_HALF 32

// func cpuid(leaf uint32) (a, b, c uint32)
TEXT ·cpuid(SB), NOSPLIT, $0-20
	MOVL leaf+0(FP), AX
	XORL CX, CX // subleaf 0
	CPUID
	MOVL AX, a+8(FP)
	MOVL BX, b+12(FP)
	MOVL CX, c+16(FP)
	RET

// func savedRegisters() uint32
TEXT ·savedRegisters(SB), NOSPLIT, $0-4
	XORL CX, CX // XCR0 says which registers the operating system saves
	XGETBV
	MOVL AX, ret+0(FP)
	RET

// Swapping corners. Each row is paired with the one that is size rows below it.

#define rUpper    SI // the address of row 0
#define rLower    DI // the address of the row that is paired with row 0
#define rDistance CX // from a row to its pair, in bytes
#define rRow      AX // the offset of the pair at hand
#define xSize     X14
#define yMask     Y15

// SWAP exchanges bits between one half of an upper row, Y0, and of its lower row, Y1.
// Y2 gets the bits in which the two corners differ, and both rows flip those.
#define SWAP(half) \
	VMOVDQU half(rUpper)(rRow*1), Y0 \
	VMOVDQU half(rLower)(rRow*1), Y1 \
	VPSRLQ  xSize, Y0, Y2            \
	VPXOR   Y1, Y2, Y2               \
	VPAND   yMask, Y2, Y2            \
	VPXOR   Y2, Y1, Y1               \
	VPSLLQ  xSize, Y2, Y2            \
	VPXOR   Y2, Y0, Y0               \
	VMOVDQU Y0, half(rUpper)(rRow*1) \
	VMOVDQU Y1, half(rLower)(rRow*1)

// func swapCornersAVX2(rows *[userRows]lanes, size int, mask uint64, words int)
TEXT ·swapCornersAVX2(SB), NOSPLIT, $0-32
	MOVQ         rows+0(FP), rUpper
	MOVQ         size+8(FP), rDistance
	VMOVQ        rDistance, xSize
	VPBROADCASTQ mask+16(FP), yMask
	SHLQ         $LANES_SHIFT, rDistance
	LEAQ         (rUpper)(rDistance*1), rLower
	XORQ         rRow, rRow

nextRow:
	SWAP(LOW_HALF)
	SWAP(HIGH_HALF)

	// Go to the next upper row, which is (row + size + 1) &^ size.
	LEAQ  LANES_SIZE(rRow)(rDistance*1), rRow
	ANDNQ rRow, rDistance, rRow
	CMPQ  rRow, $USERS_SIZE
	JB    nextRow

	VZEROUPPER
	RET

// Filling a table. Each bit doubles the entries that are filled.

#define rTable     DI
#define rUsers     SI // the address of the users of the bit at hand
#define rFilled    CX // how many bytes of the table were filled before this bit
#define rEntry     AX // runs over those entries, up to rFilledEnd
#define rFilledEnd DX
#define yUsersLow  Y0
#define yUsersHigh Y1

// func tabulateAVX2(t *table, users *[tableBits]lanes, words int)
TEXT ·tabulateAVX2(SB), NOSPLIT, $0-24
	MOVQ t+0(FP), rTable
	MOVQ users+8(FP), rUsers
	MOVQ $LANES_SIZE, rFilled

nextBit:
	VMOVDQU LOW_HALF(rUsers), yUsersLow
	VMOVDQU HIGH_HALF(rUsers), yUsersHigh
	MOVQ    rTable, rEntry
	LEAQ    (rTable)(rFilled*1), rFilledEnd

nextPattern:
	// The entry of a pattern with the bit is that of the pattern without it, less the bit's users.
	VPANDN  LOW_HALF(rEntry), yUsersLow, Y2
	VPANDN  HIGH_HALF(rEntry), yUsersHigh, Y3
	VMOVDQU Y2, LOW_HALF(rEntry)(rFilled*1)
	VMOVDQU Y3, HIGH_HALF(rEntry)(rFilled*1)
	ADDQ    $LANES_SIZE, rEntry
	CMPQ    rEntry, rFilledEnd
	JB      nextPattern

	ADDQ $LANES_SIZE, rUsers
	ADDQ rFilled, rFilled
	CMPQ rFilled, $TABLE_SIZE
	JB   nextBit

	VZEROUPPER
	RET

// Finding the partners of each key in a batch. Looking up and counting share these
// registers and macros.

#define rSieve    DI
#define rKeys     SI
#define rKeyCount R8 // at least 1
#define rIndex    BX // the index of the key at hand
#define rKey      AX // that key, shifted down to the first bit that the tables cover
#define rFirstBit CX
#define rEntry0   R9 // the offset of the key's entry within each table
#define rEntry1   R10
#define rEntry2   R11
#define rEntry3   R12
#define rEntry4   R13

// KEY_LOOP runs a body for each key. The loop starts at the given label.
#define KEY_LOOP(label, body) \
label:                                                   \
	SHRXQ rFirstBit, (rKeys)(rIndex*WORD_SIZE), rKey \
	body                                             \
	INCQ  rIndex                                     \
	CMPQ  rIndex, rKeyCount                          \
	JB    label

// EACH_KEY runs one of two bodies for each key. A sieve is narrow if its loaded
// keys all fit in the low half of the lanes, and the high half can then be skipped.
#define EACH_KEY(ifNarrow, ifWide) \
	MOVQ sieve_bit(rSieve), rFirstBit          \
	XORQ rIndex, rIndex                        \
	CMPQ sieve_words(rSieve), $const_halfWords \
	JA   wide                                  \
	KEY_LOOP(narrow, ifNarrow)                 \
	JMP  done                                  \
	KEY_LOOP(wide, ifWide)                     \
done:

// FIND_ENTRY leaves in r the offset of the key's entry within table t. A single
// rotation both brings down the table's bits and multiplies them by LANES_SIZE.
#define FIND_ENTRY(t, r) \
	RORXQ $((64+t*const_tableBits-LANES_SHIFT)%64), rKey, r \
	ANDL  $ENTRY_MASK, r

#define FIND_ENTRIES \
	FIND_ENTRY(0, rEntry0) \
	FIND_ENTRY(1, rEntry1) \
	FIND_ENTRY(2, rEntry2) \
	FIND_ENTRY(3, rEntry3) \
	FIND_ENTRY(4, rEntry4)

// PARTNERS leaves in v the lanes that are set in all five entries, from the given half on.
// AVX2 and AVX-512 name the two instructions differently, so they are arguments.
#define PARTNERS(load, and, half, v) \
	load (half+TABLE(0))(rSieve)(rEntry0*1), v    \
	and  (half+TABLE(1))(rSieve)(rEntry1*1), v, v \
	and  (half+TABLE(2))(rSieve)(rEntry2*1), v, v \
	and  (half+TABLE(3))(rSieve)(rEntry3*1), v, v \
	and  (half+TABLE(4))(rSieve)(rEntry4*1), v, v

// Looking up. A key passes if it has any partner. DX is scratch.

#define rPassed R14 // how many keys have passed, and so the next free slot

// STORE_PARTNERS writes one half of the key's partners to the next free slot, and also
// leaves it in v. The rotation is a left shift that does not overwrite rPassed.
#define STORE_PARTNERS(half, v) \
	PARTNERS(VMOVDQU, VPAND, half, v)      \
	RORXQ   $(64-LANES_SHIFT), rPassed, DX \
	VMOVDQU v, (sieve_partners+half)(rSieve)(DX*1)

// PASS_IF_ANY writes the key's index to the next free slot, and keeps the slot if v has any bit.
#define PASS_IF_ANY(v) \
	MOVL   rIndex, sieve_passed(rSieve)(rPassed*4) \
	XORL   DX, DX                                  \
	VPTEST v, v                                    \
	SETNE  DX                                      \
	ADDQ   DX, rPassed

#define LOOK_UP_NARROW \
	FIND_ENTRIES                 \
	STORE_PARTNERS(LOW_HALF, Y0) \
	PASS_IF_ANY(Y0)

#define LOOK_UP_WIDE \
	FIND_ENTRIES                  \
	STORE_PARTNERS(LOW_HALF, Y0)  \
	STORE_PARTNERS(HIGH_HALF, Y1) \
	VPOR Y0, Y1, Y0               \
	PASS_IF_ANY(Y0)

// func lookUpAVX2(s *sieve, keys []uint64) int
TEXT ·lookUpAVX2(SB), NOSPLIT, $0-40
	MOVQ s+0(FP), rSieve
	MOVQ keys_base+8(FP), rKeys
	MOVQ keys_len+16(FP), rKeyCount
	XORQ rPassed, rPassed
	EACH_KEY(LOOK_UP_NARROW, LOOK_UP_WIDE)
	MOVQ rPassed, ret+32(FP)
	VZEROUPPER
	RET

// Counting. Each word of a vector holds a running total. These are three widths of that one register.

#define xTotals X2
#define yTotals Y2
#define zTotals Z2

// SUM_TOTALS adds up the four words of yTotals, into its lowest word.
#define SUM_TOTALS \
	VEXTRACTI128 $1, yTotals, X0         \
	VPADDQ       X0, xTotals, xTotals    \
	VPSRLDQ      $WORD_SIZE, xTotals, X0 \
	VPADDQ       X0, xTotals, xTotals

// AVX2 can't count the bits of a vector, so it looks up each nibble in this table.
// Byte i says how many bits the number i has.
DATA nibbleBits<>+0(SB)/8, $0x0302020102010100
DATA nibbleBits<>+8(SB)/8, $0x0403030203020201
GLOBL nibbleBits<>(SB), RODATA|NOPTR, $16

#define yNibbleBits Y15
#define xLowNibbles X14
#define yLowNibbles Y14 // 0x0f in every byte
#define yZero       Y13

// COUNT_BY_BYTE leaves in each byte of v how many partners that byte of a half has.
// The low nibbles are counted in v, and the high ones in Y3.
#define COUNT_BY_BYTE(half, v) \
	PARTNERS(VMOVDQU, VPAND, half, v) \
	VPSRLW  $4, v, Y3                 \
	VPAND   yLowNibbles, v, v         \
	VPAND   yLowNibbles, Y3, Y3       \
	VPSHUFB v, yNibbleBits, v         \
	VPSHUFB Y3, yNibbleBits, Y3       \
	VPADDB  Y3, v, v

// ADD_BYTES adds the eight bytes in each word of v to that word's total.
#define ADD_BYTES(v) \
	VPSADBW yZero, v, v \
	VPADDQ  v, yTotals, yTotals

#define COUNT_NARROW \
	FIND_ENTRIES                \
	COUNT_BY_BYTE(LOW_HALF, Y0) \
	ADD_BYTES(Y0)

#define COUNT_WIDE \
	FIND_ENTRIES                 \
	COUNT_BY_BYTE(LOW_HALF, Y0)  \
	COUNT_BY_BYTE(HIGH_HALF, Y1) \
	VPADDB Y0, Y1, Y0            \
	ADD_BYTES(Y0)

// func countAVX2(s *sieve, keys []uint64) int
TEXT ·countAVX2(SB), NOSPLIT, $0-40
	VBROADCASTI128 nibbleBits<>(SB), yNibbleBits
	MOVL           $0x0f, AX
	VMOVQ          AX, xLowNibbles
	VPBROADCASTB   xLowNibbles, yLowNibbles
	VPXOR          yZero, yZero, yZero
	VPXOR          yTotals, yTotals, yTotals

	MOVQ s+0(FP), rSieve
	MOVQ keys_base+8(FP), rKeys
	MOVQ keys_len+16(FP), rKeyCount
	EACH_KEY(COUNT_NARROW, COUNT_WIDE)

	SUM_TOTALS
	VMOVQ xTotals, ret+32(FP)
	VZEROUPPER
	RET

// COUNT_BY_WORD adds the key's partners to the totals, with the bit count of AVX-512.
// It sees the low half if v is a Y register, and both halves if it is a Z register.
#define COUNT_BY_WORD(v, totals) \
	FIND_ENTRIES                             \
	PARTNERS(VMOVDQU64, VPANDQ, LOW_HALF, v) \
	VPOPCNTQ v, v                            \
	VPADDQ   v, totals, totals

#define COUNT_NARROW_512 COUNT_BY_WORD(Y0, yTotals)
#define COUNT_WIDE_512   COUNT_BY_WORD(Z0, zTotals)

// func countAVX512(s *sieve, keys []uint64) int
TEXT ·countAVX512(SB), NOSPLIT, $0-40
	MOVQ  s+0(FP), rSieve
	MOVQ  keys_base+8(FP), rKeys
	MOVQ  keys_len+16(FP), rKeyCount
	VPXOR yTotals, yTotals, yTotals // this clears all of zTotals
	EACH_KEY(COUNT_NARROW_512, COUNT_WIDE_512)

	// Fold the eight totals into four, and those into one.
	VEXTRACTI64X4 $1, zTotals, Y0
	VPADDQ        Y0, yTotals, yTotals
	SUM_TOTALS
	VMOVQ         xTotals, ret+32(FP)
	VZEROUPPER
	RET

// Reordering, from the last key to the first.

#define rOut       DI
#define rIn        SI
#define rCountdown CX // the index of the key at hand
#define zFrom      Z1 // byte i says which bit of a key becomes bit i

// func reorderAVX512(o *order, out, keys []uint64)
TEXT ·reorderAVX512(SB), NOSPLIT, $0-56
	MOVQ      o+0(FP), AX
	MOVQ      out_base+8(FP), rOut
	MOVQ      keys_base+32(FP), rIn
	MOVQ      keys_len+40(FP), rCountdown
	VMOVDQU64 order_from(AX), zFrom
	JMP       nextKey

moveBits:
	// Each of eight copies of the key supplies eight bits of the result.
	VPBROADCASTQ (rIn)(rCountdown*WORD_SIZE), Z0
	VPSHUFBITQMB zFrom, Z0, K1
	KMOVQ        K1, (rOut)(rCountdown*WORD_SIZE)

nextKey:
	DECQ rCountdown
	JGE  moveBits

	VZEROUPPER
	RET
