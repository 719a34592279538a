package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// LoadProgram calls done with a file of web/programs, such as "python/sets", or with nothing if it can't be had.
func LoadProgram(name string, done func(source string)) {
	Await(bridge().Call("program", name), func(source app.Value, loaded bool) {
		if loaded {
			done(source.String())
		} else {
			done("")
		}
	})
}
