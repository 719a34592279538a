package main

import (
	"strings"
	"testing"
)

func TestReportShowsFailuresAndWhatDidNotRun(t *testing.T) {
	const events = `
{"ImportPath":"q","Action":"build-output","Output":"q.go:1: undefined: x\n"}
{"Action":"start","Package":"p"}
{"Action":"output","Package":"p","Test":"TestGood","Output":"=== RUN   TestGood\n"}
{"Action":"output","Package":"p","Test":"TestGood","Output":"    p_test.go:3: chatter\n"}
{"Action":"output","Package":"p","Test":"TestGood","Output":"    p_test.go:4: NOT RUN here: one kernel\n"}
{"Action":"pass","Package":"p","Test":"TestGood"}
{"Action":"output","Package":"p","Test":"TestSlow","Output":"    p_test.go:8: it is slow\n"}
{"Action":"output","Package":"p","Test":"TestSlow","Output":"--- SKIP: TestSlow (0.00s)\n"}
{"Action":"skip","Package":"p","Test":"TestSlow"}
{"Action":"skip","Package":"p","Test":"TestA"}
{"Action":"skip","Package":"p","Test":"TestB"}
{"Action":"skip","Package":"p","Test":"TestC"}
{"Action":"skip","Package":"p","Test":"TestD"}
{"Action":"output","Package":"p","Test":"TestBad","Output":"    p_test.go:12: got 1, want 2\n"}
{"Action":"fail","Package":"p","Test":"TestBad"}
{"Action":"output","Package":"p","Test":"TestStuck","Output":"panic: test timed out\n"}
{"Action":"output","Package":"p","Output":"FAIL\tp\t1s\n"}
{"Action":"fail","Package":"p"}
{"Action":"start","Package":"r"}
{"Action":"output","Package":"r","Output":"?   \tr\t[no test files]\n"}
{"Action":"skip","Package":"r"}
`
	const want = `q.go:1: undefined: x
    p_test.go:12: got 1, want 2
FAIL	p	1s
panic: test timed out
NOT RUN here: one kernel
NOT RUN in p (it is slow): TestSlow
NOT RUN in p (no reason given): TestA, TestB, TestC and 1 more
`
	var out strings.Builder
	skipped, err := report(&out, strings.NewReader(events))
	if err != nil || skipped != 5 || out.String() != want {
		t.Errorf("%d skipped, %v:\n%s", skipped, err, out.String())
	}
}
