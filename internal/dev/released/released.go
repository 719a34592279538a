// Package released holds what the last release does, as recorded from its own
// binary by ./record. Tests compare today's command and page with it.
package released

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // the recordings
	"encoding/json"
	"fmt"
	"strings"
)

// A Run is one use of the command, and what came of it.
type Run struct {
	Line, Input      string
	Status           int
	Output, Messages string // see Digest
}

// A Sight is what the page shows for a link, as its hooks give it.
type Sight struct {
	Link          string
	Becomes       string // the address bar, once the page is still
	Boards        []string
	Numbers       []uint64 // 0 where a board has none
	Selected      string
	Total, Source string
	Alert         string
	Names         []string // of the named controls that are there and enabled
}

var (
	//go:embed e54a63f/runs.jsonl
	runs []byte
	//go:embed e54a63f/sights.jsonl
	sights []byte
)

// Runs returns the recorded uses of the command.
func Runs() ([]Run, error) { return decode[Run](runs) }

// Sights returns the recorded links, with the page's messages in today's words.
func Sights() ([]Sight, error) {
	reworded := strings.NewReplacer(
		"board, place, learn", "board, play, place, learn",
		"with pins or blocks", "with your queens or blocked squares",
		"Pins and blocks work", "Your own queens and blocked squares work",
	)
	return decode[Sight]([]byte(reworded.Replace(string(sights))))
}

// Look is the JavaScript that reads a Sight off the page, without its Link. It
// uses documented hooks only, apart from aria-current for the selection.
const Look = `{
	Becomes: location.hash, Boards: boards(), Numbers: numbers().map(number => number || 0),
	Selected: $("[data-queens][aria-current]")?.dataset.queens ?? "",
	Total: total() ?? "", Source: $("[data-source]")?.dataset.source ?? "", Alert: alert(),
	Names: ["Board size", "First page", "Previous page", "Next page", "Last page"].filter(name => named(name)?.disabled === false),
}`

// Digest returns a short text as it is, and a long one as its start and its hash.
func Digest(text string) string {
	const longest = 600
	if len(text) <= longest {
		return text
	}
	return fmt.Sprintf("%s… sha256 %x", text[:longest/6], sha256.Sum256([]byte(text)))
}

func decode[T any](lines []byte) (values []T, err error) {
	for d := json.NewDecoder(bytes.NewReader(lines)); d.More() && err == nil; {
		var value T
		err = d.Decode(&value)
		values = append(values, value)
	}
	return values, err
}
