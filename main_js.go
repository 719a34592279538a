// Built for js/wasm, the command is the gallery's page.
package main

import (
	"nqueens/app"
	"nqueens/app/pool"
)

func main() { app.Run(pool.InBrowser()) }
