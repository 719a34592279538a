// Package tiny stands in for fmt in the packages that the worker uses, where fmt
// would cost a seventh of the size budget.
package tiny

import (
	"errors"
	"strconv"
	"strings"
)

// Sprintf replaces each %s with the next argument, a string, and each %d with an integer.
func Sprintf(format string, args ...any) string {
	var text strings.Builder
	for _, arg := range args {
		before, verb, _ := strings.Cut(format, "%")
		text.WriteString(before)
		format = verb[1:]
		switch arg := arg.(type) {
		case int:
			text.WriteString(strconv.Itoa(arg))
		case int32:
			text.WriteString(strconv.Itoa(int(arg)))
		default:
			text.WriteString(arg.(string))
		}
	}
	return text.String() + format
}

// Errorf is Sprintf as an error.
func Errorf(format string, args ...any) error { return errors.New(Sprintf(format, args...)) }
