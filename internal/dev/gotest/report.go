package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// An event is one line of go test -json. Test is empty if it is about the whole package.
type event struct{ Action, Package, Test, Output string }

type reporter struct {
	out     io.Writer
	running map[string]map[string][]string // by package and test, the lines printed so far
	notRun  []string                       // what tests that passed have logged
	skips   map[string][]string            // the tests, by their package and reason
	skipped int
}

// report prints each package's result and each failure as it comes, and at the end what did not run.
func report(out io.Writer, events io.Reader) (skipped int, err error) {
	r := reporter{out: out, running: map[string]map[string][]string{}, skips: map[string][]string{}}
	for decoder := json.NewDecoder(events); decoder.More(); {
		var e event
		if err := decoder.Decode(&e); err != nil {
			return r.skipped, err
		}
		r.take(e)
	}
	r.print(r.notRun...)
	for _, group := range slices.Sorted(maps.Keys(r.skips)) {
		r.print(fmt.Sprintf("NOT RUN in %s: %s\n", group, firstFew(r.skips[group])))
	}
	return r.skipped, nil
}

func firstFew(tests []string) string {
	const most = 3
	if len(tests) <= most {
		return strings.Join(tests, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(tests[:most], ", "), len(tests)-most)
}

func (r *reporter) print(lines ...string) {
	_, _ = io.WriteString(r.out, strings.Join(lines, "")) // the exit status still tells
}

func (r *reporter) take(e event) {
	switch {
	case e.Action == "build-output":
		r.print(e.Output)
	case e.Action == "start":
		r.running[e.Package] = map[string][]string{}
	case e.Test == "":
		r.takeOfPackage(e)
	default:
		r.takeOfTest(e)
	}
}

func (r *reporter) takeOfPackage(e event) {
	switch e.Action {
	case "output":
		if e.Output != "PASS\n" && !strings.Contains(e.Output, "[no test files]") {
			r.print(e.Output)
		}
	case "fail":
		// A time-out or a crash leaves its test without an end, and its stack in that test's lines.
		unfinished := r.running[e.Package]
		for _, test := range slices.Sorted(maps.Keys(unfinished)) {
			r.print(unfinished[test]...)
		}
	}
}

func (r *reporter) takeOfTest(e event) {
	tests := r.running[e.Package]
	lines := tests[e.Test]
	switch e.Action {
	case "output":
		if !strings.HasPrefix(e.Output, "=== ") {
			tests[e.Test] = append(lines, e.Output)
		}
	case "pass":
		for _, line := range lines {
			if _, what, found := strings.Cut(line, "NOT RUN"); found {
				r.notRun = append(r.notRun, "NOT RUN"+what)
			}
		}
		delete(tests, e.Test)
	case "skip":
		r.skipped++
		group := fmt.Sprintf("%s (%s)", e.Package, reason(lines))
		r.skips[group] = append(r.skips[group], e.Test)
		delete(tests, e.Test)
	case "fail":
		r.print(lines...)
		delete(tests, e.Test)
	}
}

// reason returns what a test gave to Skip, which is the last thing that it logged.
func reason(lines []string) string {
	for _, line := range slices.Backward(lines) {
		if _, message, found := strings.Cut(line, ": "); found && !strings.Contains(line, "--- SKIP") {
			return strings.TrimSpace(message)
		}
	}
	return "no reason given"
}
