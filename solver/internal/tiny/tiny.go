// Package tiny stands in for fmt, which would cost a seventh of the worker's size budget.
package tiny

import (
	"errors"
	"strconv"
	"strings"

	"nqueens/internal/wording"
)

// Sprintf knows %d for an integer, %s for a string, and %q for a user's text.
func Sprintf(format string, args ...any) string {
	text, _ := Fill(format, args...)
	return text
}

// Errorf is Sprintf as an error.
func Errorf(format string, args ...any) error { return errors.New(Sprintf(format, args...)) }

// Fill is Sprintf, and also returns each argument as it was written, without quotation marks.
func Fill(format string, args ...any) (text string, values []string) {
	for _, arg := range args {
		before, rest, _ := strings.Cut(format, "%")
		value, mark := plain(arg), ""
		if rest[0] == 'q' {
			value, mark = wording.Excerpt(value), `"`
		}
		text, values, format = text+before+mark+value+mark, append(values, value), rest[1:]
	}
	return text + format, values
}

func plain(arg any) string {
	switch arg := arg.(type) {
	case int:
		return strconv.Itoa(arg)
	case int32:
		return strconv.Itoa(int(arg))
	}
	return arg.(string)
}
