package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// helpDialog lists the keyboard shortcuts.
type helpDialog struct {
	app.Compo
	page *page
}

func (v *helpDialog) Render() app.UI {
	group := func(title string, shortcuts ...[2]string) app.UI {
		return app.Section().Body(app.H3().Text(title), app.Dl().Body(each(shortcuts, func(_ int, shortcut [2]string) app.UI {
			keys := each(strings.Fields(shortcut[0]), func(_ int, key string) app.UI { return app.Kbd().Text(key) })
			return app.Div().Body(app.Dt().Body(keys...), app.Dd().Text(shortcut[1]))
		})...))
	}
	type s = [2]string
	return dialog("Keyboard shortcuts", func() { v.page.help = false }, app.Div().Class("shortcuts").Body(
		group("Gallery",
			s{"PageDown PageUp", "Flip pages"}, s{"← → ↑ ↓", "Move the selection"}, s{"Home End", "First or last page"},
			s{"R", "Random board"}, s{"Enter", "Enlarge"}),
		group("Place",
			s{"← → ↑ ↓", "Move on the board"}, s{"Enter Q", "Pin or lift a queen"}, s{"X", "Block or free a square"},
			s{"Delete", "Empty a square"}, s{"Ctrl+Z Ctrl+Y", "Undo, redo"}),
		group("Enlarged or huge board",
			s{"← →", "Previous or next board"}, s{"↑ ↓", "Show a queen's lines"}, s{"Esc", "Close"}, s{"+ - 0", "Zoom a huge board"}),
		group("Learn",
			s{"Space", "Play or pause"}, s{"← →", "One step"}, s{"N", "Next solution"}, s{"+ -", "Faster, slower"}, s{"Home End", "Restart, finish"}),
	))
}
