// Package text holds every sentence of the page, in each language: catalogue.go
// names them, and each language has a file that fills them in. The other files
// choose among the sentences, so that a language's file has no logic.
//
// The English of errors and reports is also needed by packages that can't import
// this one. It stands in failure, check and wording, and english.go takes it from there.
package text

import (
	"slices"
	"strings"
)

// Languages returns the catalogue of each language. The first is the default.
func Languages() []*Catalogue {
	return []*Catalogue{
		&english,
		&chinese,
	}
}

// Find returns the language that a tag such as "zh-CN" asks for, or nil.
func Find(tag string) *Catalogue {
	code, _, _ := strings.Cut(strings.ToLower(tag), "-")
	for _, c := range Languages() {
		if c.Code == code {
			return c
		}
	}
	return nil
}

// Pick returns the first of the wanted languages that there is, or else the default.
func Pick(wanted ...string) *Catalogue {
	for _, tag := range wanted {
		if c := Find(tag); c != nil {
			return c
		}
	}
	return Languages()[0]
}

// Next returns the language that the page's switch leads to.
func (c *Catalogue) Next() *Catalogue {
	all := Languages()
	next := slices.Index(all, c) + 1
	return all[next%len(all)]
}
