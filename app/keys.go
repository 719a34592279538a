package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/state"
)

// onKey handles the shortcuts of the whole page. helpDialog lists them.
func (p *page) onKey(e app.Event) {
	if !e.Get("key").Truthy() || e.Get("defaultPrevented").Bool() || e.Get("altKey").Bool() || find("dialog").Truthy() {
		return
	}
	key := keyName(e)
	paging := key == "PageDown" || key == "PageUp" || key == "Escape"
	typing := within(e, "textarea").Truthy() || within(e, "input:not([type=range])").Truthy() && !paging
	sliding := within(e, "input[type=range]").Truthy() && (strings.HasPrefix(key, "Arrow") || key == "Home" || key == "End")
	scrolling := within(e, "pre").Truthy() && strings.HasPrefix(key, "Arrow")
	pressing := within(e, "a, button:not(.tile)").Truthy() && (key == "Enter" || key == " ")
	if action := p.shortcuts()[key]; action != nil && !typing && !sliding && !scrolling && !pressing {
		e.PreventDefault()
		action()
	}
}

// keyName gives letters in lower case, after "Ctrl+" or "Ctrl+Shift+" if those are held.
func keyName(e app.Event) string {
	key := e.Get("key").String()
	if len(key) == 1 {
		key = strings.ToLower(key)
	}
	if !e.Get("ctrlKey").Bool() && !e.Get("metaKey").Bool() {
		return key
	}
	if e.Get("shiftKey").Bool() {
		key = "Shift+" + key
	}
	return "Ctrl+" + key
}

func (p *page) shortcuts() map[string]func() {
	move := func(boards int) func() { return func() { p.Move(boards); p.wantsFocus = selectedTile } }
	keys := map[string]func(){}
	view := p.Link().View
	if view != state.LearnView && view != state.CheckView {
		keys = map[string]func(){
			"PageDown": func() { p.Flip(1) }, "PageUp": func() { p.Flip(-1) }, "Home": p.First, "End": p.Last, "r": p.Random,
			"ArrowRight": move(1), "ArrowLeft": move(-1),
			"ArrowDown": func() { move(tilesPerRow())() }, "ArrowUp": func() { move(-tilesPerRow())() },
			"Enter": func() { p.enlarge(p.Gallery().Selected) },
		}
	}
	switch view {
	case state.BoardView:
		next, previous := func() { p.Move(1) }, func() { p.Move(-1) }
		keys["ArrowRight"], keys["PageDown"], keys["ArrowLeft"], keys["PageUp"] = next, next, previous, previous
		keys["ArrowDown"], keys["ArrowUp"] = func() { focusQueen("next") }, func() { focusQueen("previous") }
		keys["Escape"], keys["Enter"] = p.closeBoard, nil
	case state.PlaceView:
		keys["Ctrl+z"], keys["Ctrl+Shift+z"], keys["Ctrl+y"] = p.Undo, p.Redo, p.Redo
	case state.LearnView:
		keys = map[string]func(){
			" ": p.togglePlay, "ArrowRight": func() { p.Step(1) }, "ArrowLeft": func() { p.Step(-1) },
			"n": p.SkipToSolution, "Home": func() { p.Seek(0) }, "End": p.SkipToEnd,
			"+": func() { p.SetSpeed(p.Learn().Speed + 1) }, "-": func() { p.SetSpeed(p.Learn().Speed - 1) },
		}
		keys["="] = keys["+"]
	}
	keys["?"] = func() { p.help = true }
	if message, _ := p.Alert(); message != "" && view != state.BoardView {
		keys["Escape"] = p.Dismiss
	}
	return keys
}

func (p *page) enlarge(slot int) {
	p.Enlarge(slot)
	p.wantsFocus = "#board-title"
}

func (p *page) closeBoard() {
	p.ShowView(state.GalleryView)
	p.wantsFocus = selectedTile
}

func tilesPerRow() int {
	grid := find(".tiles")
	if !grid.Truthy() {
		return 1
	}
	return len(strings.Fields(app.Window().Call("getComputedStyle", grid).Get("gridTemplateColumns").String()))
}

// focusQueen moves the focus to the next or previous queen of the enlarged board.
func focusQueen(direction string) {
	queen := find("[data-queen]:focus")
	if queen.Truthy() {
		queen = queen.Get(direction + "ElementSibling")
	} else {
		queen = find("[data-queen]")
	}
	if queen.Truthy() {
		queen.Call("focus")
	}
}
