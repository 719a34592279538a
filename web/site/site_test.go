package site

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

func assemble(t *testing.T) Files {
	files, err := Assemble(os.DirFS(".."))
	if err != nil {
		t.Fatalf(`%v; run "make build" first`, err)
	}
	return files
}

func TestTwoAssembliesAreTheSame(t *testing.T) {
	if !reflect.DeepEqual(assemble(t), assemble(t)) {
		t.Error("they differ")
	}
}

func TestPageNamesOnlyItsOwnFiles(t *testing.T) {
	files := assemble(t)
	links := regexp.MustCompile(`(?:href|src|wasm|script)="([^#][^"]*)"`).FindAllSubmatch(files["index.html"], -1)
	if len(links) < 8 {
		t.Fatalf("found only %q", links)
	}
	for _, link := range links {
		if files[string(link[1])] == nil {
			t.Errorf("%s is not a relative path within the site", link[1])
		}
	}
}

func TestPrerenderedBooleans(t *testing.T) {
	page := string(assemble(t)["index.html"])
	for name, disabled := range map[string]bool{"Previous page": true, "Next page": false} {
		button := regexp.MustCompile(`<button aria-label="` + name + `"[^>]*>`).FindString(page)
		if button == "" || strings.Contains(button, "disabled") != disabled {
			t.Errorf("%s is %q", name, button)
		}
	}
	if !strings.Contains(page, `aria-hidden="true"`) || strings.Contains(page, `aria-hidden=""`) {
		t.Error("an ARIA state has lost its value")
	}
}
