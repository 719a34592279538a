// WebAssembly is a stack machine. Get and the loads push a value, an operation replaces
// its operands with its result, Set pops into a register, and Tee copies into one without
// popping. A line in these files is one short expression, and what it does not pop is left
// for the lines below. The registers are local variables, which are 0 when a function starts.

#define VECTOR_SIZE 16

// LOW32 pushes the low 32 bits of a register. Registers have 64 bits, but addresses
// and the shift counts of vectors have 32.
#define LOW32(r) Get r; I32WrapI64

// ELEMENT pushes the address base + index<<shift.
#define ELEMENT(base, index, shift) \
	LOW32(base)                           \
	LOW32(index); I32Const $shift; I32Shl \
	I32Add

// These replace the number on top of the stack.
#define SHIFT_LEFT(by) I64Const $by; I64Shl
#define WORDS_TO_BYTES SHIFT_LEFT(WORD_SHIFT)
#define INVERT         I64Const $-1; I64Xor

// STORE_VECTOR pops a vector and then an address, and writes the vector at an offset from there.
#define STORE_VECTOR(offset) V128Store $0, $(offset)

// ADVANCE adds a constant to a register.
#define ADVANCE(r, by) Get r; I64Const $by; I64Add; Set r

// WHILE_BELOW closes a Loop, and repeats it if r < end. The body always runs at least once.
#define WHILE_BELOW(r, end) \
	Get r; Get end; I64LtU \
	BrIf $0                \
	End
