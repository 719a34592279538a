//go:build !purego

// The loops of kernel.go in AVX2. One value of type lanes is two registers.

#include "go_asm.h"
#include "textflag.h"

// func cpuid(leaf uint32) (a, b, c uint32)
TEXT ·cpuid(SB), NOSPLIT, $0-20
	MOVL leaf+0(FP), AX
	XORL CX, CX
	CPUID
	MOVL AX, a+8(FP)
	MOVL BX, b+12(FP)
	MOVL CX, c+16(FP)
	RET

// func savedRegisters() uint32
TEXT ·savedRegisters(SB), NOSPLIT, $0-4
	XORL CX, CX
	XGETBV
	MOVL AX, ret+0(FP)
	RET

#define SWAP(offset) \
	VMOVDQU offset(SI)(AX*1), Y0 \
	VMOVDQU offset(DI)(AX*1), Y1 \
	VPSRLQ  X14, Y0, Y2          \
	VPXOR   Y1, Y2, Y2           \
	VPAND   Y15, Y2, Y2          \
	VPXOR   Y2, Y1, Y1           \
	VPSLLQ  X14, Y2, Y2          \
	VPXOR   Y2, Y0, Y0           \
	VMOVDQU Y0, offset(SI)(AX*1) \
	VMOVDQU Y1, offset(DI)(AX*1)

// func swapCornersAVX2(rows *[32]lanes, size int, mask uint64)
TEXT ·swapCornersAVX2(SB), NOSPLIT, $0-24
	MOVQ         rows+0(FP), SI
	MOVQ         size+8(FP), CX
	VMOVQ        CX, X14
	VPBROADCASTQ mask+16(FP), Y15
	SHLQ         $6, CX           // size, in bytes
	LEAQ         (SI)(CX*1), DI
	XORQ         AX, AX           // i, in bytes

row:
	SWAP(0)
	SWAP(32)
	LEAQ  64(AX)(CX*1), AX
	ANDNQ AX, CX, AX
	CMPQ  AX, $(32*64)
	JB    row
	VZEROUPPER
	RET

// func tabulateAVX2(t *table, users *[6]lanes)
TEXT ·tabulateAVX2(SB), NOSPLIT, $0-16
	MOVQ t+0(FP), DI
	MOVQ users+8(FP), SI
	MOVQ $64, CX         // bytes filled so far

bit:
	VMOVDQU (SI), Y0
	VMOVDQU 32(SI), Y1
	MOVQ    DI, AX
	LEAQ    (DI)(CX*1), DX

pattern:
	VPANDN  (AX), Y0, Y2
	VPANDN  32(AX), Y1, Y3
	VMOVDQU Y2, (AX)(CX*1)
	VMOVDQU Y3, 32(AX)(CX*1)
	ADDQ    $64, AX
	CMPQ    AX, DX
	JB      pattern

	ADDQ $64, SI
	ADDQ CX, CX
	CMPQ CX, $(64*64)
	JB   bit
	VZEROUPPER
	RET

// ENTRY leaves in DX the offset in table t that the key in AX selects.
#define ENTRY(t) \
	RORXQ $((t*6+58)%64), AX, DX \
	ANDL  $(63*64), DX

#define LOOK_UP(t) \
	ENTRY(t)                            \
	VPAND (t*4096)(DI)(DX*1), Y0, Y0    \
	VPAND (t*4096+32)(DI)(DX*1), Y1, Y1

// func siftAVX2(s *sieve, keys []uint64, bit int) int
TEXT ·siftAVX2(SB), NOSPLIT, $0-48
	MOVQ s+0(FP), DI
	MOVQ keys_base+8(FP), SI
	MOVQ keys_len+16(FP), R8
	MOVQ bit+32(FP), CX
	XORQ BX, BX              // i
	XORQ R9, R9              // passed
	XORQ R11, R11
	JMP  next

key:
	SHRXQ   CX, (SI)(BX*8), AX
	ENTRY(0)
	VMOVDQU (DI)(DX*1), Y0
	VMOVDQU 32(DI)(DX*1), Y1
	LOOK_UP(1)
	LOOK_UP(2)
	LOOK_UP(3)
	LOOK_UP(4)
	RORXQ   $58, R9, R10
	VMOVDQU Y0, sieve_partners(DI)(R10*1)
	VMOVDQU Y1, (sieve_partners+32)(DI)(R10*1)
	MOVL    BX, sieve_passed(DI)(R9*4)
	VPOR    Y0, Y1, Y0
	VPTEST  Y0, Y0
	SETNE   R11
	ADDQ    R11, R9
	INCQ    BX

next:
	CMPQ BX, R8
	JB   key
	MOVQ R9, ret+40(FP)
	VZEROUPPER
	RET
