package notation

import (
	"cmp"
	"slices"

	"nqueens/internal/failure"
	"nqueens/solver"
)

// readCoordinates reads each row as a vector, or as a run of pairs.
func (r *reader) readCoordinates(rows []row, form Choice) (Reading, error) {
	var shown, used [2]bool // whether some board counts from 0, and from 1
	for _, board := range rows {
		if from0, from1 := bases(board, form); from0 != from1 {
			shown[0], shown[1] = shown[0] || from0, shown[1] || from1
		}
	}
	if shown == [2]bool{} && len(rows) > 1 && r.options.Tolerant {
		shown[0] = true // every board is invalid either way, and by the same attacks
	}
	reading := Reading{Form: form, Orientable: true, Boards: make([]Position, 0, len(rows))}
	reading.Listed = rows[0].depth > 2 || rows[0].depth == 2 && form == AsVector
	for _, board := range rows {
		base, err := r.baseOf(board, form, shown)
		if err = cmp.Or(err, r.step()); err != nil {
			return Reading{}, err
		}
		read := r.vectorPosition
		if form == AsPairs {
			read = pairsPosition
		}
		p, err := read(board, base)
		switch {
		case p.N > solver.MaxSize:
			return Reading{}, errTooWide(board.line)
		case err != nil:
			r.fault(board.line, board.text, err)
			continue
		case r.options.ByColumn:
			p = p.transposed()
		}
		reading.Boards, used[base] = append(reading.Boards, p), true
	}
	for base, choice := range []Choice{From0, From1} {
		if used[base] {
			reading.Bases = append(reading.Bases, choice)
		}
	}
	return reading, nil
}

func sizeOf(board row, form Choice) int {
	if form == AsPairs {
		return len(board.values) / 2
	}
	return len(board.values)
}

// bases reports whether a board holds 0, and whether it holds n. Pairs may be
// too few, so n says nothing against a 0 there.
func bases(board row, form Choice) (from0, from1 bool) {
	from0 = slices.Contains(board.values, 0)
	return from0, slices.Contains(board.values, int32(sizeOf(board, form))) && (form == AsVector || !from0)
}

// baseOf goes by the user's choice, then by the board itself, then by the others in the list.
func (r *reader) baseOf(board row, form Choice, shown [2]bool) (int, error) {
	from0, from1 := bases(board, form)
	n, largest := sizeOf(board, form), int(slices.Max(board.values))
	switch {
	case r.options.chose(From0) || r.options.chose(From1):
		from1 = !r.options.chose(From0)
	case from0 && from1:
		r.refuse(board.line, ambiguity([]Choice{From0, From1}, failure.BothBases, board.line, n))
		from1 = shown == [2]bool{false, true} // either way a queen is off the board
	case from0 || from1:
	case form == AsVector && largest > n, largest < 0:
		from1 = shown == [2]bool{false, true}
	case shown[0] == shown[1] && (!shown[0] || !r.options.Tolerant):
		return 0, ambiguity([]Choice{From0, From1}, failure.NeitherBase, board.line, n)
	default:
		from1 = !shown[0]
	}
	if from1 {
		return 1, nil
	}
	return 0, nil
}

// vectorPosition takes -1 as a row without a queen, as many programs write it.
// A number just off the board is a bug of the program; one far off is something else.
func (r *reader) vectorPosition(board row, base int) (Position, error) {
	p := Position{N: len(board.values), Line: int(board.line), Queens: make([]solver.Square, 0, len(board.values))}
	for i, value := range board.values {
		switch col := int(value) - base; {
		case col >= 0 && col < p.N:
			p.Queens = append(p.Queens, solver.Square{Row: i, Col: col})
		case value != -1:
			err := failure.New(failure.OutOfRange, board.line, base, p.N-1+base, p.N, value)
			if col != p.N && col != -1 || p.N < 3 {
				return p, err
			}
			r.refuse(board.line, err)
			p.Misfit = Misfit{OffBoard: true, Column: int(value)}
		}
	}
	return p, nil
}

func pairsPosition(board row, base int) (Position, error) {
	p := Position{N: int(slices.Max(board.values)) + 1 - base, Line: int(board.line)}
	if least := int(slices.Min(board.values)); least < base {
		return p, failure.New(failure.BelowBase, board.line, base, least)
	}
	for pair := range slices.Chunk(board.values, 2) {
		p.Queens = append(p.Queens, solver.Square{Row: int(pair[0]) - base, Col: int(pair[1]) - base})
	}
	p.Queens = slices.Compact(inReadingOrder(p.Queens))
	return p, nil
}
