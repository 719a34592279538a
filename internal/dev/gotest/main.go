// Command gotest is go test, with the same arguments, but it names what did not run:
// skipped tests with their reason, and each line that a test logs with "NOT RUN". Plain
// go test shows those only among everything else, with -v.
//
// With NO_SKIPS=1 in the environment a skipped test is a failure, unless -short is given.
package main

import (
	"log"
	"os"
	"os/exec"
	"slices"
)

func main() {
	log.SetFlags(0)
	args := os.Args[1:]
	test := exec.Command("go", append([]string{"test", "-json"}, args...)...)
	test.Stderr = os.Stderr
	events, err := test.StdoutPipe()
	if err != nil {
		log.Fatal(err)
	}
	if err := test.Start(); err != nil {
		log.Fatal(err)
	}
	skipped, err := report(os.Stdout, events)
	if err != nil {
		log.Fatal(err)
	}
	if err := test.Wait(); err != nil {
		log.Fatal("FAIL")
	}
	mustRunAll := os.Getenv("NO_SKIPS") != "" && !slices.Contains(args, "-short")
	if mustRunAll && skipped > 0 {
		log.Fatalf("FAIL: NO_SKIPS is set, and %d tests were skipped", skipped)
	}
}
