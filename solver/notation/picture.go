package notation

import (
	"fmt"
	"strings"

	"nqueens/internal/shape"
)

// A picture carries its boards as text too, so that it can be read back.
const captionStart, captionEnd = "<desc>N-Queens boards in FEN:\n", "</desc>"

// picture draws boards side by side, six to a row.
func picture(boards []Position) string {
	const perRow, side, gap, crownsUpTo = 6, 640, 32, 64
	span := func(count int) int { return max(1, count*(side+gap)-gap) }
	width, height := span(min(len(boards), perRow)), span((len(boards)+perRow-1)/perRow)
	var caption []byte
	var drawings strings.Builder
	for i, p := range boards {
		caption = appendFEN(caption, p)
		queen := shape.Crown
		if p.N > crownsUpTo {
			queen = shape.Dot
		}
		fmt.Fprintf(&drawings, `<svg x="%d" y="%d" width="%d" height="%[3]d" viewBox="0 0 %d %[4]d">`+
			`<rect width="%[4]d" height="%[4]d" fill="`+shape.LightColour+`"/><path fill="`+shape.DarkColour+`" fill-rule="evenodd" d="%s"/>`+
			`<path fill="`+shape.QueenColour+`" d="%s"/></svg>`+"\n",
			i%perRow*(side+gap), i/perRow*(side+gap), side, p.N*shape.Unit, shape.Checks(p.N), shape.On(queen, p.Queens...))
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">`+"\n%s%s%s\n%s</svg>\n",
		width, height, captionStart, caption, captionEnd, &drawings)
}

// withoutPicture returns the caption of one of our pictures, and any other text as it is.
func withoutPicture(text string) string {
	if _, rest, found := strings.Cut(text, captionStart); found && strings.HasPrefix(text, "<svg") {
		text, _, _ = strings.Cut(rest, captionEnd)
	}
	return text
}
