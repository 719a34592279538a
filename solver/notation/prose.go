package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"nqueens/internal/failure"
	"nqueens/solver"
)

// readProse accounts for text that is no data. It reports whether that states a size or a total, or is unread.
func (r *reader) readProse(tokens []token, whole bool) (said bool) {
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.kind < openToken }) {
		return false
	}
	line := tokens[0].line
	if couldHoldBoard(tokens) {
		r.faultAt(tokens)
		return true
	}
	if len(tokens) > 60 {
		return false
	}
	words := sayings(tokens)
	negative := slices.ContainsFunc(tokens, func(t token) bool { return t.value < 0 })
	if strings.Contains(join(words), "more item") || negative && mentionsTotal(tokens) { // the first is Node.js, cutting a list short
		r.faultAt(tokens)
		return true
	}
	size, none := 0, containsAny(join(words), "no_solution not_exist unsatisfiable 无解") && !strings.Contains(join(words), "more")
	for i := range words {
		if n := sizeAt(words, i); n > 0 {
			size, words[i].isNumber = n, false
		}
	}
	// A line of a table begins with its size, as in "8: 92 solutions".
	if size == 0 && len(words) > 2 && words[0].isNumber && (none || (words[1].isNumber || words[1].text == "queens") && mentionsTotal(tokens)) {
		if size, words[0].isNumber = int(min(words[0].value, solver.MaxSize)), false; size == 0 {
			return true
		}
	}
	if size = cmp.Or(size, spelledSize(join(words))); size > 0 {
		r.sizes = append(r.sizes, statedSize{size, int(line), r.text})
	}
	before := len(r.totals)
	for i, w := range words {
		if w.isNumber && isTotal(words, i, size > 0 && whole) {
			unique := containsAny(near(words, i), "unique distinct fundamental essentially inequivalent 本质 不同 独立")
			r.totals = append(r.totals, Total{N: size, Value: uint64(w.value), Line: int(line), Unique: unique})
		} else if w.isNumber && whole && len(words) == 2 && among(words[0].text, "answer ans result res cnt sum num 答案 结果") {
			r.results = append(r.results, Total{Value: uint64(w.value), Line: int(line)})
		} else if w.isNumber && whole {
			r.loose = append(r.loose, Total{N: size, Value: uint64(w.value), Line: int(line)})
		}
	}
	if zero := (Total{N: size, Line: int(line)}); none && size > 0 && len(r.totals) == before {
		r.totals = append(r.totals, zero)
	} else if none {
		r.denials = append(r.denials, zero)
	}
	return size > 0 || len(r.totals) > before
}

// faultAt notes tokens as unread, and names the first that is in the way.
func (r *reader) faultAt(tokens []token) {
	line := tokens[0].line
	stray := tokens[max(0, slices.IndexFunc(tokens, func(t token) bool { return t.kind != numberToken && t.kind < openToken }))]
	if stray.kind == squareToken {
		r.fault(line, r.text, failure.New(failure.MixedLine, line, r.text))
	} else {
		r.fault(line, r.text, errStray(line, stray.text))
	}
}

func errStray(line int32, found string) error {
	return failure.New(failure.StrayWord, line, found)
}

// couldHoldBoard reports whether text has what it takes for a board, or for most of one.
func couldHoldBoard(tokens []token) (could bool) {
	var numbers, words, squares, letters, cells int
	var largest int64
	queen, counting := false, true
	for _, t := range tokens {
		switch {
		case t.kind == numberToken:
			numbers, largest = numbers+1, max(largest, t.value)
			continue
		case t.kind == squareToken:
			squares++
		case t.kind == fenToken:
			could = true
		case t.kind == markToken && len(t.text) == 1 && unicode.IsLetter(rune(t.text[0])):
			counting = counting && int(t.text[0]|0x20-'a') == letters // the files above a board
			letters++
		case t.kind == wordToken && len(t.text) > 1:
			words++
		}
		if t.kind == markToken || t.kind == wordToken && strings.Trim(t.text, queenSymbols) == "" && t.text != "皇后" {
			queen, cells = queen || strings.ContainsAny(t.text, queenSymbols), cells+strings.Count(t.text, ".")+strings.Count(t.text, "_")
		}
	}
	small := largest <= int64(2*numbers+2)
	return could || small && (numbers >= 4 && words < 2*numbers || numbers == 3 && words == 0 && isBare(tokens)) ||
		squares >= 3 || letters >= 4 && !counting && words == 0 || queen && cells >= 2 && words == 0
}

// isHeader recognises the names of a table's columns: "row0,row1,row2" or "Q1 Q2 Q3 Q4", but not the squares "a1 a2 a3 a4".
func isHeader(tokens []token) bool {
	var numbers []int32
	var stem string
	for i, t := range tokens[:min(len(tokens), 4*solver.MaxComplete)] {
		name := strings.TrimRight(t.text, "0123456789")
		if t.kind == numberToken && i > 0 && t.apart <= oneSpace {
			name = tokens[i-1].text
		}
		switch {
		case t.kind != numberToken && t.kind != squareToken:
			continue
		case numbers != nil && name != stem:
			return false
		}
		numbers, stem = append(numbers, int32(t.value)), name
	}
	file, _, isName := splitSquare(stem + "1")
	named := isName && file > len(numbers) || len(stem) > 5 && !strings.ContainsFunc(stem, func(r rune) bool { return !unicode.IsLetter(r) })
	return len(numbers) > 2 && isCounting(numbers) && named
}

// isBare reports whether tokens are apart like the entries of a vector.
func isBare(tokens []token) bool {
	return !slices.ContainsFunc(tokens[1:], func(t token) bool { return t.apart == glued && t.kind < openToken && t.kind != numberToken })
}
