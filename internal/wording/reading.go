package wording

import "strconv"

// A Reading has the sentences that say how a text was read, in one language.
// They stand here because the reader and the page both need them, and they are
// no part of the reader's public API.
type Reading struct {
	ReadAsEmpty, ReadAsTotal        string
	ReadAs, ReadAsCounting, Skipped Template
	ColumnOfRow, RowOfColumn        string
	RowColumnPairs, ColumnRowPairs  string
	MixedBases                      string
}

// EnglishReading returns the sentences that the reader itself gives. The command prints them.
func EnglishReading() Reading {
	return Reading{
		ReadAsEmpty:    "Read as an empty list.",
		ReadAsTotal:    "Read as a number of solutions.",
		ReadAs:         "Read as {0}.",
		ReadAsCounting: "Read as {0}, {1}.",
		Skipped:        "{0} Lines of other text were skipped: {1}.",
		ColumnOfRow:    "the column of each row",
		RowOfColumn:    "the row of each column",
		RowColumnPairs: "(row, column) pairs",
		ColumnRowPairs: "(column, row) pairs",
		MixedBases:     "some boards counting from 0 and some from 1",
	}
}

// ReadingFacts are what there is to say about a reading. Form and Bases are names in the language of the sentence.
type ReadingFacts struct {
	OnlyTotals bool
	Form       string   // the notation; empty if there are no boards
	Bases      []string // what coordinates count from; empty for a notation that has none
	Pairs      bool     // the coordinates are pairs, and not a vector
	ByColumn   bool
	Skipped    int // lines of other text
}

// How says how a text was read.
func (w Reading) How(f ReadingFacts) string {
	var how string
	switch {
	case f.OnlyTotals:
		return w.ReadAsTotal
	case f.Form == "":
		return w.ReadAsEmpty
	case len(f.Bases) == 0:
		how = w.ReadAs.Fill(f.Form)
	case len(f.Bases) == 1:
		how = w.ReadAsCounting.Fill(w.coordinates(f), f.Bases[0])
	default:
		how = w.ReadAsCounting.Fill(w.coordinates(f), w.MixedBases)
	}
	if f.Skipped > 0 {
		return w.Skipped.Fill(how, strconv.Itoa(f.Skipped))
	}
	return how
}

func (w Reading) coordinates(f ReadingFacts) string {
	switch {
	case f.Pairs && f.ByColumn:
		return w.ColumnRowPairs
	case f.Pairs:
		return w.RowColumnPairs
	case f.ByColumn:
		return w.RowOfColumn
	}
	return w.ColumnOfRow
}
