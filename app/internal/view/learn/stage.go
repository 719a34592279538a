package learn

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/internal/search"
	"nqueens/app/internal/ui"
	"nqueens/internal/shape"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// stage is the board, with the search's variables lined up beside or below it.
func stage(env ui.Env, n int, s search.Scene) app.UI {
	index := strconv.Itoa // rows and columns are numbered as in the program
	board := []app.UI{picture(env, n, s)}
	return ui.Frame(n, index, index, board, strips("beside", s.Beside), strips("below", s.Below))
}

func picture(env ui.Env, n int, s search.Scene) app.UI {
	return ui.Picture(n, env.Describe(n, s.Queens),
		ui.Layer("placed", shape.On(shape.Tile, s.Placed...)),
		ui.Layer("dots", shape.On(shape.Dot, s.Dotted...)),
		ui.Layer("blocks", shape.On(shape.Cross, s.Crossed...)),
		ui.Layer("attack", attacksPath(s)),
		ui.Layer("ghost", notation.QueensPath(s.Ghosts, true)),
		ui.Queens(s.Queens, true),
		numbers(n, s),
	)
}

// attacksPath joins each attacker to her target. Queens are ringed, and an empty target is crossed out.
func attacksPath(s search.Scene) (path string) {
	for _, attack := range s.Attacks {
		attacker, target := attack[0], attack[1]
		mark := shape.Cross
		if slices.Contains(s.Queens, target) {
			mark = shape.Ring
		}
		path += shape.Link(attacker, target) + shape.On(shape.Ring, attacker) + shape.On(mark, target)
	}
	return path
}

// numbers writes the scene's number in the middle of each square that has no queen.
func numbers(n int, s search.Scene) app.UI {
	labels := ui.Each(s.Numbers, func(i, number int) app.UI {
		square := solver.Square{Row: i / n, Col: i % n}
		label := strconv.Itoa(number)
		if slices.Contains(s.Queens, square) {
			label = ""
		}
		x := square.Col*shape.Unit + shape.Unit/2
		y := square.Row*shape.Unit + shape.Unit/2
		return ui.SVG("text").Attr("x", x).Attr("y", y).Text(label)
	})
	return ui.SVG("g").DataSet("layer", "numbers").Body(labels...)
}

func strips(class string, all []search.Strip) app.UI {
	variables := ui.Each(all, func(_ int, strip search.Strip) app.UI { return variable(strip) })
	return app.Div().Class("strips", class).Attr("translate", "no").Body(variables...)
}

// variable shows the name and the cells of one of the search's variables.
func variable(strip search.Strip) app.UI {
	cells := ui.Each(strip.Cells, func(_ int, cell search.Cell) app.UI {
		return app.Span().DataSet("lit", cell.Lit).Text(cell.Text)
	})
	return app.Div().Body(app.Code().Text(strip.Name), app.Div().Body(cells...))
}
