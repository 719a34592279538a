package failure

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func inspect(t *testing.T, path string, visit func(ast.Node)) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		visit(node)
	}
}

// declaredKinds returns the constants of kinds.go by name. Go has no other way to list them.
func declaredKinds(t *testing.T) map[string]Kind {
	kinds := map[string]Kind{}
	inspect(t, "kinds.go", func(node ast.Node) {
		if constant, ok := node.(*ast.ValueSpec); ok {
			literal := constant.Values[0].(*ast.BasicLit).Value
			kinds[constant.Names[0].Name] = Kind(strings.Trim(literal, `"`))
		}
	})
	return kinds
}

// The catalogue's test holds each other language to the English sentences.
func TestEveryKindHasAnEnglishSentence(t *testing.T) {
	kinds := declaredKinds(t)
	for name, kind := range kinds {
		if english.Kinds[kind] == "" {
			t.Errorf("%s has no sentence", name)
		}
	}
	if len(kinds) != len(english.Kinds) {
		t.Errorf("there are %d kinds, and %d sentences", len(kinds), len(english.Kinds))
	}
}

// raisedKind returns the name of the kind that a call is given, and how many arguments follow it.
func raisedKind(node ast.Node) (name string, values int) {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return "", 0
	}
	for i, arg := range call.Args {
		selector, ok := arg.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		if pkg, ok := selector.X.(*ast.Ident); ok && pkg.Name == "failure" {
			return selector.Sel.Name, len(call.Args) - i - 1
		}
	}
	return "", 0
}

// fits reports whether the gaps of a kind's sentence are {0}, {1} and so on, one for each value.
func fits(kind Kind, values int) bool {
	gaps := regexp.MustCompile(`\{\d`).FindAllString(string(english.Kinds[kind]), -1)
	slices.Sort(gaps)
	var want []string
	for i := range values {
		want = append(want, "{"+strconv.Itoa(i))
	}
	return slices.Equal(slices.Compact(gaps), want)
}

// The compiler checks the kind of an error, but can't count its values.
func TestEveryKindIsRaisedWithAValueForEachGap(t *testing.T) {
	kinds := declaredKinds(t)
	raised := map[string]bool{}
	checkFile := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		inspect(t, path, func(node ast.Node) {
			name, values := raisedKind(node)
			raised[name] = true
			if name != "" && !fits(kinds[name], values) {
				t.Errorf("%s raises %s with %d values, which its sentence does not fit", path, name, values)
			}
		})
		return nil
	}
	for _, folder := range []string{"../../solver", "../../app", "../../internal"} {
		if err := filepath.WalkDir(folder, checkFile); err != nil {
			t.Fatal(err)
		}
	}
	for name := range kinds {
		if !raised[name] {
			t.Errorf("nothing raises %s", name)
		}
	}
}

func TestErrorsAreEnglishClauses(t *testing.T) {
	for want, err := range map[string]error{
		"pins and blocks work for sizes up to 64, not 1000":                                  New(ConstrainedTooLarge, 64, 1000),
		"line 7: expected coordinates from 0, but found -2":                                  New(BelowBase, int32(7), 0, -2),
		"line 1: expected a closing bracket for the one opened here; is the text cut short?": New(Unclosed, 1),
		`"{1}\t" is not a square of this board, which runs from a1 to h8`:                    New(NotASquare, "{1}\t", "h8"),
	} {
		if err.Error() != want {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}
