// Command record asks the latest release's binary about each command line and link in
// that release's recordings, and writes its answers there. To add a case, add a line with
// just the question: Line, Input and Files, or Link, Day and Typed. Run it from the top folder:
//
//	go run ./internal/dev/released/record path/to/the/released/nqueens
package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"nqueens/internal/dev/e2e"
	"nqueens/internal/dev/released"
)

type recorder struct {
	e2e.Script
	binary string
}

func main() {
	if len(os.Args) != 2 {
		log.Fatalf("name the binary of %s", released.Latest)
	}
	r := new(recorder)
	defer r.Close()
	binary, err := filepath.Abs(os.Args[1])
	r.Must(err)
	r.binary = binary
	r.checkVersion()
	r.recordRuns()
	r.recordSights()
}

// checkVersion keeps today's build from recording its own answers.
func (r *recorder) checkVersion() {
	version, err := exec.Command(r.binary, "--version").Output()
	r.Must(err)
	if !strings.HasSuffix(string(version), " "+string(released.Latest)+"\n") {
		r.Fatalf("the latest release is %s, and this is %s", released.Latest, version)
	}
}

func save[T any](r *recorder, name string, all []T) {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	for _, one := range all {
		r.Must(encoder.Encode(one))
	}
	path := filepath.Join("internal/dev/released", string(released.Latest), name)
	r.Must(os.WriteFile(path, lines.Bytes(), 0o644))
}

func (r *recorder) recordRuns() {
	runs, err := released.Latest.Runs()
	r.Must(err)
	for i, question := range runs {
		runs[i] = r.run(question)
	}
	save(r, "runs.jsonl", runs)
}

func (r *recorder) run(c released.Run) released.Run {
	folder, err := os.MkdirTemp("", "record")
	r.Must(err)
	r.Cleanup(func() { _ = os.RemoveAll(folder) })
	for name, content := range c.Files {
		r.Must(os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644))
	}
	var out, messages strings.Builder
	cmd := exec.Command(r.binary, strings.Fields(c.Line)...)
	cmd.Dir = folder
	cmd.Stdin = strings.NewReader(c.Input)
	cmd.Stdout = &out
	cmd.Stderr = &messages
	if err := cmd.Run(); cmd.ProcessState == nil {
		r.Must(err)
	}
	c.Status = cmd.ProcessState.ExitCode()
	c.Output = released.Digest(out.String())
	c.Messages = ""
	if messages.Len() > 0 {
		c.Messages = released.SomeMessage
	}
	return c
}

func (r *recorder) recordSights() {
	sights, err := released.Latest.Sights()
	r.Must(err)
	look, err := released.Latest.Look()
	r.Must(err)
	url := r.serve()
	chromium := r.Chromium()
	tour := e2e.Tour{NewTab: func() *e2e.Tab { return chromium.NewTab(r, url) }}
	for i, question := range sights {
		if question.Becomes != "" {
			continue // it has its answer, and each takes seconds
		}
		answer := stillSight(tour.Visit(question), look)
		answer.Link = question.Link
		answer.Day = question.Day
		answer.Typed = question.Typed
		sights[i] = answer
	}
	save(r, "sights.jsonl", sights)
}

func (r *recorder) serve() (url string) {
	cmd := exec.Command(r.binary, "serve", "--addr", "127.0.0.1:0")
	out, err := cmd.StdoutPipe()
	r.Must(err)
	r.Must(cmd.Start())
	r.Cleanup(func() { _ = cmd.Process.Kill() })
	url, err = bufio.NewReader(out).ReadString('\n')
	r.Must(err)
	return strings.TrimSpace(url)
}

// stillSight waits until nothing has been under way, or has changed, for five seconds.
// It takes that long because nothing shows that an estimate is on its way.
func stillSight(tab *e2e.Tab, look string) released.Sight {
	return e2e.Get[released.Sight](tab.Page, `(async () => {
		let last;
		for (let still = 0; still < 50; ) {
			await new Promise(r => setTimeout(r, 100));
			const now = JSON.stringify(`+look+`);
			const busy = $("main .spinner, main progress");
			still = now == last && !busy ? still + 1 : 0;
			last = now;
		}
		return JSON.parse(last);
	})()`)
}
