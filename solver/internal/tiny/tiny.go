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
	text := ""
	for _, arg := range args {
		before, rest, _ := strings.Cut(format, "%")
		value := plain(arg)
		if rest[0] == 'q' {
			value = `"` + wording.Excerpt(value) + `"`
		}
		text += before + value
		format = rest[1:]
	}
	return text + format
}

// Errorf is Sprintf as an error.
func Errorf(format string, args ...any) error { return errors.New(Sprintf(format, args...)) }

func plain(arg any) string {
	switch arg := arg.(type) {
	case int:
		return strconv.Itoa(arg)
	case int32:
		return strconv.Itoa(int(arg))
	}
	return arg.(string)
}
