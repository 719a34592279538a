package notation

import (
	"cmp"
	"context"
	"io"
	"slices"
	"sort"
	"strings"

	"nqueens/internal/failure"
	"nqueens/internal/wording"
	"nqueens/solver"
)

// Options say how to read.
type Options struct {
	ByColumn bool     // a vector gives the row of each column, and a pair the column first
	As       []Choice // needed only after an AmbiguityError

	// Puzzle says that x and # are blocks, even in a grid that has no other symbol for its queens.
	Puzzle bool
	// Tolerant is for checking a program's output. What is wrong with the text is
	// then no error: it is in the reading, as an Oddity or a board's Misfit. A text
	// may be only a total.
	Tolerant bool
	// Size is that of the answer, if the user has said so. It makes an empty text a list.
	Size int
	// LoneBoard says that a lone 0 or 1 of no known size is the board of size 1. A tolerant
	// reading otherwise takes it for a total, since that is what a broken counter prints.
	LoneBoard bool
}

func (o Options) chose(c Choice) bool { return slices.Contains(o.As, c) }

// A Reading is the boards in a text, and how they were understood.
type Reading struct {
	Boards     []Position
	How        string // a sentence, such as "Read as chess squares."
	Orientable bool   // whether Options.ByColumn would change the boards

	// The facts behind How.
	Form    Choice   // a notation; empty if there are no boards
	Bases   []Choice // From0, From1 or both, for vectors and pairs
	Skipped int      // lines of other text

	Listed   bool // the boards are within the brackets of a list, even if there is only one
	Totals   []Total
	Oddities []Oddity // up to 20 of each kind
	Size     int      // the last that the text states, or 0
}

// Read reads one board or a list, in any form that docs/notations.md describes.
// Boards need not be solutions. Errors name the line, and what was expected there.
func Read(ctx context.Context, in io.Reader, options Options) (Reading, error) {
	text, err := decode(in)
	if err != nil {
		return Reading{}, err
	}
	r := &reader{ctx: ctx, options: options, huge: map[[2]int32]int64{}}
	r.rows = make([]row, 0, min(strings.Count(text, "\n"), len(text)/8))
	if err := r.scan(withoutPicture(text)); err != nil {
		return Reading{}, err
	}
	reading, err := r.readRows()
	if err = cmp.Or(err, solver.Yield(ctx)); err != nil {
		return Reading{}, err
	}
	if len(reading.Boards) == 0 {
		r.takeLooseTotal()
	}
	reading.Totals = r.statedTotals(reading.Boards)
	r.remarkOnSizes(reading)
	reading.Oddities, reading.Skipped = r.oddities, r.titles
	if len(r.sizes) > 0 {
		reading.Size = r.sizes[len(r.sizes)-1].n
	}
	if err := r.refusal(reading, text); err != nil {
		return Reading{}, err
	}
	reading.How = reading.describe(options)
	return reading, nil
}

// readRows reads each notation by itself, and then settles on one.
func (r *reader) readRows() (Reading, error) {
	rows := r.rows
	asNamedPairs(rows)
	asDigitStrings(rows)
	var byKind [rowKinds][]row
	for _, stretch := range cutBefore(rows, func(i int) bool { return rows[i].kind != rows[i-1].kind }) {
		if kind := stretch[0].kind; byKind[kind] == nil {
			byKind[kind] = slices.Clip(stretch)
		} else {
			stretch[0].gap += proseGap
			byKind[kind] = append(byKind[kind], stretch...)
		}
	}
	grids := r.readCells(byKind[cellsRow], AsGrid)
	squares, err := r.readSquares(byKind[squaresRow])
	if err != nil {
		return Reading{}, err
	}
	numbers, lone := withoutHeaders(byKind[numbersRow], grids.Boards), byKind[loneRow]
	if len(grids.Boards)+len(squares.Boards)+len(numbers)+len(byKind[fenRow]) == 0 {
		if numbers = r.vectorsDownwards(lone); numbers != nil {
			lone = nil
		}
	}
	readings, err := r.readNumbers(numbers)
	if err != nil {
		return Reading{}, err
	}
	reading, err := r.settle(append(readings, grids, squares, readFENs(byKind[fenRow])))
	r.takeLoneNumbers(lone, reading.Boards)
	return reading, err
}

// settle returns the notation that was chosen, or the one that the others only repeat.
func (r *reader) settle(readings []Reading) (Reading, error) {
	readings = slices.DeleteFunc(readings, func(x Reading) bool { return len(x.Boards) == 0 })
	if len(readings) == 0 {
		return Reading{}, nil
	}
	slices.SortStableFunc(readings, func(a, b Reading) int { return a.Boards[0].Line - b.Boards[0].Line })
	if chosen := slices.IndexFunc(readings, func(x Reading) bool { return r.options.chose(x.Form) }); chosen >= 0 {
		return readings[chosen], nil
	}
	fullest := readings[0]
	for _, x := range readings {
		if len(x.Boards) > len(fullest.Boards) || len(x.Boards) == len(fullest.Boards) && fullest.Orientable {
			fullest = x
		}
	}
	var forms []Choice
	repeated := true
	for _, x := range readings {
		forms, repeated = append(forms, x.Form), repeated && (x.Form == fullest.Form || repeats(x.Boards, fullest.Boards))
	}
	if !repeated {
		return Reading{}, ambiguity(forms, failure.MixedText, int32(readings[len(readings)-1].Boards[0].Line))
	}
	return fullest, nil
}

// repeats reports whether each of some boards stands beside its twin in a longer list, or is
// the first or last of that. A picture and its vector often differ by which way is up.
func repeats(some, all []Position) bool {
	for _, view := range []func(Position) Position{
		func(p Position) Position { return p }, Position.transposed, Position.upended,
		func(p Position) Position { return p.transposed().upended() },
		func(p Position) Position { return p.upended().transposed() },
	} {
		if !slices.ContainsFunc(some, func(p Position) bool {
			next := sort.Search(len(all), func(i int) bool { return all[i].Line > p.Line })
			queens := inReadingOrder(view(p).Queens)
			return !slices.ContainsFunc([]int{next - 1, next, 0, len(all) - 1}, func(i int) bool {
				return i >= 0 && i < len(all) && all[i].N == p.N && all[i].Misfit == p.Misfit && len(all[i].Queens) == len(queens) &&
					slices.Equal(inReadingOrder(all[i].Queens), queens)
			})
		}) {
			return true
		}
	}
	return false
}

// takeLooseTotal is for a text without boards, such as "Output: 92".
func (r *reader) takeLooseTotal() {
	if len(r.totals)+len(r.results)+len(r.denials) == 0 && r.emptyLists == 0 && len(r.loose) == 1 {
		r.totals = r.loose
	}
	if r.emptyLists > 1 && len(r.sizes) == 0 {
		r.remark(EmptyBoard, 1, "[]")
	}
}

func (r *reader) refusal(reading Reading, text string) error {
	explained := len(reading.Boards)+len(reading.Totals) > 0 || len(r.oddities) > r.seen[Unread] && r.seen[Unread] == 0
	switch {
	case r.options.Tolerant && explained:
		return nil
	case r.firstFault != nil:
		return r.firstFault
	case r.seen[Address] > 0:
		at := r.oddities[slices.IndexFunc(r.oddities, func(o Oddity) bool { return o.Kind == Address })]
		return errNoBoard(at.Line, at.Text)
	case len(reading.Boards) > 0, r.emptyLists > 0 || r.seen[EmptyBoard] > 0 || r.hadBracket && r.titles+len(r.rows) == 0:
		return nil
	}
	number := 0
	for line := range strings.Lines(text) {
		if number++; strings.TrimSpace(line) != "" {
			return errNoBoard(number, strings.TrimSpace(line))
		}
	}
	if r.options.Size > 0 {
		return nil
	}
	return failure.New(failure.EmptyText)
}

func errNoBoard(line int, found string) error {
	return failure.New(failure.NoBoard, line, found)
}

func (r Reading) describe(options Options) string {
	facts := wording.ReadingFacts{Pairs: r.Form == AsPairs, ByColumn: options.ByColumn, Skipped: r.Skipped}
	if len(r.Boards) > 0 {
		facts.Form = r.Form.Describe()
	} else {
		facts.OnlyTotals = len(r.Totals) > 0
	}
	for _, base := range r.Bases {
		facts.Bases = append(facts.Bases, base.Describe())
	}
	return wording.EnglishReading().How(facts)
}
