package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/state"
)

// checkView takes a text or a file, and shows the report on it.
type checkView struct {
	app.Compo
	Check state.Check
	page  *page
}

// longPaste is the length above which a text box gets sluggish, so a paste is attached instead.
const longPaste = 100_000

func (v *checkView) OnMount(app.Context) { setValue(find("#answer"), v.Check.Typed) }

func (v *checkView) Render() app.UI {
	example := func(name, text string) app.UI {
		return button(name, func() {
			setValue(find("#answer"), text)
			v.page.Type(text)
			v.page.wantsFocus = "#answer"
		})
	}
	return app.Div().Class("split check").Body(
		app.Div().Class("stack").Body(
			app.Div().Class("heading").Body(
				app.H2().Body(app.Label().For("answer").Text("Your board or list")),
				button("Open a file", func() { find("#file").Call("click") }),
			),
			app.Textarea().ID("answer").Attr("spellcheck", "false").Attr("autocapitalize", "off").
				Placeholder("Paste your program's output,\nor drop a file here.\n\n[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\n1 3 0 2\nb4 d3 a2 c1").
				OnInput(func(_ app.Context, e app.Event) { v.page.Type(valueOf(e)) }).OnPaste(v.onPaste),
			app.Input().ID("file").Type("file").Hidden(true).OnChange(func(_ app.Context, e app.Event) {
				v.page.attach(e.Get("target").Get("files"))
				e.Get("target").Set("value", "") // so that the same file can be opened again
			}),
			when(v.Check.File != "", app.Div().Class("chip").Body(
				app.Span().Text("Checking "+v.Check.File), iconButton("Go back to the typed text", closeIcon, v.page.Detach),
			)),
			app.P().Class("note").Text("Grids, vectors, matrices, pairs, chess squares and FEN are all read, up to 32 MiB. Nothing leaves your browser."),
			when(v.Check.Typed == "", app.Div().Class("row").Body(
				app.Span().Class("note").Text("Try"),
				example("A wrong board", "[0, 4, 7, 5, 2, 6, 3, 1]"),
				example("A list with gaps", "1 3 5 0 2 4\n2 5 1 4 0 3\n1 3 5 0 2 4\n3 0 4 1 2 5"),
			)),
		),
		&report{page: v.page, Check: v.Check},
	)
}

func (v *checkView) onPaste(_ app.Context, e app.Event) {
	clipboard := e.Get("clipboardData")
	blob := app.Window().Get("Blob").New(arrayOf(clipboard.Call("getData", "text")))
	switch {
	case blob.Get("size").Int() > longPaste:
		e.PreventDefault()
		v.page.attachBlob("the pasted text", blob)
	case blob.Get("size").Int() == 0:
		v.page.attach(clipboard.Get("files"))
	}
}

// onDrag lets a file be dropped anywhere on the page.
func (p *page) onDrag(e app.Event) {
	if transfer := e.Get("dataTransfer"); transfer.Truthy() && transfer.Get("types").Call("includes", "Files").Bool() {
		if e.PreventDefault(); e.Get("type").String() == "drop" {
			p.ShowView(state.CheckView)
			p.attach(transfer.Get("files"))
		}
	}
}

func (p *page) attach(files app.Value) {
	if files.Length() > 0 {
		p.attachBlob(files.Index(0).Get("name").String(), files.Index(0))
	}
}

func (p *page) attachBlob(name string, blob app.Value) {
	if !p.Admit(name, blob.Get("size").Float()) {
		return
	}
	p.await(blob.Call("arrayBuffer"), func(buffer app.Value, read bool) {
		if !read {
			p.Warn("The browser could not read " + name + ".")
			return
		}
		content := make([]byte, buffer.Get("byteLength").Int())
		app.CopyBytesToGo(content, app.Window().Get("Uint8Array").New(buffer))
		p.Attach(name, content)
	})
}
