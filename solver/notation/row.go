package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"nqueens/internal/failure"
)

// takeRun makes the rows of a run.
func (r *reader) takeRun(x run, tokens []token, worded bool) error {
	first := tokens[0]
	base := row{line: first.line, kind: x.kind, worded: worded, quoted: first.apart >= quote, keyed: x.keyed, labelled: x.labelled}
	switch x.kind {
	case cellsRow:
		return r.takeCells(base, tokens)
	case fenRow:
		var err error
		if r.values, err = appendFENValues(r.values, first.text, int(first.line)); err != nil {
			r.values = r.values[:0]
			r.fault(first.line, first.text, err)
			return nil
		}
	case squaresRow:
		for _, t := range tokens {
			col, rank, _ := splitSquare(withoutPiece(t.text))
			r.values = append(r.values, int32(col), int32(rank))
		}
	default:
		return r.takeNumbers(base, tokens)
	}
	return r.addRow(base)
}

// withoutPiece drops the Q of "Qb4".
func withoutPiece(name string) string {
	if name[0] == 'Q' && name[1] >= 'a' && name[1] <= 'z' {
		return name[1:]
	}
	return name
}

func (r *reader) takeNumbers(base row, tokens []token) error {
	all := func(test func(string) bool) bool {
		return !slices.ContainsFunc(tokens, func(t token) bool { return !test(t.text) || len(t.text) != len(tokens[0].text) })
	}
	if bits := all(isBits); bits || all(isDigitString) || len(tokens) == 1 && r.depth == 0 || len(tokens) == 1 && tokens[0].value > 1 {
		for _, t := range tokens {
			one := base
			if one.line = t.line; bits {
				r.values = appendDigits(r.values, t.text)
			} else {
				one.kind, one.text = loneRow, t.text
			}
			if err := r.addRow(one); err != nil {
				return err
			}
		}
		return nil
	}
	for i, t := range tokens {
		if t.kind == numberToken || t.kind == squareToken {
			r.addValue(t)
		} else {
			r.takeBracket(tokens, i)
		}
	}
	last := tokens[len(tokens)-1].apart % quote
	base.sheet = r.depth == 0 && (last == tightComma || last == bar)
	return r.addRow(base)
}

func appendDigits(values []int32, digits string) []int32 {
	for _, digit := range digits {
		values = append(values, digit-'0')
	}
	return values
}

// takeCells takes ". Q . ." as one row, and ".Q.. ...Q" as two.
func (r *reader) takeCells(base row, tokens []token) error {
	shortest, longest := maxWidth, 0
	for _, t := range tokens {
		length := 1
		if len(t.text) > 4*maxWidth {
			return failure.New(failure.GridTooWide, t.line)
		} else if len(t.text) > 1 && cellWord(t.text) == 0 {
			length = utf8.RuneCountInString(t.text)
		}
		shortest, longest = min(shortest, length), max(longest, length)
	}
	if longest == 1 || len(tokens) > 2 && (shortest == 1 && longest <= 5 || longest == 2 || longest == 3 && len(tokens) > 3 && !base.quoted) {
		for _, t := range tokens {
			r.values = append(r.values, symbolOf(t.text))
		}
		base.quoted = false
		return r.addRow(base)
	}
	for _, t := range tokens {
		for _, symbol := range t.text {
			if symbol != ',' {
				r.values = append(r.values, symbol)
			}
		}
		if base.line = t.line; r.depth > 0 && strings.Contains(t.text, ",") {
			r.remark(JoinedCells, t.line, t.text)
		}
		base.quoted = r.depth > 0
		if err := r.addRow(base); err != nil {
			return err
		}
	}
	return nil
}

// A stanza is lines of the same wording, such as "Row 1: column 3". Four or more are pairs.
type stanza struct {
	wording string
	rows    int
	gap     gap
}

func (r *reader) addToStanza(tokens []token) (joined bool, err error) {
	var wording string
	var numbers []token
	for _, t := range tokens[:min(len(tokens), 24)] {
		if t.kind == numberToken || t.kind == squareToken {
			numbers = append(numbers, t)
		}
		if t.kind != numberToken && t.kind != measureToken {
			wording += strings.TrimRight(t.text, "0123456789")
		}
	}
	if len(numbers) != 2 && len(numbers) != 3 {
		return false, nil
	}
	if wording != r.stanza.wording {
		r.endStanza()
		r.stanza = stanza{wording: wording, gap: r.gap}
	}
	r.stanza.rows++
	r.addValue(numbers[len(numbers)-2])
	r.addValue(numbers[len(numbers)-1])
	return true, r.addRow(row{line: r.line, keyed: true, worded: strings.ContainsFunc(wording, unicode.IsLetter)})
}

func (r *reader) endStanza() {
	const fewest = 4
	if s := r.stanza; s.rows > 0 && s.rows < fewest {
		r.rows, r.titles, r.gap = r.rows[:len(r.rows)-s.rows], r.titles+s.rows, r.gap+s.gap+proseGap
	}
	r.stanza = stanza{}
}
