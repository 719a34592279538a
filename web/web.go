// Package web holds the site: its styles, icons and JavaScript glue as source,
// and the result of assembling them with the wasm, embedded for serving and exporting.
package web

import (
	"embed"
	"errors"
	"io/fs"
)

// Policy is the site's Content-Security-Policy. It is in the page, so it holds on any host.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"

// The README is there so that this compiles before the site is built.
//
//go:embed built
var built embed.FS

// Site returns the files of the site that this binary was built with.
func Site() (fs.FS, error) {
	if _, err := fs.Stat(built, "built/site/index.html"); err != nil {
		return nil, errors.New(`the site has not been built into this binary: run "make run" to build and serve it, or "make build"`)
	}
	return fs.Sub(built, "built/site")
}
