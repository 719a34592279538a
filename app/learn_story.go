package app

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"nqueens/app/job"
	"nqueens/internal/check"
	"nqueens/internal/human"
	"nqueens/solver"
)

const program = `solve(row):
  if row == n:
    record path; return
  for col in 0 .. n-1:
    if col in cols
    or row+col in sums
    or row-col in diffs:
      continue      # attacked
    add to path, sets  # choose
    solve(row + 1)  # recurse
    remove again    # undo
  return  # nothing left to try`

// Lines of the program, from 0.
const recordLine, firstTestLine, chooseLine, undoLine, returnLine = 2, 4, 8, 10, 11

// A set is one of the three that make the test of a square constant-time.
type set struct {
	name, formula string
	line          solver.Line
	of            func(solver.Square) int
}

func sets() []set {
	return []set{
		{"cols", "col", solver.Column, func(s solver.Square) int { return s.Col }},
		{"sums", "row+col", solver.Rising, func(s solver.Square) int { return s.Row + s.Col }},
		{"diffs", "row-col", solver.Falling, func(s solver.Square) int { return s.Row - s.Col }},
	}
}

// A story is one event of the search, put into words.
type story struct {
	title, text string
	line        int           // of the program
	attacker    solver.Square // of a rejected square
	clash       solver.Line
}

func narrate(f job.Frame) story {
	s := f.Event.Square
	switch f.Event.Kind {
	case solver.Rejected:
		return rejection(f.Path.Squares(), s)
	case solver.Placed:
		return story{title: "Safe", line: chooseLine, text: fmt.Sprintf("Nothing attacks row %d, column %d. Place a queen, and go on to row %d.", s.Row, s.Col, s.Row+1)}
	case solver.Solved:
		return story{title: "Solution", line: recordLine, text: fmt.Sprintf("Every row has its queen: this is solution %s. Record it, and look for more.", human.Number(solutionsFound(f)))}
	case solver.Lifted:
		if s.Row == f.N-1 {
			return story{title: "Undo", line: undoLine, text: fmt.Sprintf("Lift the queen in row %d, and try the squares after it.", s.Row)}
		}
		return story{title: "Dead end", line: undoLine, text: fmt.Sprintf("Row %d has no square left to try. Back up: lift the queen in row %d, and move it on.", s.Row+1, s.Row)}
	case solver.Finished:
		return story{title: "Done", line: returnLine, text: "Row 0 has no square left to try. The search found " + human.Plural(solutionsFound(f), "solution") + "."}
	}
	return story{title: "Backtracking", text: "Place one queen in each row, trying columns from the left. When a row has no safe square, go back and move the queen above."}
}

// rejection blames the first test of the program that fails.
func rejection(queens []solver.Square, s solver.Square) (r story) {
	for i, set := range slices.Backward(sets()) {
		if q := slices.IndexFunc(queens, func(q solver.Square) bool { return q.LineTo(s) == set.line }); q >= 0 {
			r = story{"Attacked", fmt.Sprintf("The queen in row %d attacks row %d, column %d along the %s: both have %s = %d.",
				q, s.Row, s.Col, check.LineName(set.line), set.formula, set.of(s)), firstTestLine + i, queens[q], set.line}
		}
	}
	return r
}

func pseudocode(current int) app.UI {
	return app.Ol().Class("program").Aria("label", "Pseudocode").Body(each(strings.Split(program, "\n"), func(i int, line string) app.UI {
		statement, comment, _ := strings.Cut(line, "#")
		item := app.Li().Body(app.Code().Text(strings.TrimRight(statement, " ")), app.Span().Text(comment))
		if i == current {
			item.Aria("current", "step")
		}
		return item
	})...)
}

// searchState shows the path and the three sets, each queen's entries in one column.
func searchState(f job.Frame, story story) app.UI {
	rows := append([]set{{name: "path", of: sets()[0].of}}, sets()...)
	return app.Table().Class("sets").Aria("label", "The path and the three sets").Body(app.TBody().Body(each(rows, func(_ int, set set) app.UI {
		cells := []app.UI{app.Th().Scope("row").Attr("title", set.formula).Text(set.name)}
		for row := range f.N {
			cell := app.Td()
			if row < len(f.Path) {
				cell.Text(strconv.Itoa(set.of(solver.Square{Row: row, Col: f.Path[row]})))
			}
			if story.clash != solver.NoLine && set.line == story.clash && row == story.attacker.Row {
				cell.Class("clash")
			}
			cells = append(cells, cell)
		}
		return app.Tr().Body(cells...)
	})...))
}
