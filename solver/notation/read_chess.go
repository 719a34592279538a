package notation

import (
	"slices"
	"strings"

	"nqueens/internal/failure"
	"nqueens/solver"
)

// readSquares takes each row as a board just large enough for its squares, or of
// the size stated on its line. With one square a line, each group of lines is a board.
func (r *reader) readSquares(rows []row) (Reading, error) {
	if !slices.ContainsFunc(rows, func(r row) bool { return len(r.values) > 2 }) {
		rows = joinGroups(rows)
	}
	stated := map[int]int{}
	for _, size := range r.sizes {
		stated[size.line] = size.n
	}
	reading := Reading{Form: AsSquares}
	for _, board := range rows {
		p := Position{N: stated[int(board.line)], Line: int(board.line)}
		for square := range slices.Chunk(board.values, 2) {
			p.N = max(p.N, int(square[0])+1, int(square[1]))
		}
		if p.N > solver.MaxSize {
			return Reading{}, errTooWide(board.line)
		}
		for square := range slices.Chunk(board.values, 2) {
			p.Queens = append(p.Queens, solver.Square{Row: p.N - int(square[1]), Col: int(square[0])})
		}
		p.Queens = slices.Compact(inReadingOrder(p.Queens))
		reading.Boards = append(reading.Boards, p)
	}
	return reading, nil
}

func joinGroups(rows []row) (joined []row) {
	for _, group := range groups(rows) {
		board := group[0]
		board.values = nil
		for _, r := range group {
			board.values = append(board.values, r.values...)
		}
		joined = append(joined, board)
	}
	return joined
}

// asNamedPairs turns lines such as "R1 F2" and "R2 F4", which only look like chess squares, into pairs.
func asNamedPairs(rows []row) {
	if !slices.ContainsFunc(rows, func(r row) bool { return r.kind == squaresRow }) {
		return
	}
	for _, stretch := range cutBefore(rows, func(i int) bool { return !sameNames(rows[i], rows[i-1]) }) {
		for i := 0; i < len(stretch) && len(stretch) >= 4; i++ {
			v := stretch[i].values
			stretch[i].kind, stretch[i].keyed, stretch[i].values = numbersRow, true, []int32{v[1], v[3]}
		}
	}
}

func sameNames(a, b row) bool {
	return a.kind == squaresRow && b.kind == squaresRow && len(a.values) == 4 && len(b.values) == 4 &&
		a.values[0] == b.values[0] && a.values[2] == b.values[2] && a.values[0] != a.values[2] && a.values[1] != b.values[1]
}

// appendFENValues appends the size of a FEN, then the row and column of each queen.
func appendFENValues(values []int32, fen string, line int) ([]int32, error) {
	n := strings.Count(fen, "/") + 1
	if n > solver.MaxSize {
		return nil, errTooWide(line)
	}
	values = append(values, int32(n))
	row := 0
	for rank := range strings.SplitSeq(fen, "/") {
		col, gap := 0, 0
		for _, symbol := range rank {
			if symbol >= '0' && symbol <= '9' {
				gap = min(10*gap+int(symbol-'0'), 10*solver.MaxSize)
				continue
			}
			if col, gap = col+gap+1, 0; symbol != '.' {
				values = append(values, int32(row), int32(col-1))
			}
		}
		if row++; col+gap != n {
			return nil, failure.New(failure.FENWidth, line, n, n, rank, col+gap)
		}
	}
	return values, nil
}

func readFENs(rows []row) Reading {
	reading := Reading{Form: AsFEN}
	for _, r := range rows {
		p := Position{N: int(r.values[0]), Line: int(r.line)}
		for square := range slices.Chunk(r.values[1:], 2) {
			p.Queens = append(p.Queens, solver.Square{Row: int(square[0]), Col: int(square[1])})
		}
		reading.Boards = append(reading.Boards, p)
	}
	return reading
}
