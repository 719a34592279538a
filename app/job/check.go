package job

import (
	"bytes"
	"slices"

	"nqueens/internal/check"
	"nqueens/internal/human"
	"nqueens/internal/reason"
	"nqueens/solver/notation"
)

// Check asks for one page of the report on a text.
type Check struct {
	Text    []byte
	Options notation.Options
	Section Section // if it is empty, the first that is not is used
	Page    int

	// A worker keeps the last text with a Key, so that later questions about it can leave it out.
	Key  int
	Size int // whose findings to give, in an answer for several sizes; 0 is the first with any
}

// A Section is one kind of finding in a list.
type Section int

// The sections.
const (
	Invalid Section = iota
	Duplicates
	Missing
	Valid
	Sections
)

const (
	// FindingsPerPage is how many boards, or faults of one board, a page of a report has.
	FindingsPerPage = 24
	// MaxDrawn is the largest board drawn small: about one pixel a square.
	MaxDrawn = 160
)

// Checked is one page of a report. Its sentences are the command's; the page words the Facts itself.
type Checked struct {
	Error   string // why the text could not be read
	Choices []notation.Choice

	How        string
	Orientable bool
	Summary    string
	Good       bool

	Single   bool // one board: it is the only finding, and Faults is what is paged
	Faults   []string
	Section  Section
	Sizes    [Sections]uint64
	Findings []Finding

	Facts check.Facts
	Lost  bool // the worker no longer has the text of this Key, and needs it again
}

// A Finding is a board with what there is to say about it.
type Finding struct {
	Title, Note string
	Position    notation.Position // without queens if too large to draw
	Pairs       []check.Pair
	Facts       check.Entry // behind Title and Note
}

type checkedText struct {
	reading notation.Reading
	answer  *check.Answer
}

func examine(t *task, text []byte, options notation.Options) (c *checkedText, err error) {
	c, options.Tolerant = &checkedText{}, true
	if c.reading, err = notation.Read(t.ctx, bytes.NewReader(text), options); err == nil {
		c.answer, err = check.Examine(t.ctx, c.reading, options.Size, check.AsWritten)
	}
	return c, err
}

func (j Check) run(t *task) (Checked, error) {
	memo, kept := &t.runner.checked, &t.runner.text
	memo.Lock()
	defer memo.Unlock()
	question := Check{Text: j.Text, Options: j.Options}
	if j.Key != 0 {
		if len(j.Text) > 0 {
			*kept = Check{Key: j.Key, Text: j.Text}
		}
		if j.Text, question.Text, question.Key = kept.Text, nil, j.Key; kept.Key != j.Key {
			return Checked{Lost: true}, nil
		}
	}
	text, err := memo.get(question, func() (*checkedText, error) { return examine(t, j.Text, j.Options) })
	if err != nil {
		why := reason.Of(err)
		return Checked{Error: human.Sentence(err), Choices: why.Choices, Facts: check.Facts{Unread: why}}, nil
	}
	r, reports := text.reading, text.answer.Reports
	c := Checked{Orientable: r.Orientable, Facts: check.Facts{Verdict: text.answer.Verdict}}
	c.Facts.Reading = check.Reading{Form: r.Form, Bases: r.Bases, ByColumn: j.Options.ByColumn, Skipped: r.Skipped, OnlyTotals: len(reports) == 0}
	switch {
	case len(r.Boards) == 1 && r.Boards[0].N == reports[0].N && r.Boards[0].Misfit == notation.Misfit{}:
		c.describeBoard(r.Boards[0], j.Page)
		c.Facts.List = reports[0].Summary()
	case len(reports) > 0:
		shown := slices.IndexFunc(reports, func(r *check.Report) bool { return r.N == j.Size || j.Size == 0 && !r.Complete() })
		c.describeList(t, reports[max(0, shown)], j.Section, j.Page)
	}
	outcome := c.Facts.Verdict.Outcome()
	claimsAll := r.Listed || slices.ContainsFunc(c.Facts.Verdict.Totals, func(t check.StatedTotal) bool { return !t.Right })
	c.Good = outcome == check.Right || outcome == check.Incomplete && c.Single && !claimsAll && len(r.Oddities) == 0
	c.addEnglish(r.How)
	return c, nil
}

func (c *Checked) describeBoard(p notation.Position, page int) {
	c.Facts.Board, c.Facts.Faults = check.Board(p), pageOf(check.Faults(p), page)
	c.Sizes[Invalid] = c.Facts.Board.Faults()
	c.Single = true
	c.Findings = []Finding{newFinding(p)}
}

func (c *Checked) describeList(t *task, r *check.Report, section Section, page int) {
	c.Facts.List = r.Summary()
	c.Sizes = [Sections]uint64{uint64(len(r.Invalid)), uint64(len(r.Duplicates)), r.Missing, uint64(len(r.Distinct))}
	for c.Section = section; c.Sizes[c.Section] == 0 && c.Section < Valid; {
		c.Section++
	}
	if c.Section == Missing {
		for _, f := range pageOf(missingFindings(t, r), page) {
			c.Findings = append(c.Findings, f())
		}
		return
	}
	for i := page * FindingsPerPage; i < min((page+1)*FindingsPerPage, int(c.Sizes[c.Section])); i++ {
		c.Findings = append(c.Findings, listedFinding(r, c.Section, i))
	}
}
