package app

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// copyText uses the clipboard API, which needs a secure context and permission,
// and otherwise the old copy command.
func (p *page) copyText(text string) {
	finish := func(_ app.Value, copied bool) { p.reportCopy(copied || copyByCommand(text)) }
	if clipboard := app.Window().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		p.await(clipboard.Call("writeText", text), finish)
	} else {
		finish(nil, false)
	}
}

func copyByCommand(text string) bool {
	focused, box := document().Get("activeElement"), document().Call("createElement", "textarea")
	box.Set("value", text)
	box.Set("className", "unseen")
	parent := find("dialog[open]") // outside it, nothing can be selected
	if !parent.Truthy() {
		parent = document().Get("body")
	}
	parent.Call("append", box)
	box.Call("select")
	copied := document().Call("execCommand", "copy").Bool()
	box.Call("remove")
	focused.Call("focus")
	return copied
}

// copyPicture takes a promise of a PNG.
func (p *page) copyPicture(png app.Value) {
	clipboard, item := app.Window().Get("navigator").Get("clipboard"), app.Window().Get("ClipboardItem")
	if !clipboard.Truthy() || !item.Truthy() {
		p.reportCopy(false)
		return
	}
	items := arrayOf(item.New(map[string]any{"image/png": png}))
	p.await(clipboard.Call("write", items), func(_ app.Value, copied bool) { p.reportCopy(copied) })
}

func (p *page) reportCopy(copied bool) {
	if copied {
		p.confirm("Copied")
	} else {
		p.Warn("The browser does not allow copying here. Select the text and copy it yourself, or use Export to download it.")
	}
}
