package pool

import (
	"syscall/js"
	"time"

	"nqueens/app/job"
	"nqueens/app/port"
)

// InBrowser returns a pool of Web Workers, sized to the device.
func InBrowser() *Pool {
	const mostWorkers, workersPerGiB = 32, 4
	navigator, team := js.Global().Get("navigator"), 2
	if cores := navigator.Get("hardwareConcurrency"); cores.Truthy() {
		team = min(cores.Int(), mostWorkers)
	}
	if memory := navigator.Get("deviceMemory"); memory.Truthy() {
		team = max(1, min(team, int(memory.Float()*workersPerGiB)))
	}
	p := New(spawnWebWorker, team)
	go func() {
		for range time.Tick(time.Second / 2) {
			p.Tick()
		}
	}()
	return p
}

type webWorker struct {
	js.Value
	callbacks [2]js.Func
}

func spawnWebWorker(receive func(job.Message), died func()) Worker {
	w := &webWorker{callbacks: [2]js.Func{
		js.FuncOf(func(_ js.Value, args []js.Value) any { receive(port.Read(args[0])); return nil }),
		js.FuncOf(func(js.Value, []js.Value) any { died(); return nil }),
	}}
	w.Value = js.Global().Get("nqueens").Call("spawn", w.callbacks[0], w.callbacks[1])
	return w
}

func (w *webWorker) Post(m job.Message) { port.Post(w.Value, m) }

func (w *webWorker) Terminate() {
	w.Call("terminate")
	w.callbacks[0].Release()
	w.callbacks[1].Release()
}
