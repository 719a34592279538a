// Package released holds what each release does, as recorded from its own binary
// by ./record, in a folder named after its commit. Tests compare today's command
// and page with all of them.
package released

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// A Release is named by its commit.
type Release string

// The Makefile's RELEASE is the Latest.
const (
	First  Release = "e54a63f"
	Latest Release = "2ac9ae4"
)

// All lists the releases from the oldest.
func All() []Release { return []Release{First, Latest} }

//go:embed */*.jsonl */look.js */scripts
var recordings embed.FS

// A Run is one use of the command, and what came of it.
type Run struct {
	Line, Input string
	Files       map[string]string `json:",omitempty"` // in the working folder, by name

	Status   int
	Output   string // see Digest
	Messages string // the same, or SomeMessage
}

// SomeMessage stands for any text on standard error, whose words are no promise.
const SomeMessage = "…"

// A Sight is what the page shows for a link, as its hooks give it. A release's Look says which fields it fills.
type Sight struct {
	Link  string
	Day   string `json:",omitempty"` // the device's date, as 2027-01-31
	Typed string `json:",omitempty"` // into Check

	Becomes  string   `json:",omitempty"` // the address bar, once the page is still
	Boards   []string `json:",omitempty"`
	Numbers  []uint64 `json:",omitempty"` // 0 where a board has none
	Selected string   `json:",omitempty"`
	Total    string   `json:",omitempty"`
	Source   string   `json:",omitempty"`
	Estimate string   `json:",omitempty"`
	Alert    string   `json:",omitempty"`
	Warns    bool     `json:",omitempty"` // there is an alert, whose words are not recorded
	Names    []string `json:",omitempty"` // of the named controls that are there and enabled
	Actions  []string `json:",omitempty"` // the data-action hooks, to which a later release may add
	Chosen   []string `json:",omitempty"` // in the selects, as search=bits
	HasBoard bool     `json:",omitempty"` // the one large board
	Queens   string   `json:",omitempty"` // on Learn's board: their squares, sorted as text
	Line     string   `json:",omitempty"` // the current one of Learn's program, without its comment
	Verdict  string   `json:",omitempty"`
	Language string   `json:",omitempty"`
	Dark     bool     `json:",omitempty"`
	Alone    bool     `json:",omitempty"` // one view, with a link to the whole app
}

// Runs returns the recorded uses of the command.
func (r Release) Runs() ([]Run, error) { return decode[Run](r, "runs.jsonl") }

// Sights returns the recorded links, with the page's messages in today's words.
func (r Release) Sights() ([]Sight, error) {
	reworded := strings.NewReplacer(
		"board, place, learn", "board, play, place, learn",
		"with pins or blocks", "with your queens or blocked squares",
		"Pins and blocks work", "Your own queens and blocked squares work",
	)
	sights, err := decode[Sight](r, "sights.jsonl")
	for i := range sights {
		sights[i].Alert = reworded.Replace(sights[i].Alert)
	}
	return sights, err
}

// Runs returns those of every release.
func Runs() ([]Run, error) {
	var all []Run
	for _, r := range All() {
		runs, err := r.Runs()
		if err != nil {
			return nil, err
		}
		all = append(all, runs...)
	}
	return all, nil
}

// Sights returns those of every release whose Alert holds all that the page warns of.
func Sights() ([]Sight, error) {
	var all []Sight
	for _, r := range All() {
		sights, err := r.Sights()
		if err != nil {
			return nil, err
		}
		all = append(all, sights...)
	}
	return slices.DeleteFunc(all, func(s Sight) bool { return s.Warns }), nil
}

// Look returns the JavaScript expression that reads a Sight off the page, without its question.
func (r Release) Look() (string, error) {
	script, err := recordings.ReadFile(string(r) + "/look.js")
	return string(script), err
}

// Scripts returns the release's sw.js and updates.js, which its visitors still run when the next one arrives.
func (r Release) Scripts() (fs.FS, error) { return fs.Sub(recordings, string(r)+"/scripts") }

// Digest returns a short text as it is, and a long one as its start and its hash.
func Digest(text string) string {
	const longest = 600
	if len(text) <= longest {
		return text
	}
	return fmt.Sprintf("%s… sha256 %x", text[:longest/6], sha256.Sum256([]byte(text)))
}

func decode[T any](r Release, name string) ([]T, error) {
	path := string(r) + "/" + name
	lines, err := recordings.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var values []T
	decoder := json.NewDecoder(bytes.NewReader(lines))
	decoder.DisallowUnknownFields()
	for decoder.More() {
		var value T
		if err := decoder.Decode(&value); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		values = append(values, value)
	}
	if len(values) == 0 {
		return nil, fmt.Errorf("%s has no recordings", path)
	}
	return values, nil
}
