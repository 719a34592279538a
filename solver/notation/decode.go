package notation

import (
	"bytes"
	"encoding/binary"
	"io"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"nqueens/internal/failure"
)

// MaxBytes is the longest text that is read.
const MaxBytes = 32 << 20

// ErrTooLong refuses a text of more than MaxBytes.
var ErrTooLong = failure.New(failure.TooLong)

// decode reads text in whatever encoding an editor or a shell saved it, and
// returns it with plain line ends, spaces, quotes and digits.
func decode(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxBytes {
		return "", ErrTooLong
	}
	text := toUTF8(data)
	if trimmed := strings.TrimRight(text, "\x00"); !strings.Contains(trimmed, "\x00") {
		text = trimmed
	} else if !strings.Contains(text, "Q") || strings.ContainsFunc(text, func(r rune) bool { return r > 0 && r < '\t' }) {
		return "", failure.New(failure.NotText)
	}
	return strings.Map(plain, withoutColours(strings.ReplaceAll(strings.ReplaceAll(text, "\r\r\n", "\n"), "\r\n", "\n"))), nil
}

// withoutColours drops a terminal's escape sequences.
func withoutColours(text string) string {
	if !strings.Contains(text, "\x1b[") {
		return text
	}
	var kept strings.Builder
	for more := true; more; {
		var before string
		before, text, more = strings.Cut(text, "\x1b[")
		kept.WriteString(before)
		text = strings.TrimLeft(text, "0123456789;?")
		text = text[min(1, len(text)):]
	}
	return kept.String()
}

func toUTF8(data []byte) string {
	zeros := [2]int{}
	for i, b := range data[:min(len(data), 256)] {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch mostly := min(len(data), 256) / 8; {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), zeros[1] > mostly && zeros[0] == 0:
		return fromUTF16(data, binary.LittleEndian)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[0] > mostly && zeros[1] == 0:
		return fromUTF16(data, binary.BigEndian)
	case utf8.Valid(data):
		return string(data)
	}
	var text strings.Builder
	for len(data) > 0 { // a byte that is not UTF-8 is taken as Latin-1
		r, size := utf8.DecodeRune(data)
		if symbol, known := gbk(data); known {
			r, size = symbol, 2
		} else if size == 1 {
			r = rune(data[0])
		}
		text.WriteRune(r)
		data = data[size:]
	}
	return text.String()
}

// gbk knows the few characters that a Chinese Windows console draws boards with.
func gbk(data []byte) (rune, bool) {
	switch {
	case len(data) < 2 || data[1] < 0xa1:
	case data[0] == 0xa3:
		return rune(data[1] - 0x80), true
	case data[0] == 0xa1 && data[1] >= 0xee && data[1] <= 0xf8:
		return []rune("☆★○●◎◇◆□■△▲")[data[1]-0xee], true
	}
	return 0, false
}

func fromUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// plain undoes what word processors and keyboards do to characters.
func plain(r rune) rune {
	switch {
	case r == '\r' || r == '\f' || r == '\u2028':
		return '\n'
	case r == 0:
		return unsetCell
	case r == '\x1a':
		return -1
	case r < utf8.RuneSelf:
		return r
	case strings.ContainsRune("\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f", r):
		return -1
	case unicode.IsSpace(r):
		return ' '
	case strings.ContainsRune("‘’“”„«»\u0091\u0092\u0093\u0094", r):
		return '"'
	case strings.ContainsRune("−–—─━═", r):
		return '-'
	case strings.ContainsRune("│┃║", r):
		return '|'
	case r >= '─' && r <= '╿': // the other box-drawing characters are corners and crossings
		return '+'
	case r == '、':
		return ','
	case strings.ContainsRune("【〔⟨〈", r):
		return '['
	case strings.ContainsRune("】〕⟩〉", r):
		return ']'
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	}
	return r
}
