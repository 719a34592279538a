package notation

import (
	"slices"

	"nqueens/internal/failure"
)

// readNumbers tells matrices, pairs and vectors apart, and gives a reading for each that the text has.
func (r *reader) readNumbers(rows []row) (readings []Reading, err error) {
	rows, err = r.withoutSheetHeader(r.withoutTableParts(rows))
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	byForm, err := r.sortNumbers(rows)
	for _, form := range []Choice{AsVector, AsMatrix, AsPairs} {
		var reading Reading
		switch rows := byForm[form]; {
		case len(rows) == 0 || err != nil:
			continue
		case form == AsMatrix:
			reading = r.readCells(asSymbols(rows), AsMatrix)
		case form == AsPairs:
			reading, err = r.readCoordinates(pairsOfBoards(rows), AsPairs)
		default:
			reading, err = r.readCoordinates(rows, AsVector)
		}
		readings = append(readings, reading)
	}
	return readings, err
}

// withoutSheetHeader looks at a first row such as 0,1,2,3. Above a matrix it is a header. Above vectors it could be either.
func (r *reader) withoutSheetHeader(rows []row) ([]row, error) {
	if len(rows) < 2 || rows[0].depth > 0 || len(rows[0].values) < 3 || !isCounting(rows[0].values) || len(rows[1].values) != len(rows[0].values) {
		return rows, nil
	}
	switch {
	case r.options.chose(AsVector):
	case r.options.chose(AsTable), rows[1].labelled && !rows[0].labelled, len(rows)-1 == len(rows[0].values) && !slices.ContainsFunc(rows[1:], isNotBits):
		return rows[1:], nil
	case rows[0].sheet:
		return nil, ambiguity([]Choice{AsTable, AsVector}, failure.HeaderOrBoard, rows[0].line)
	}
	return rows, nil
}

func isNotBits(r row) bool { return slices.Min(r.values) < 0 || slices.Max(r.values) > 1 }

func (r *reader) sortNumbers(rows []row) (byForm map[Choice][]row, err error) {
	byForm = map[Choice][]row{}
	for _, stretch := range cutBefore(rows, func(i int) bool { return formOf(rows[i]) != formOf(rows[i-1]) }) {
		form, width := formOf(stretch[0]), len(stretch[0].values)
		folds := width >= 16 && len(r.unflatten(asSymbols(stretch[:1]))) > 1
		switch alone := len(stretch) == len(rows); {
		case form == AsPairs && len(stretch) < 3 && stretch[0].worded:
			continue // such as range(1, 5)
		case form == AsPairs && len(stretch) < 3, form == AsMatrix && !folds && (len(stretch) == 1 || !alone && len(stretch) < max(3, width-1)):
			form = AsVector
		case form == AsMatrix && slices.ContainsFunc(stretch, isNotBits) && len(stretch)%width != 0:
			form = AsVector
		}
		byForm[form] = append(byForm[form], stretch...)
	}
	first, width := rows[0], len(rows[0].values)
	notBits := slices.IndexFunc(rows, isNotBits)
	notPair := slices.IndexFunc(rows, func(r row) bool { return len(r.values) != 2 })
	chose := func(form Choice) bool { return r.options.chose(form) && (len(byForm) == 1 || byForm[form] == nil) }
	switch {
	case chose(AsVector):
		return map[Choice][]row{AsVector: rows}, nil
	case chose(AsMatrix) && notBits >= 0 && byForm[AsMatrix] == nil:
		return nil, failure.New(failure.NotBits, rows[notBits].line)
	case chose(AsMatrix):
		return map[Choice][]row{AsMatrix: rows}, nil
	case chose(AsPairs) && notPair >= 0:
		return nil, failure.New(failure.NotAPair, rows[notPair].line, len(rows[notPair].values))
	case chose(AsPairs):
		return map[Choice][]row{AsPairs: rows}, nil
	case notPair < 0 && len(rows) == 2 && len(byForm) > 0:
		choices := []Choice{AsVector, AsPairs}
		if notBits < 0 {
			choices = append(choices, AsMatrix)
		}
		return nil, ambiguity(choices, failure.TwoByTwo, first.line)
	case len(byForm[AsMatrix]) == len(rows) && len(groups(rows)) == 1 && len(rows)%width != 0 && len(r.unflatten(asSymbols(rows[:1]))) == 1 &&
		!slices.ContainsFunc(rows, func(r row) bool { return len(r.values) != width }):
		return nil, ambiguity([]Choice{AsVector, AsMatrix}, failure.BitsNotSquare, first.line, len(rows), width)
	}
	return byForm, nil
}

// formOf says what one row looks like. In a matrix a queen may also be her own number.
func formOf(r row) Choice {
	filled := 0
	for _, value := range r.values {
		if value != 0 {
			filled++
		}
	}
	switch {
	case len(r.values) == 2:
		return AsPairs
	case len(r.values) > 2 && (!isNotBits(r) || filled == 1 && len(r.values) > 3):
		return AsMatrix
	}
	return AsVector
}

func asSymbols(rows []row) []row {
	rows = slices.Clone(rows)
	for i, r := range rows {
		rows[i].values = make([]rune, len(r.values))
		for col, value := range r.values {
			rows[i].values[col] = '0' + min(1, max(value, -value))
		}
	}
	return rows
}

// pairsOfBoards makes one row of the pairs of each board.
func pairsOfBoards(pairs []row) (boards []row) {
	least, most := int32(1), int32(0)
	for _, pair := range pairs {
		least, most = min(least, pair.values[0], pair.values[1]), max(most, pair.values[0], pair.values[1])
	}
	n := int(most - max(0, least) + 1)
	var all [][]row
	if pairs[0].keyed {
		keys := map[int32]bool{pairs[0].values[0]: true}
		all = cutBefore(pairs, func(i int) (again bool) {
			if again = keys[pairs[i].values[0]] || pairs[i].gap >= proseGap; again {
				keys = map[int32]bool{}
			}
			keys[pairs[i].values[0]] = true
			return again
		})
	} else {
		all = boardsIn(pairs, func([]row) int { return n })
	}
	for _, group := range all {
		board := group[0]
		board.values = make([]int32, 0, 2*len(group))
		for _, pair := range group {
			board.values = append(board.values, pair.values...)
		}
		if board.keyed {
			alignKeys(board.values)
		}
		boards = append(boards, board)
	}
	return boards
}

// alignKeys lets the keys of a map count as its values do: Q0 may well stand in column 1 of 1 to n.
func alignKeys(pairs []int32) {
	n := int32(len(pairs) / 2)
	var has0, hasN [2]bool
	for i, value := range pairs {
		has0[i%2], hasN[i%2] = has0[i%2] || value == 0, hasN[i%2] || value == n
	}
	for i := 0; i < len(pairs) && has0[0] != hasN[0] && has0[1] != hasN[1] && has0[0] != has0[1]; i += 2 {
		if pairs[i]--; has0[0] {
			pairs[i] += 2
		}
	}
}
