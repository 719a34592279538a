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
	grouped := strings.NewReplacer(" ", ",", "_", ",").Replace(text)
	digits := strings.ReplaceAll(grouped, ",", "")
	number, err := strconv.ParseUint(digits, 10, 64)
	// Separators must stand between thousands, so that "1,5" is not taken for 15.
	wellGrouped := grouped == digits || grouped == Number(number)
	return number, err == nil && wellGrouped
}

// narrow undoes the full width in which a Chinese keyboard may type.
func narrow(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '\u3000': // the full-width space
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
