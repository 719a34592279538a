// Command record asks a released binary about each command line and link in the
// recordings, and writes its answers there. To add a case, add a line with just
// its Line and Input, or its Link. Run it from the top folder:
//
//	go run ./internal/dev/released/record path/to/the/released/nqueens
package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"strings"

	"nqueens/internal/dev/e2e"
	"nqueens/internal/dev/released"
)

type recorder struct {
	e2e.Script
	binary string
}

func main() {
	r := &recorder{binary: os.Args[1]}
	defer r.Close()
	rewrite(r, "runs.jsonl", released.Runs, r.run)
	tab := r.Chromium().NewTab(r, r.serve())
	rewrite(r, "sights.jsonl", released.Sights, func(s released.Sight) released.Sight { return look(tab, s.Link) })
}

func rewrite[T any](r *recorder, name string, cases func() ([]T, error), answer func(T) T) {
	all, err := cases()
	r.Must(err)
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	for _, c := range all {
		r.Must(encoder.Encode(answer(c)))
	}
	r.Must(os.WriteFile("internal/dev/released/e54a63f/"+name, lines.Bytes(), 0o644))
}

func (r *recorder) run(c released.Run) released.Run {
	var out, messages strings.Builder
	cmd := exec.Command(r.binary, strings.Fields(c.Line)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(c.Input), &out, &messages
	if err := cmd.Run(); cmd.ProcessState == nil {
		r.Must(err)
	}
	c.Status, c.Output, c.Messages = cmd.ProcessState.ExitCode(), released.Digest(out.String()), released.Digest(messages.String())
	return c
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

// look waits until nothing has been under way, or has changed, for a while.
func look(tab *e2e.Tab, link string) released.Sight {
	tab.Open(link)
	s := e2e.Get[released.Sight](tab.Page, `(async () => {
		for (let still = 0, last; ; ) {
			await new Promise(r => setTimeout(r, 100));
			const now = JSON.stringify(`+released.Look+`);
			still = now == last && !$("main .spinner, main progress") ? still + 1 : 0;
			if (last = now, still == 15) return JSON.parse(now);
		}
	})()`)
	s.Link = link
	return s
}
