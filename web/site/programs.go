package site

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"strings"
)

// programs returns Learn's programs as one JSON object, by names such as "python/sets".
// They are no part of the wasm, so the gallery does not wait for them.
func (a *assembler) programs() []byte {
	plain, _ := fs.Glob(a.sources, "programs/*/*.*") // the patterns are valid
	inPackages, _ := fs.Glob(a.sources, "programs/*/*/*.*")
	sources := map[string]string{}
	for _, file := range append(plain, inPackages...) {
		language := strings.Split(file, "/")[1]
		search, _, _ := strings.Cut(path.Base(file), ".")
		if search != "main" {
			sources[language+"/"+search] = string(a.read(file))
		}
	}
	encoded, err := json.Marshal(sources)
	a.err = errors.Join(a.err, err)
	return encoded
}
