package browser

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// IgnoreSecondClicks drops the rest of a double click whose first click led
// elsewhere. It would land on whatever has taken that place.
func IgnoreSecondClicks() {
	first := app.Null()
	app.Window().Call("addEventListener", "click", app.FuncOf(func(_ app.Value, args []app.Value) any {
		e := app.Event{Value: args[0]}
		clicks := e.Get("detail").Int()
		switch {
		case clicks < 2:
			first = Within(e, "a, button")
		case first.Truthy() && ledElsewhere(first):
			e.PreventDefault()
			e.Call("stopPropagation")
		}
		return nil
	}), true)
}

// ledElsewhere reports whether a control that was clicked is a link, or has left the page since.
func ledElsewhere(control app.Value) bool {
	return control.Call("matches", "a").Bool() || !control.Get("isConnected").Bool()
}

// A Swipe follows a finger from pointerdown to pointerup.
type Swipe struct{ x, y float64 }

// Direction takes both events. It returns 1 at the end of a swipe to the left, -1 to the right, and otherwise 0.
func (s *Swipe) Direction(e app.Event) int {
	const shortest = 50 // pixels
	x, y := e.Get("clientX").Float(), e.Get("clientY").Float()
	dx, dy := x-s.x, y-s.y
	s.x, s.y = x, y
	fingerLifted := e.Get("type").String() == "pointerup" && e.Get("pointerType").String() == "touch"
	tooShort := math.Abs(dx) < shortest
	tooSteep := math.Abs(dx) < 2*math.Abs(dy)
	if !fingerLifted || tooShort || tooSteep {
		return 0
	}
	return int(math.Copysign(1, -dx))
}

// Steering knows how the user last moved the focus.
type Steering struct{ byPointer bool }

// Start watches for as long as the page lasts.
func (s *Steering) Start() {
	Listen("pointerdown", func(app.Event) { s.byPointer = true })
	Listen("keyup", func(e app.Event) {
		if e.Get("key").String() == "Tab" {
			s.byPointer = false
		}
	})
}

// ByPointer reports whether the user last moved the focus by a click or a tap, and not by Tab.
func (s *Steering) ByPointer() bool { return s.byPointer }
