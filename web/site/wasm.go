package site

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
)

const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11

	// A segment's address stands between these two.
	beforeAddress = "\x00\x41" // memory 0, i32.const
	afterAddress  = "\x0b"     // end
)

// joinData rewrites a wasm module's data as one segment. Go's linker leaves out each run
// of zeros, in up to 100,000 segments whose addresses compress far worse than the zeros
// would: the joined module is larger on disk, and 6 to 8% smaller on the wire.
// A module that is laid out in any other way is returned unchanged.
func joinData(module []byte) []byte {
	r := wasmReader{rest: module}
	if string(r.take(len(wasmHeader))) != wasmHeader {
		return module
	}
	joined := []byte(wasmHeader)
	for len(r.rest) > 0 {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection {
			section = joinSegments(section)
		}
		joined = appendSized(append(joined, byte(id)), section)
	}
	if r.failed {
		return module
	}
	return joined
}

type segment struct {
	head    []byte // the encoded address, with what stands before and after it
	address int
	content []byte
}

func joinSegments(section []byte) []byte {
	r := wasmReader{rest: section}
	var segments []segment
	for range r.number() {
		start := r.rest
		opening := r.take(len(beforeAddress))
		address := r.number()
		closing := r.take(len(afterAddress))
		if string(opening) != beforeAddress || string(closing) != afterAddress {
			return section
		}
		head := start[:len(start)-len(r.rest)]
		content := r.take(r.number())
		segments = append(segments, segment{head: head, address: address, content: content})
	}
	if r.failed || segments == nil {
		return section
	}
	first := slices.MinFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	var memory []byte
	for _, s := range segments {
		at := s.address - first.address
		missing := max(0, at+len(s.content)-len(memory))
		memory = append(memory, make([]byte, missing)...)
		copy(memory[at:], s.content)
	}
	const segmentCount = 1
	return appendSized(append([]byte{segmentCount}, first.head...), memory)
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

type wasmReader struct {
	rest   []byte
	failed bool
}

// fail drops the rest, so that every loop over it ends.
func (r *wasmReader) fail() {
	r.rest = nil
	r.failed = true
}

func (r *wasmReader) number() int {
	value, length := binary.Uvarint(r.rest)
	if length <= 0 || value > math.MaxInt32 {
		r.fail()
		return 0
	}
	r.rest = r.rest[length:]
	return int(value)
}

func (r *wasmReader) take(length int) (taken []byte) {
	if length > len(r.rest) {
		r.fail()
		return nil
	}
	taken, r.rest = r.rest[:length], r.rest[length:]
	return taken
}
