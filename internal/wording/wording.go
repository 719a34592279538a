// Package wording has what any sentence is made with: templates, and the way in
// which numbers and a user's text are written in their gaps. It also words how a
// text was read. The solver and the worker use it, so it imports only the standard
// library, and not fmt.
package wording

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Template is a sentence with gaps. {0} is the first value, and
// {0|board|boards} one of two words, by whether that value is 1.
type Template string

// Fill returns the sentence. A value is a string, or a number to be written with separators.
func (t Template) Fill(values ...any) string {
	var sentence strings.Builder
	rest := string(t)
	for {
		before, after, hasGap := strings.Cut(rest, "{")
		sentence.WriteString(before)
		if !hasGap {
			return sentence.String()
		}
		gap, after, _ := strings.Cut(after, "}")
		value := values[gap[0]-'0']
		sentence.WriteString(fillGap(gap, written(value)))
		rest = after
	}
}

func fillGap(gap, value string) string {
	_, forms, hasForms := strings.Cut(gap, "|")
	if !hasForms {
		return value
	}
	singular, plural, _ := strings.Cut(forms, "|")
	if value == "1" {
		return singular
	}
	return plural
}

func written(value any) string {
	switch value := value.(type) {
	case int:
		return Number(value)
	case uint64:
		return Number(value)
	}
	return value.(string)
}

// Number returns a count with thousands separators.
func Number[T int | uint64](count T) string {
	text := strconv.FormatUint(uint64(count), 10)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Excerpt makes a user's text fit for a gap between quotation marks: it escapes
// what can't be printed, and cuts a long text short.
func Excerpt(text string) string {
	const most = 30
	start := text[:min(len(text), (most+1)*utf8.UTFMax)] // enough to tell, however long the text is
	runes := []rune(start)
	if len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	quoted := strconv.Quote(text)
	return quoted[1 : len(quoted)-1]
}

// Clause writes an English sentence as Go's errors are written, without its capital and its full stop.
func Clause(sentence string) string {
	return strings.ToLower(sentence[:1]) + strings.TrimSuffix(sentence[1:], ".")
}
