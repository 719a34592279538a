package state

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"nqueens/app/job"
	"nqueens/internal/human"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// A View is one of the page's screens.
type View string

// The views, by their name in a link.
const (
	GalleryView View = ""
	BoardView   View = "board"
	PlaceView   View = "place"
	LearnView   View = "learn"
	CheckView   View = "check"
)

const (
	defaultSize  = 8
	defaultSeed  = 1
	maxLinkBytes = 1 << 16
	maxNumber    = 1_000_000_000_000_000_000 // above every total that is known
)

// A Link is everything that the URL's fragment says. docs/app.md lists the keys.
type Link struct {
	View    View
	Problem solver.Problem
	At      uint64       // the selected board by number; 0 is the first
	From    solver.Board // the selected board, while its number is not known
	Seed    uint64
	Moment  job.Moment
	NoHints bool
}

// Sized returns the link to the plain gallery of size n.
func Sized(n int) Link { return Link{Problem: solver.Problem{N: n}, Seed: defaultSeed} }

// In returns the link to the same problem in another view.
func (l Link) In(view View) Link {
	l.View = view
	if view == PlaceView && l.Problem.Unique {
		l.Problem.Unique, l.At, l.From = false, 0, nil
	}
	return l
}

// String returns the fragment with its "#", leaving out defaults.
func (l Link) String() string {
	var keys []string
	add := func(key, value string, present bool) {
		if present {
			keys = append(keys, key+"="+value)
		}
	}
	p := l.Problem
	add("n", strconv.Itoa(p.N), p.N != defaultSize)
	add("view", string(l.View), l.View != GalleryView)
	add("unique", "1", p.Unique)
	add("pin", notation.SquareNames(p.Pins, p.N, ","), len(p.Pins) > 0)
	add("block", notation.SquareNames(p.Blocks, p.N, ","), len(p.Blocks) > 0)
	add("seed", strconv.FormatUint(l.Seed, 10), l.Seed != defaultSeed && p.N > solver.MaxList)
	add("at", strconv.FormatUint(l.At, 10), l.At > 1)
	add("from", strings.ReplaceAll(l.From.String(), " ", ","), l.From != nil)
	add("step", strconv.Itoa(l.Moment.Step), l.View == LearnView && l.Moment.Step > 0)
	add("undo", strconv.Itoa(l.Moment.Undo), l.View == LearnView && l.Moment.Undo > 0)
	add("hints", "0", l.View == PlaceView && l.NoHints)
	return "#" + strings.Join(keys, "&")
}

// ParseLink reads a fragment. With an error about the first bad value, it still
// returns the nearest sensible link. Unknown keys are ignored.
func ParseLink(fragment string) (Link, error) {
	if len(fragment) > maxLinkBytes {
		return Sized(defaultSize), errors.New("this link is too long to be one of ours")
	}
	r := linkReader{values: map[string]string{}}
	for pair := range strings.SplitSeq(strings.TrimPrefix(fragment, "#"), "&") {
		key, value, _ := strings.Cut(pair, "=")
		if unescaped, err := url.QueryUnescape(value); err == nil {
			value = unescaped
		}
		r.values[key] = value
	}
	l := Sized(r.size())
	l.View = r.view()
	l.Problem = r.problem(l.Problem.N)
	if l.View == PlaceView {
		l = l.In(PlaceView)
	}
	l.Seed = r.number("seed", 0, 1<<64-1, defaultSeed)
	if l.At = r.number("at", 1, maxNumber, 0); l.At == 0 {
		l.From = r.board(l.Problem)
	}
	l.Moment = job.Moment{Step: int(r.number("step", 0, 1<<31-1, 0)), Undo: int(r.number("undo", 0, solver.MaxTrace+1, 0))}
	l.NoHints = r.number("hints", 0, 1, 1) == 0
	return l, r.err
}

// parseSize returns the default with an error. An empty field has nothing to quote.
func parseSize(text string) (int, error) {
	if strings.TrimSpace(text) == "" {
		return defaultSize, errors.New(human.SizeRule)
	}
	n, err := human.ParseSize(text)
	return cmp.Or(n, defaultSize), err
}

type linkReader struct {
	values map[string]string
	err    error
}

func (r *linkReader) complain(err error) { r.err = cmp.Or(r.err, err) }

func (r *linkReader) size() int {
	text, given := r.values["n"]
	if !given {
		return defaultSize
	}
	n, err := parseSize(text)
	r.complain(err)
	return n
}

func (r *linkReader) view() View {
	switch view := View(strings.ToLower(r.values["view"])); view {
	case GalleryView, BoardView, PlaceView, LearnView, CheckView:
		return view
	case "gallery":
	default:
		r.complain(fmt.Errorf("there is no view %s; the link can name board, place, learn or check", human.Quote(string(view))))
	}
	return GalleryView
}

func (r *linkReader) number(key string, least, most, otherwise uint64) uint64 {
	text, given := r.values[key]
	number, ok := human.ParseNumber(text)
	if ok && number >= least && number <= most {
		return number
	}
	if given {
		r.complain(fmt.Errorf("in the link, %s must be a whole number from %d to %s, not %s", key, least, human.Number(most), human.Quote(text)))
	}
	return otherwise
}

func (r *linkReader) problem(n int) solver.Problem {
	squares := func(key string) []solver.Square {
		squares, err := notation.ParseSquares(r.values[key], n)
		if err != nil {
			r.complain(fmt.Errorf("in the link, %w", err))
		}
		return squares
	}
	p := solver.Problem{N: n, Pins: squares("pin"), Blocks: squares("block")}
	if err := p.Validate(); err != nil {
		r.complain(err)
		p = solver.Problem{N: n}
	}
	p.Unique = r.number("unique", 0, 1, 0) == 1
	err := p.Validate()
	if p.Unique && n > solver.MaxList {
		err = errors.New("unique solutions are listed for sizes up to 32")
	}
	if err != nil {
		r.complain(err)
		p.Unique = false
	}
	return p
}

func (r *linkReader) board(p solver.Problem) (b solver.Board) {
	text, given := r.values["from"]
	if !given {
		return nil
	}
	for col := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == ',' || c == ' ' }) {
		value, err := strconv.Atoi(col)
		if err != nil {
			value = -1
		}
		b = append(b, value)
	}
	if p.N > solver.MaxList || !p.Accepts(b) {
		r.complain(fmt.Errorf("the link starts from %s, which is not a board of this list", human.Quote(text)))
		return nil
	}
	return b
}
