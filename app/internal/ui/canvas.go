package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/browser"
	"nqueens/app/internal/model/gallery"
	"nqueens/internal/shape"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// PaintViewport draws part of a board on a canvas, in the colours that the style
// sheet gives that: its text colour for queens and its border colour for dark squares.
func PaintViewport(canvas app.Value, b solver.Board, view gallery.Viewport) {
	const mostPixels, mostShapes = 1400, 1500
	size := min(mostPixels, int(canvas.Get("clientWidth").Float()*app.Window().Get("devicePixelRatio").Float()))
	canvas.Set("width", size)
	canvas.Set("height", size)
	if len(b) != view.N || size == 0 {
		return
	}
	pen, style := canvas.Call("getContext", "2d"), app.Window().Call("getComputedStyle", canvas)
	top, bottom := view.Rows()
	left, right := view.Cols()
	// Shapes are drawn from a nearby dark square's corner: a canvas is imprecise far from its origin.
	left, top = left-left%2, top-top%2
	var visible []solver.Square
	for row := top; row < bottom && len(visible) <= mostShapes; row++ {
		if b[row] >= left && b[row] < right {
			visible = append(visible, solver.Square{Row: row - top, Col: b[row] - left})
		}
	}
	if len(visible) > mostShapes {
		paintDensity(pen, size, b, view, style.Get("color"))
		return
	}
	square := float64(size) / view.Span
	pen.Call("setTransform", square/shape.Unit, 0, 0, square/shape.Unit, (float64(left)-view.Left)*square, (float64(top)-view.Top)*square)
	if square >= 4 {
		span := int(view.Span) + 4
		fill(pen, notation.DarkSquaresPath(span+(span+view.N)%2), style.Get("borderTopColor"))
	}
	dots := notation.QueensPath(visible, square >= 16)
	fill(pen, dots, style.Get("color"))
	if leastDot := float64(size) / 160; square < leastDot { // a thick outline keeps a lone queen visible
		pen.Set("strokeStyle", style.Get("color"))
		pen.Set("lineCap", "round")
		pen.Set("lineWidth", leastDot/square*shape.Unit)
		pen.Call("stroke", app.Window().Get("Path2D").New(shape.On("m50 50h0", visible...)))
	}
}

func fill(pen app.Value, path string, colour any) {
	pen.Set("fillStyle", colour)
	pen.Call("fill", app.Window().Get("Path2D").New(path), "evenodd")
}

// paintDensity darkens each pixel by the queens that fall in it.
func paintDensity(pen app.Value, size int, b solver.Board, view gallery.Viewport, colour app.Value) {
	pixels, scale := make([]byte, 4*size*size), float64(size)/view.Span
	top, bottom := view.Rows()
	perPixel := view.Span * view.Span / float64(view.N) / float64(size*size)
	ink := int(max(20, min(255, 80/perPixel)))
	for row := top; row < bottom; row++ {
		x, y := (float64(b[row])+0.5-view.Left)*scale, (float64(row)+0.5-view.Top)*scale
		if x >= 0 && y >= 0 && int(x) < size && int(y) < size {
			alpha := &pixels[4*(int(y)*size+int(x))+3]
			*alpha = byte(min(255, int(*alpha)+ink))
		}
	}
	pen.Call("putImageData", app.Window().Get("ImageData").New(browser.ByteArray("Uint8ClampedArray", pixels), size), 0, 0)
	pen.Set("globalCompositeOperation", "source-in")
	pen.Set("fillStyle", colour)
	pen.Call("fillRect", 0, 0, size, size)
}

// PNG returns a promise of a picture of b, in the colours of an exported SVG.
func PNG(b solver.Board) app.Value {
	n := len(b)
	size := n * max(2, (1024+n-1)/n)
	canvas := app.Window().Get("OffscreenCanvas").New(size, size)
	pen, scale := canvas.Call("getContext", "2d"), float64(size)/float64(n*shape.Unit)
	light, dark, queens := notation.Colours()
	pen.Set("fillStyle", light)
	pen.Call("fillRect", 0, 0, size, size)
	pen.Call("scale", scale, scale)
	fill(pen, notation.DarkSquaresPath(n), dark)
	fill(pen, notation.QueensPath(b.Squares(), n <= LargeCrowns), queens)
	return canvas.Call("convertToBlob")
}
