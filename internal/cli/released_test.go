package cli

import (
	"os"
	"regexp"
	"testing"

	"nqueens/internal/dev/released"
)

// addedSinceFirst matches the lines and the key that check has gained since the first release.
var addedSinceFirst = regexp.MustCompile(`(?m)^(Likely cause: |As a whole answer).*\n|,"likely_cause":"[^"]*"`)

func TestVerbsAnswerAsReleased(t *testing.T) {
	for _, release := range released.All() {
		runs, err := release.Runs()
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range runs {
			enterFolderWith(t, want.Files)
			status, out, messages := command(t.Context(), want.Line, want.Input)
			if release == released.First {
				out = addedSinceFirst.ReplaceAllString(out, "")
			}
			if want.Messages == released.SomeMessage && messages != "" {
				messages = released.SomeMessage
			}
			if status != want.Status || released.Digest(out) != want.Output || released.Digest(messages) != want.Messages {
				t.Errorf("%s on %q\n    now: %d %.1000q %.1000q\n%s: %d %q %q",
					want.Line, want.Input, status, out, messages, release, want.Status, want.Output, want.Messages)
			}
		}
	}
}

func enterFolderWith(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
