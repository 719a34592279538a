package notation

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"nqueens/internal/failure"
	"nqueens/solver"
)

// A row is one run of data: a row of a grid, a vector, a pair, a list of squares or a FEN.
type row struct {
	values []int32 // numbers; symbols; column and rank of each square; or a FEN's size and squares
	text   string  // its line, or for a lone number its digits
	line   int32
	gap    gap // from the row before
	depth  uint8
	kind   rowKind

	worded   bool // its statement has words too
	quoted   bool
	sheet    bool // its values are apart as in a spreadsheet's file
	labelled bool // a number before it was set apart, and is dropped
	keyed    bool // a pair such as "Q0 -> 1"
}

type rowKind uint8

const (
	numbersRow rowKind = iota
	loneRow            // one number: a size, a total, a title, or a vector of digits
	cellsRow
	squaresRow
	fenRow
	rowKinds
)

// A gap says how far apart two rows are. Boards end at the wider ones.
type gap int32

const (
	lineGap    gap = 1 // for each line end outside brackets
	bracketGap gap = 4 // for each closing bracket
	proseGap   gap = 64
)

// These bound time and memory. Only text made to be wasteful passes them in MaxBytes.
const (
	maxRows  = 4_000_000
	maxDepth = 8    // of brackets
	maxWidth = 6000 // of a grid
)

// A reader holds all that is found in one text.
type reader struct {
	ctx     context.Context
	options Options
	notes

	rows       []row
	hadBracket bool
	emptyLists int
	huge       map[[2]int32]int64 // numbers too large for a row, by line and place

	line     int32
	text     string  // of that line
	tokens   []token // of the statement so far
	opened   int     // how many more brackets those open than they close
	depth    int
	openedAt int32
	gap      gap
	stanza   stanza
	sketched int // lines in a row with neither words nor data
	steps    int

	runs         []run
	values, free []int32 // scratch, and where rows' values are carved from
}

func (r *reader) scan(text string) error {
	for line := range strings.Lines(text) {
		r.line, r.text = r.line+1, strings.TrimSuffix(line, "\n")
		if err := cmp.Or(r.step(), r.scanLine()); err != nil {
			return err
		}
	}
	if err := r.endStatement(); err != nil {
		return err
	}
	if r.endStanza(); r.depth > 0 {
		return failure.New(failure.Unclosed, r.openedAt)
	}
	return nil
}

func (r *reader) step() error {
	if r.steps++; r.steps%8192 == 0 {
		return solver.Yield(r.ctx)
	}
	return nil
}

func (r *reader) scanLine() error {
	switch plain := isPlainRow(r.text); {
	case plain && len(r.text) > 2 && len(r.text) <= maxWidth && r.depth+len(r.tokens) == 0:
		return r.takePlainRow()
	case !plain && isRule(r.text):
		r.gap += lineGap
		return nil
	case !plain && holdsAddress(r.text):
		r.remark(Address, r.line, r.text)
		return nil
	}
	line, carried := tidy(r.text), len(r.tokens)
	if err := lex(line, r.take); err != nil {
		return err
	}
	if carried > 1 && carried < len(r.tokens) {
		r.tokens[carried].apart = r.tokens[carried-1].apart // a row goes on as it began
	}
	if last := len(r.tokens) - 1; last >= 0 && r.depth+r.opened > 0 {
		end := strings.TrimSpace(line)
		if kind := r.tokens[last].kind; end == "" || kind == openToken || kind != closeToken && strings.HasSuffix(end, ",") {
			return nil
		}
	}
	err := r.endStatement()
	if r.depth == 0 {
		r.gap = min(r.gap+lineGap, 2*proseGap)
	}
	return err
}

// takePlainRow does what the stages below would with a line of only Q and dots, several times faster.
func (r *reader) takePlainRow() error {
	r.endStanza()
	for _, symbol := range []byte(r.text) {
		r.values = append(r.values, rune(symbol))
	}
	err := r.addRow(row{line: r.line, kind: cellsRow})
	r.gap, r.sketched = lineGap, 0
	return err
}

func (r *reader) take(t token) error {
	const longStatement = 4096
	t.line = r.line
	r.tokens = append(r.tokens, t)
	switch {
	case len(r.tokens) > 2*solver.MaxSize:
		return errTooWide(r.line)
	case t.kind == openToken:
		if r.opened++; r.depth+r.opened > maxDepth {
			return failure.New(failure.TooDeep, r.line, maxDepth)
		}
	case t.kind == closeToken:
		if r.opened--; len(r.tokens) > longStatement { // a whole list on one line is taken in portions
			return r.endStatement()
		}
	}
	return r.step()
}

// endStatement turns the tokens into rows and prose.
func (r *reader) endStatement() error {
	tokens := r.tokens
	if r.tokens, r.opened = r.tokens[:0], 0; len(tokens) == 0 {
		return nil
	}
	worded := slices.ContainsFunc(tokens, func(t token) bool { return t.kind == wordToken })
	if isHeader(tokens) {
		r.gap += proseGap
		return nil
	}
	var damaged bool
	r.runs, damaged = findRuns(r.runs[:0], tokens, worded)
	tableGoesOn := r.stanza.rows > 2 && len(tokens) == 3 && isSign(tokens[1]) // 14200 is then no vector of digits
	if len(r.runs) == 0 || tableGoesOn {
		return r.takeProse(tokens, worded, damaged)
	}
	r.endStanza()
	r.sketched = 0
	done := 0
	for _, run := range r.runs {
		if err := r.takeBetween(tokens, done, run.from); err != nil {
			return err
		}
		if err := r.takeRun(run, tokens[run.from:run.to], worded); err != nil {
			return err
		}
		done = run.to
	}
	return r.takeBetween(tokens, done, len(tokens))
}

// takeBetween accounts for the tokens around the runs of a statement.
func (r *reader) takeBetween(tokens []token, from, to int) error {
	r.readProse(tokens[from:to], false)
	for i := from; i < to; i++ {
		if tokens[i].kind == closeToken && r.depth == 0 {
			return failure.New(failure.Unopened, tokens[i].line, tokens[i].text)
		}
		r.takeBracket(tokens, i)
	}
	return nil
}

// takeProse accounts for a statement without data. Its brackets need not match, as in "1) first".
func (r *reader) takeProse(tokens []token, worded, damaged bool) error {
	depth, last := r.depth, tokens[len(tokens)-1]
	for i := range tokens {
		r.takeBracket(tokens, i)
	}
	if last.kind != openToken && last.kind != closeToken && !strings.HasSuffix(strings.TrimSpace(r.text), ",") {
		r.depth = min(r.depth, depth)
	}
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.kind < openToken }) {
		return nil
	}
	if damaged {
		r.faultAt(tokens)
	} else if said := r.readProse(tokens, true); !said {
		if joined, err := r.addToStanza(tokens); joined || err != nil {
			r.sketched = 0
			return err
		}
	}
	if r.sketched++; worded {
		r.sketched = 0
	} else if r.sketched == 4 { // a picture of some kind
		r.faultAt(tokens)
	}
	r.endStanza()
	if r.gap += proseGap; slices.ContainsFunc(tokens, func(t token) bool { return t.kind == wordToken && len(t.text) > 1 }) {
		r.titles++
	}
	return nil
}

func (r *reader) takeBracket(tokens []token, i int) {
	switch t := tokens[i]; {
	case t.kind == openToken:
		if r.depth++; r.depth == 1 {
			r.openedAt, r.hadBracket = t.line, true
		}
	case t.kind == closeToken && r.depth > 0:
		r.depth, r.gap = r.depth-1, r.gap+bracketGap
		named := i > 1 && tokens[i-2].kind < openToken
		switch {
		case i == 0 || tokens[i-1].text != "[" || named && tokens[i-1].apart == glued:
		case r.depth > 0 && !named:
			r.remark(EmptyBoard, t.line, "[]")
		default:
			r.emptyLists++
		}
	}
}

// addRow makes a row of the scratch values.
func (r *reader) addRow(added row) error {
	if len(r.rows) == maxRows {
		return failure.New(failure.TooManyRows, r.line)
	}
	if len(r.free) < len(r.values) {
		r.free = make([]int32, max(len(r.values), 4096))
	}
	size := copy(r.free, r.values)
	if len(r.rows) == cap(r.rows) {
		r.rows = slices.Grow(r.rows, len(r.rows)+1)
	}
	added.values, added.gap, added.depth, added.text = r.free[:size:size], r.gap, uint8(r.depth), cmp.Or(added.text, r.text)
	r.rows, r.values, r.free, r.gap = append(r.rows, added), r.values[:0], r.free[size:], 0
	return nil
}

func (r *reader) addValue(t token) {
	if t.value > math.MaxInt32 {
		r.huge[[2]int32{t.line, int32(len(r.values))}] = t.value
	}
	r.values = append(r.values, int32(max(math.MinInt32, min(t.value, math.MaxInt32))))
}
