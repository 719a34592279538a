package state

import (
	"flag"
	"fmt"
	"go/token"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"nqueens/app/job"
)

var record = flag.Bool("record", false, "write the members of today's types; run this in the release")

// apidiff does not look into the types of internal packages, although callers reach
// them through aliases and fields, nor at the values of their constants. This does.
func TestTypesKeepTheirReleasedMembers(t *testing.T) {
	const golden = "testdata/members.txt"
	all := members{lines: map[string]bool{}, seen: map[reflect.Type]bool{}}
	for _, root := range []any{Session{}, Viewport{}, job.Message{}} {
		all.add(reflect.TypeOf(root))
	}
	for name, value := range typedConstants() {
		all.lines[fmt.Sprintf("%s = %#v", name, value)] = true
	}
	if *record {
		if err := os.WriteFile(golden, []byte(strings.Join(slices.Sorted(maps.Keys(all.lines)), "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	released, err := os.ReadFile(golden)
	if err != nil || len(released) == 0 {
		t.Fatal("no recording:", err)
	}
	for line := range strings.Lines(string(released)) {
		if member := strings.TrimSpace(line); !all.lines[member] {
			t.Errorf("lost: %s", member)
		}
	}
}

func typedConstants() map[string]any {
	return map[string]any{
		"BoardView":   BoardView,
		"CheckView":   CheckView,
		"Computed":    Computed,
		"Empty":       Empty,
		"Explaining":  Explaining,
		"GalleryView": GalleryView,
		"Impossible":  Impossible,
		"Indexing":    Indexing,
		"Interrupted": Interrupted,
		"LearnView":   LearnView,
		"NeedsIndex":  NeedsIndex,
		"NoHint":      NoHint,
		"OneBoard":    OneBoard,
		"OnePage":     OnePage,
		"PlaceView":   PlaceView,
		"PlayView":    PlayView,
		"Pointing":    Pointing,
		"Published":   Published,
		"Ready":       Ready,
		"Searching":   Searching,
		"Solved":      Solved,
		"Stopped":     Stopped,
		"TooHard":     TooHard,
		"Undecided":   Undecided,
		"WholeList":   WholeList,
	}
}

// members holds lines such as "Tile.Number uint64". A type may move, so packages are left out.
type members struct {
	lines map[string]bool
	seen  map[reflect.Type]bool
}

var packageName = regexp.MustCompile(`\b[a-z]+\.`)

// add notes the exported fields and methods of a type, and of all types that they lead to.
func (all members) add(t reflect.Type) {
	foreign := t.Name() != "" && !strings.HasPrefix(t.PkgPath(), "nqueens")
	if foreign || all.seen[t] {
		return
	}
	all.seen[t] = true
	exported := token.IsExported(t.Name())
	if exported {
		all.lines[fmt.Sprintf("%s is a %s", t.Name(), t.Kind())] = true
	}
	if exported && t.Comparable() {
		all.lines[t.Name()+" is comparable"] = true
	}
	note := func(name string, member reflect.Type) {
		all.lines[fmt.Sprintf("%s.%s %s", t.Name(), name, packageName.ReplaceAllString(member.String(), ""))] = true
		all.add(member)
	}
	for method := range reflect.PointerTo(t).Methods() {
		note(method.Name, method.Type)
	}
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			if field.IsExported() {
				note(field.Name, field.Type)
			}
		}
	case reflect.Func:
		for _, part := range slices.Concat(slices.Collect(t.Ins()), slices.Collect(t.Outs())) {
			all.add(part)
		}
	case reflect.Array, reflect.Slice, reflect.Pointer, reflect.Map:
		all.add(t.Elem())
	}
}
