// Package human writes numbers and quotations for people to read, and reads the
// numbers that they type, the same way in the page and in the command.
package human

import (
	"strconv"
	"strings"

	"nqueens/internal/wording"
)

// Number returns a count with thousands separators.
func Number[T int | uint64](count T) string { return wording.Number(count) }

// Plural returns a count with its noun: "1 board", "92 boards".
func Plural[T int | uint64](count T, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return Number(count) + " " + noun
}

// ParseNumber reads a whole number, with or without thousands separators, in
// plain or full-width digits.
func ParseNumber(text string) (uint64, bool) {
	text = strings.TrimSpace(strings.Map(narrow, text))
	number, err := strconv.ParseUint(strings.NewReplacer(",", "", " ", "", "_", "").Replace(text), 10, 64)
	grouped := strings.NewReplacer(" ", ",", "_", ",").Replace(text)
	return number, err == nil && (!strings.Contains(grouped, ",") || grouped == Number(number))
}

// narrow undoes the full width in which a Chinese keyboard may type.
func narrow(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '\u3000':
		return ' '
	}
	return r
}

// Sentence turns an error into a sentence.
func Sentence(err error) string {
	text := err.Error()
	return strings.ToUpper(text[:1]) + strings.TrimSuffix(text[1:], ".") + "."
}

// Quote returns a user's text for use in a message: quoted, and cut short if long.
func Quote(text string) string { return `"` + wording.Excerpt(text) + `"` }
