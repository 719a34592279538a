package notation

import (
	"math"
	"slices"
	"strings"

	"nqueens/internal/failure"
	"nqueens/solver"
)

// readCells makes a board of each n rows that are n wide.
func (r *reader) readCells(rows []row, form Choice) Reading {
	if form == AsGrid && !isRegular(rows) {
		rows = withoutMargin(withoutRules(unweave(withSpacesAsCells(rows))))
	} else if form == AsMatrix {
		rows = unweave(rows)
	}
	rows = r.unflatten(rows)
	boards := boardsIn(rows, func(group []row) int { return len(group[0].values) })
	r.remarkOnNesting(rows, boards)
	legend := r.legendOf(boards, form)
	reading := Reading{Form: form, Boards: make([]Position, 0, len(boards))}
	reading.Listed = len(rows) > 0 && (rows[0].depth > 2 || rows[0].depth == 2 && rows[0].quoted && rows[1%len(rows)].gap == 0)
	for i, board := range boards {
		p, fits := r.position(board, legend)
		extra := p.Misfit.Rows - p.Misfit.Cols
		grown := extra > 0 && (i > 0 && len(board) > len(boards[i-1]) || i+1 < len(boards) && len(board) < len(boards[i+1]))
		if !fits || max(extra, -extra) > 1 && !board[0].quoted && !grown {
			r.remark(Unread, board[0].line, board[0].text) // too far from a square to say what was meant
		} else {
			reading.Boards = append(reading.Boards, p)
		}
	}
	return reading
}

// isRegular reports whether rows need no repair, as in most long lists: they are equally wide,
// each has a queen, and none has a margin or stands beside another.
func isRegular(rows []row) bool {
	for i, r := range rows {
		beside := i > 0 && r.line == rows[i-1].line && r.depth == 0
		if beside || len(r.values) != len(rows[0].values) || len(r.values) < 4 || r.values[0] != '.' && r.values[0] != 'Q' || !slices.Contains(r.values, 'Q') {
			return false
		}
	}
	return true
}

func (r *reader) position(board []row, l legend) (p Position, fits bool) {
	first := board[0]
	n, width := len(first.values), len(first.values)
	p = Position{N: max(n, len(board)), Line: int(first.line), Queens: make([]solver.Square, 0, min(n, len(board)))}
	queen, blocks := l.of(board)
	for i, cells := range board {
		if len(cells.values) != n {
			width, p.N = len(cells.values), max(p.N, len(cells.values))
			r.refuse(first.line, failure.New(failure.RowWidth, cells.line, n, p.Line, width))
		}
		for col, symbol := range cells.values {
			switch s := (solver.Square{Row: i, Col: col}); {
			case symbol == queen || symbol != '.' && isQueen(symbol):
				p.Queens = append(p.Queens, s)
			case symbol == '.' || symbol == '0':
			case symbol == unsetCell:
				r.remark(UnsetCells, cells.line, cells.text)
			case strings.ContainsRune(blockSymbols, symbol):
				if blocks {
					p.Blocks = append(p.Blocks, s)
				}
			case l.isStray(symbol):
				r.refuse(cells.line, failure.New(failure.NotACell, cells.line, string(symbol)))
				return p, false
			}
		}
	}
	if width != n || len(board) != n {
		p.Misfit = Misfit{Rows: len(board), Cols: width}
		r.refuse(first.line, failure.New(failure.RowCount, p.Line, n, n, len(board)))
	}
	return p, p.N <= solver.MaxSize
}

// unflatten folds each row that has n² cells and about n queens into n rows.
func (r *reader) unflatten(rows []row) []row {
	side := func(flat row) int {
		n := int(math.Sqrt(float64(len(flat.values))))
		if n < 4 || n*n != len(flat.values) {
			return 0
		}
		queens := 0
		for _, symbol := range flat.values {
			if symbol == '1' || isQueen(symbol) {
				queens++
			}
		}
		return n * min(1, queens/(n-1))
	}
	if !slices.ContainsFunc(rows, func(flat row) bool { return side(flat) > 0 }) {
		return rows
	}
	var folded []row
	for _, flat := range rows {
		n := side(flat)
		if n == 0 {
			folded = append(folded, flat)
			continue
		}
		if flat.depth > 1 && flat.kind == cellsRow {
			r.remark(JoinedCells, flat.line, flat.text)
		}
		part := flat
		part.gap = proseGap
		for part.values = range slices.Chunk(flat.values, n) {
			folded, part.gap = append(folded, part), lineGap
		}
	}
	return folded
}

// remarkOnNesting looks at LeetCode's form, where a board is a list of strings within one more list.
func (r *reader) remarkOnNesting(rows []row, boards [][]row) {
	if len(rows) == 0 || !rows[0].quoted || len(boards[0]) == 1 {
		return
	}
	if first := rows[0]; first.depth > 2 && !first.worded && len(r.sizes) == 0 && len(boards[0]) == len(boards[len(boards)-1]) {
		r.remark(OverNested, first.line, first.text)
	} else if len(boards) > 1 && boards[1][0].gap == boards[0][1].gap {
		r.remark(Flattened, first.line, first.text)
	}
}
