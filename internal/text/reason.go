package text

import (
	"errors"
	"strings"

	"nqueens/internal/failure"
	"nqueens/internal/reason"
	"nqueens/solver/notation"
)

// Reason words why something was refused or failed.
func (c *Catalogue) Reason(r reason.Reason) string {
	if r.Kind == "" {
		return c.Search.Failed.Fill(strings.Join(r.Values, " "))
	}
	sentence := c.Failures.Sentence(failure.Kind(r.Kind), r.Values)
	if len(r.Choices) == 0 {
		return sentence
	}
	return c.Failures.WithReadings(sentence, c.choiceNames(r.Choices))
}

func (c *Catalogue) choiceNames(choices []notation.Choice) []string {
	var names []string
	for _, choice := range choices {
		names = append(names, c.Report.Choices[choice])
	}
	return names
}

// Of returns an error as a phrase, to be worded when the language is known.
func Of(err error) Phrase {
	if phrase, ok := errors.AsType[Phrase](err); ok {
		return phrase
	}
	return func(c *Catalogue) string { return c.Reason(reason.Of(err)) }
}
