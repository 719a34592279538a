// Package failure has the errors that the page must be able to say in any
// language. Such an error is a [Kind] and the values for the gaps of its sentence.
// The solver raises them, so this package needs only the standard library too.
package failure

import (
	"strconv"
	"strings"

	"nqueens/internal/wording"
)

// An Error is a kind with its values. Its text is the kind's English sentence.
type Error struct {
	Kind   Kind
	Values []string
}

// New returns an [Error]. It takes one value for each gap in the kind's sentence:
// an int, an int32 or a string. A string may be a user's text, so only an excerpt is kept.
func New(kind Kind, values ...any) error {
	e := &Error{Kind: kind}
	for _, value := range values {
		e.Values = append(e.Values, written(value))
	}
	return e
}

func written(value any) string {
	switch value := value.(type) {
	case int:
		return strconv.Itoa(value)
	case int32:
		return strconv.Itoa(int(value))
	}
	return wording.Excerpt(value.(string))
}

func (e *Error) Error() string {
	return wording.Clause(english.Sentence(e.Kind, e.Values))
}

// A Wording is the sentences of errors in one language.
type Wording struct {
	Kinds     map[Kind]wording.Template
	Ambiguous wording.Template // {0} is why a text has several readings, and {1} names them
	Or        string           // stands between two readings
}

// Sentence fills the sentence of a kind with an error's values.
func (w Wording) Sentence(kind Kind, values []string) string {
	var gaps []any
	for _, value := range values {
		gaps = append(gaps, value)
	}
	return w.Kinds[kind].Fill(gaps...)
}

// WithReadings ends the sentence about an ambiguous text with the ways to read it.
func (w Wording) WithReadings(why string, readings []string) string {
	return w.Ambiguous.Fill(why, strings.Join(readings, w.Or))
}
