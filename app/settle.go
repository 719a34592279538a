package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/internal/human"
)

const selectedTile = `.tile[tabindex="0"]`

// settle runs after each redraw, for what attributes can't say: the link, field
// values, open dialogs and the focus. go-app would set a slider's value before its
// range, and leave typed text in a field whose value did not change.
func (p *page) settle() {
	p.history.afterDrawing()
	p.sweeper.afterDrawing()
	n := p.Link().Problem.N
	document().Set("title", "N-Queens: "+human.Number(n)+" × "+human.Number(n))
	if !p.typingSize {
		setValue(find("#size"), strconv.Itoa(n))
	}
	for sliders, i := document().Call("querySelectorAll", "input[data-value]"), 0; i < sliders.Length(); i++ {
		setValue(sliders.Index(i), sliders.Index(i).Get("dataset").Get("value").String())
	}
	if dialog := find("dialog:not([open])"); dialog.Truthy() {
		dialog.Call("showModal")
	}
	if find("button:disabled:focus, .tile:not([tabindex='0']):focus").Truthy() && find(selectedTile).Truthy() {
		find(selectedTile).Call("focus", map[string]any{"preventScroll": p.wantsFocus == ""})
	}
	if p.wantsFocus != "" && find(p.wantsFocus).Truthy() {
		find(p.wantsFocus).Call("focus")
		p.wantsFocus = ""
	}
}

func setValue(field app.Value, value string) {
	if field.Get("value").String() != value {
		field.Set("value", value)
	}
}
