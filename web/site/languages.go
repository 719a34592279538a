package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"nqueens/internal/text"
)

// languagesScript returns what scripts/language.js translates the page by. The
// page is made in every language, and whatever differs between them is a phrase.
func languagesScript(pageIn func(*text.Catalogue) string) ([]byte, error) {
	type language struct {
		Code    string   `json:"code"`
		Tag     string   `json:"tag"`
		Title   string   `json:"title"`
		Phrases []string `json:"phrases"`
	}
	var languages []language
	var pages [][]string
	for _, c := range text.Languages() {
		page, err := stringsOf(pageIn(c))
		if err != nil {
			return nil, err
		}
		languages = append(languages, language{Code: c.Code, Tag: c.Tag, Title: c.Page.Name})
		pages = append(pages, page)
	}
	phrases, err := differences(pages)
	for _, phrase := range phrases {
		for i, version := range phrase {
			languages[i].Phrases = append(languages[i].Phrases, version)
		}
	}
	table, failed := json.Marshal(languages)
	return fmt.Appendf(nil, "const LANGUAGES = %s;\n", table), errors.Join(err, failed)
}

// stringsOf returns the texts and the attributes' values of a page, in order.
func stringsOf(page string) (all []string, err error) {
	document, err := html.Parse(strings.NewReader(page))
	if err != nil {
		return nil, err
	}
	for node := range document.Descendants() {
		all = append(all, node.Data)
		for _, attribute := range node.Attr {
			all = append(all, attribute.Val)
		}
	}
	return all, nil
}

// differences returns each string that differs between the pages, in all its versions.
func differences(pages [][]string) (phrases [][]string, err error) {
	if slices.ContainsFunc(pages, func(page []string) bool { return len(page) != len(pages[0]) }) {
		return nil, errors.New("the page has other elements in one language than in another")
	}
	for i := range pages[0] {
		var phrase []string
		for _, page := range pages {
			phrase = append(phrase, page[i])
		}
		sameEverywhere := len(slices.Compact(slices.Clone(phrase))) == 1
		listed := slices.ContainsFunc(phrases, func(other []string) bool { return slices.Equal(other, phrase) })
		if sameEverywhere || listed {
			continue
		}
		for language, version := range phrase {
			if slices.ContainsFunc(phrases, func(other []string) bool { return other[language] == version }) {
				return nil, fmt.Errorf("%q stands for two phrases, so the loader can't translate it", version)
			}
		}
		phrases = append(phrases, phrase)
	}
	return phrases, nil
}
