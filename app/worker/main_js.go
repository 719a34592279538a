// Command worker is the wasm that runs inside each Web Worker. It only connects
// a job.Runner to the worker's messages, and must not import go-app.
package main

import (
	"syscall/js"

	"nqueens/app/job"
	"nqueens/app/port"
)

func main() {
	self := js.Global()
	runner := job.NewRunner(func(m job.Message) { port.Post(self, m) }, newYield())
	self.Call("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		runner.Receive(port.Read(args[0]))
		return nil
	}))
	port.Post(self, job.Message{}) // tells the page that this worker is up
	select {}                      // the callbacks work only while main runs
}

// newYield returns a function that blocks until the event loop has had a turn.
// A MessageChannel does that without the 4 ms that a timer would add.
func newYield() func() {
	channel := js.Global().Get("MessageChannel").New()
	turn := make(chan struct{})
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		turn <- struct{}{}
		return nil
	}))
	return func() {
		channel.Get("port2").Call("postMessage", nil)
		<-turn
	}
}
