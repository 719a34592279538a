// Package port carries job messages through postMessage, for the page and the worker alike.
package port

import (
	"syscall/js"

	"nqueens/app/job"
)

// Post sends a message. Its bytes are handed over, not cloned.
func Post(to js.Value, m job.Message) {
	data := job.Encode(m)
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	to.Call("postMessage", array, []any{array.Get("buffer")})
}

// Read returns the message in the data of a message event.
func Read(array js.Value) job.Message {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return job.Decode[job.Message](data)
}
