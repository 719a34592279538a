// Package reason holds why something was refused or failed, as plain facts that
// can go from a worker to the page, which words them.
package reason

import (
	"errors"

	"nqueens/internal/failure"
	"nqueens/solver/notation"
)

// A Reason is an error without its sentence.
type Reason struct {
	Kind    string            // a failure.Kind, which programs read as a string; empty for an error that was not meant for users
	Values  []string          // numbers, names and the user's text; without a kind, the error's own text
	Choices []notation.Choice // the readings of an ambiguous text
}

// Of returns the facts of an error.
func Of(err error) Reason {
	r := Reason{Values: []string{err.Error()}}
	if e, ok := errors.AsType[*failure.Error](err); ok {
		r = Reason{Kind: string(e.Kind), Values: e.Values}
	}
	if e, ok := errors.AsType[*notation.AmbiguityError](err); ok {
		r.Choices = e.Choices
	}
	return r
}
