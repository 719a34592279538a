package released

import (
	"os"
	"regexp"
	"slices"
	"testing"
)

func TestTheMakefileNamesTheLatestRelease(t *testing.T) {
	makefile, err := os.ReadFile("../../../Makefile")
	if err != nil {
		t.Fatal(err)
	}
	if !regexp.MustCompile(`(?m)^RELEASE *:= ` + string(Latest) + `\b`).Match(makefile) {
		t.Errorf("its RELEASE is not %s", Latest)
	}
}

func TestEveryFolderOfRecordingsIsReplayed(t *testing.T) {
	folders, err := recordings.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		if !slices.Contains(All(), Release(folder.Name())) {
			t.Errorf("All lacks %s", folder.Name())
		}
	}
}
