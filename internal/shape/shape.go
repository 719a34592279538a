// Package shape draws queens and boards as SVG path data, for the page and for
// exported pictures alike. A square is Unit wide.
package shape

import (
	"strconv"

	"nqueens/solver"
)

// Unit is the side of a square.
const Unit = 100

// The colours of an exported picture. The page has its own, in its style sheet.
const (
	LightColour = "#f1ebdd"
	DarkColour  = "#bccbb9"
	QueenColour = "#1f2d2b"
)

// Outlines begin at the top left corner of their square, and use relative moves only.
const (
	// Crown is a queen: three points with pearls, above a band.
	Crown = "m27 68l-9-32 19 16 13-27 13 27 19-16-9 32z" +
		"m1 5h44a4.5 4.5 0 0 1 0 9h-44a4.5 4.5 0 0 1 0-9z" +
		"m-11-46a6 6 0 1 0 .1 0z" + "m33-12a6 6 0 1 0 .1 0z" + "m33 12a6 6 0 1 0 .1 0z"
	// Dot stands for a queen where squares are too small for a crown.
	Dot = "m50 8a42 42 0 1 0 .1 0z"
	// Cross marks a blocked square, and is meant to be stroked.
	Cross = "m30 30l40 40m0-40l-40 40"
	// Tile is the whole square.
	Tile = "h100v100h-100z"
	// Ring circles a queen, and is meant to be stroked.
	Ring = "m50 4a46 46 0 1 0 .1 0z"
)

// On returns one path with an outline on each of the squares.
func On(outline string, squares ...solver.Square) string {
	path := make([]byte, 0, len(squares)*(len(outline)+10))
	for _, s := range squares {
		path = append(point(path, 'M', s.Col*Unit, s.Row*Unit), outline...)
	}
	return string(path)
}

// Checks returns the dark squares of a board, for the even-odd fill rule. It
// crosses stripes, so its length is linear in n. As in chess, a1 is dark.
func Checks(n int) string {
	var path []byte
	stripe := func(x, y, width, height int) {
		path = point(path, 'M', x*Unit, y*Unit)
		path = point(path, 'L', (x+width)*Unit, y*Unit)
		path = point(path, 'L', (x+width)*Unit, (y+height)*Unit)
		path = append(point(path, 'L', x*Unit, (y+height)*Unit), 'z')
	}
	for row := n - 1; row >= 0; row -= 2 {
		stripe(0, row, n, 1)
	}
	for col := 1; col < n; col += 2 {
		stripe(col, 0, 1, n)
	}
	return string(path)
}

// Link returns a line between the centres of two squares.
func Link(a, b solver.Square) string {
	path := point(nil, 'M', a.Col*Unit+Unit/2, a.Row*Unit+Unit/2)
	return string(point(path, 'L', b.Col*Unit+Unit/2, b.Row*Unit+Unit/2))
}

// Rays returns the four lines through s, from edge to edge of the board.
func Rays(s solver.Square, n int) (path string) {
	end := func(down, right int) solver.Square {
		t := s
		for min(t.Row+down, t.Col+right) >= 0 && max(t.Row+down, t.Col+right) < n {
			t.Row, t.Col = t.Row+down, t.Col+right
		}
		return t
	}
	for _, d := range [4][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		path += Link(end(d[0], d[1]), end(-d[0], -d[1]))
	}
	return path
}

func point(path []byte, command byte, x, y int) []byte {
	path = strconv.AppendInt(append(path, command), int64(x), 10)
	return strconv.AppendInt(append(path, ' '), int64(y), 10)
}
