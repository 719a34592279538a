// Command worker runs the baseline in a Web Worker, and posts how many milliseconds n=16 took.
package main

import (
	"syscall/js"
	"time"

	"nqueens/internal/bench/plain"
)

func main() {
	plain.Count(14) // so that the browser has optimised it, as it has ours
	start := time.Now()
	plain.Count(16)
	js.Global().Call("postMessage", time.Since(start).Milliseconds())
}
