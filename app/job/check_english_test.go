package job

import (
	"strings"
	"testing"
)

// sentencesOf runs a check, and returns the English of its report, a sentence a line.
func sentencesOf(t *testing.T, j Check) string {
	replies := make(chan Message, 1)
	runner := NewRunner(func(m Message) {
		if m.Status == Done || m.Status == Failed {
			replies <- m
		}
	}, func() {})
	runner.Receive(Message{ID: 1, Body: Request(j)})
	reply := <-replies
	if reply.Status == Failed {
		t.Fatalf("%q: %s", j.Text, reply.Body)
	}
	c := Decode[Checked](reply.Body)
	lines := append([]string{c.Error, c.How, c.Summary}, c.Faults...)
	for _, f := range c.Findings {
		lines = append(lines, f.Title, f.Note)
	}
	isBreak := func(r rune) bool { return r == '\n' }
	return strings.Join(strings.FieldsFunc(strings.Join(lines, "\n"), isBreak), "\n")
}

func TestAReportHasItsReleasedEnglish(t *testing.T) {
	const (
		list    = "1 3 0 2\n1 3 0 2\n0 1 2 3\n0 2 3 1"
		vector  = "Read as the column of each row, counting from 0.\n"
		summary = vector + "4 boards for n=4: 2 invalid, 1 duplicate, 1 of 2 solutions missing.\n"
	)
	for _, c := range []struct {
		text    string
		section Section
		want    string
	}{
		{list, Invalid, summary + "Board 3 (line 3)\nNot valid: 6 attacking pairs.\nBoard 4 (line 4)\nNot valid: 1 attacking pair."},
		{list, Duplicates, summary + "Board 2 (line 2)\nRepeats board 1."},
		{list, Missing, summary + "Solution 2\n2 0 3 1"},
		{list, Valid, summary + "Board 1 (line 1)"},
		{"1 3 0 2", Invalid, vector + "Valid: no queen attacks another."},
		{"Q.Q.\n....\n...Q\n.Q..", Invalid, "Read as a grid of squares.\n" +
			"Not valid: 1 attacking pair, 1 row without a queen and 1 row with more than one.\n" +
			"Row 1 (rank 3) has no queen.\nRow 0 (rank 4) has more than one queen.\na4 and c4 share a row."},
		{"n=8: 92 solutions", Invalid, "Read as a number of solutions.\nRead as a number of solutions."},
		{"1 2 3 1", Invalid, "Line 1: this board holds neither 0 nor 4, so it can be read as counting from 0, or as counting from 1."},
	} {
		if got := sentencesOf(t, Check{Text: []byte(c.text), Section: c.section}); got != c.want {
			t.Errorf("%q:\n got %q\nwant %q", c.text, got, c.want)
		}
	}
}
