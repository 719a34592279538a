package notation

import (
	"iter"
	"strings"
	"unicode"
)

type tokenKind int

const (
	otherToken  tokenKind = iota
	numberToken           // 3, -1, 3.0 or 3e+00
	cellsToken            // .Q.. or Q
	squareToken           // b4
	fenToken              // 1Q2/3Q/Q3/2Q1
	openToken
	closeToken
	semicolonToken
	tokenKinds
)

type token struct {
	kind tokenKind
	text string
}

const (
	queenSymbols = "Qq♛♕■👑"
	blockSymbols = "xX#"
	emptySymbols = "._-*0oOBb·□•⬜"
)

// tokens cuts a line at brackets, spaces, commas, bars and quotes.
func tokens(line string) iter.Seq[token] {
	return func(yield func(token) bool) {
		start := 0
		for i := range len(line) + 1 {
			mark := otherToken
			if i < len(line) {
				switch line[i] {
				case '[', '(', '{':
					mark = openToken
				case ']', ')', '}':
					mark = closeToken
				case ';':
					mark = semicolonToken
				case ' ', '\t', ',', '|', '"', '\'', '`':
				default:
					continue
				}
			}
			if start < i && !yield(classify(line[start:i])) || mark != otherToken && !yield(token{mark, line[i : i+1]}) {
				return
			}
			start = i + 1
		}
	}
}

func classify(text string) token {
	if isPlainRow(text) {
		return token{cellsToken, text}
	}
	if _, ok := number(text); ok || isBits(text) {
		return token{numberToken, text}
	}
	// Editors turn three dots into one character.
	cells := strings.ReplaceAll(text, "…", "...")
	if strings.Trim(cells, queenSymbols+blockSymbols+emptySymbols) == "" {
		return token{cellsToken, cells}
	}
	if _, _, ok := splitSquare(text); ok {
		return token{squareToken, text}
	}
	if isFEN(cells) {
		return token{fenToken, cells}
	}
	return token{otherToken, text}
}

// isPlainRow reports whether text is only Q and dots. Long lists mostly are, and need no closer look.
func isPlainRow(text string) bool {
	for i := range len(text) {
		if text[i] != '.' && text[i] != 'Q' {
			return false
		}
	}
	return true
}

// number reads a whole number, also as a spreadsheet or NumPy writes it.
func number(text string) (int, bool) {
	text = withoutExponent(text)
	if whole, fraction, found := strings.Cut(text, "."); found && strings.Trim(fraction, "0") == "" {
		text = whole
	}
	if rest, negative := strings.CutPrefix(text, "-"); negative {
		value, ok := digits(rest)
		return -value, ok
	}
	return digits(strings.TrimPrefix(text, "+"))
}

// withoutExponent turns 1.20e+01 into 12.0, and returns any other text as it is.
func withoutExponent(text string) string {
	const mostPlaces = 9
	plus := strings.IndexByte(text, '+')
	if plus < 2 || text[plus-1] != 'e' && text[plus-1] != 'E' {
		return text
	}
	whole, fraction, _ := strings.Cut(text[:plus-1], ".")
	places, ok := digits(text[plus+1:])
	if !ok || places > mostPlaces {
		return text
	}
	fraction += strings.Repeat("0", places)
	return whole + fraction[:places] + "." + fraction[places:]
}

// isBits reports whether text is a row of a 0/1 matrix without separators.
func isBits(text string) bool { return len(text) >= 4 && strings.Trim(text, "01") == "" }

// isFEN tells a board from a date or a fraction, which have slashes too.
func isFEN(text string) bool {
	first, _, found := strings.Cut(text, "/")
	width, _ := digits(first)
	return found && strings.Trim(text, "/0123456789.Qq") == "" &&
		(strings.ContainsAny(text, "Qq") || text == first+strings.Repeat("/"+first, max(0, min(width-1, len(text)/len(first+"/")))))
}

// isWord reports whether text has two letters in a row, as prose does.
func isWord(text string) bool {
	letters := 0
	for _, r := range text {
		if letters++; !unicode.IsLetter(r) {
			letters = 0
		}
		if letters == 2 {
			return true
		}
	}
	return false
}
