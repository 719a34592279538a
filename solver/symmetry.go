package solver

import "slices"

// A symmetry is one of the 8 rotations and reflections of the square: an
// optional transposition, followed by optional flips.
type symmetry struct {
	name                          string
	transpose, flipRows, flipCols bool
}

func symmetries() [8]symmetry {
	return [8]symmetry{
		{name: "Original"},
		{name: "Quarter turn right", transpose: true, flipCols: true},
		{name: "Half turn", flipRows: true, flipCols: true},
		{name: "Quarter turn left", transpose: true, flipRows: true},
		{name: "Mirrored left to right", flipCols: true},
		{name: "Mirrored top to bottom", flipRows: true},
		{name: "Mirrored in the falling diagonal", transpose: true},
		{name: "Mirrored in the rising diagonal", transpose: true, flipRows: true, flipCols: true},
	}
}

// square returns where y takes s, on a board of size n.
func (y symmetry) square(s Square, n int) Square {
	if y.transpose {
		s.Row, s.Col = s.Col, s.Row
	}
	if y.flipRows {
		s.Row = n - 1 - s.Row
	}
	if y.flipCols {
		s.Col = n - 1 - s.Col
	}
	return s
}

// draw writes the image of b into image.
func (y symmetry) draw(image, b Board) {
	for row, col := range b {
		s := y.square(Square{row, col}, len(b))
		image[s.Row] = s.Col
	}
}

// An Image is a rotation or reflection of a solution.
type Image struct {
	Name  string // such as "Half turn"
	Board Board
}

// Class returns the distinct rotations and reflections of a solution, itself
// first. There are 8, 4, 2 or 1, and none if b is not a solution.
func (b Board) Class() []Image {
	if !b.Valid() {
		return nil
	}
	var class []Image
	for _, y := range symmetries() {
		image := make(Board, len(b))
		y.draw(image, b)
		same := func(seen Image) bool { return slices.Equal(seen.Board, image) }
		if !slices.ContainsFunc(class, same) {
			class = append(class, Image{y.name, image})
		}
	}
	return class
}

// firstImage returns the unique solution of the class of b.
func (b Board) firstImage() Board {
	inOrder := func(x, y Image) int { return slices.Compare(x.Board, y.Board) }
	return slices.MinFunc(b.Class(), inOrder).Board
}

// firstOfClass reports whether no image of the solution b comes before it.
func (b Board) firstOfClass() bool {
	image := make(Board, len(b))
	for _, y := range symmetries() {
		y.draw(image, b)
		if slices.Compare(image, b) < 0 {
			return false
		}
	}
	return true
}

// unchangedBy reports whether a turn maps the solution b to itself.
func (b Board) unchangedBy(turn Turn) bool {
	last := len(b) - 1
	for row, col := range b {
		// The square that the turn takes this queen to must have a queen too.
		if turn == HalfTurn && b[last-row] != last-col {
			return false
		}
		if turn == QuarterTurn && b[col] != last-row {
			return false
		}
	}
	return true
}
