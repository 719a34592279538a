package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func document() app.Value { return app.Window().Get("document") }

// find returns the first element that matches, or null.
func find(selector string) app.Value { return document().Call("querySelector", selector) }

// within returns the element around an event's target that matches, or null.
func within(e app.Event, selector string) app.Value {
	if target := e.Get("target"); target.Get("closest").Truthy() {
		return target.Call("closest", selector)
	}
	return app.Null()
}

func valueOf(e app.Event) string { return e.Get("target").Get("value").String() }

// await calls done when a promise settles, with its value if it was kept.
func (p *page) await(promise app.Value, done func(value app.Value, kept bool)) {
	var callbacks [2]app.Func
	for i := range callbacks {
		callbacks[i] = app.FuncOf(func(_ app.Value, args []app.Value) any {
			callbacks[0].Release()
			callbacks[1].Release()
			done(args[0], i == 0)
			p.redraw()
			return nil
		})
	}
	promise.Call("then", callbacks[0], callbacks[1])
}

// arrayOf stands in for []any, whose elements go-app passes on unconverted.
func arrayOf(v app.Value) app.Value { return app.Window().Get("Array").Call("of", v) }

func byteArray(kind string, data []byte) app.Value {
	array := app.Window().Get(kind).New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}

func blobOf(data []byte) app.Value {
	return app.Window().Get("Blob").New(arrayOf(byteArray("Uint8Array", data)))
}

func download(name string, blob app.Value) {
	urls := app.Window().Get("URL")
	address, link := urls.Call("createObjectURL", blob), document().Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", address) })
}
