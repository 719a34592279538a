package solver_test

import (
	"context"
	"fmt"
	"strings"

	"nqueens/solver"
)

// The answer to LeetCode 51 for n=4.
func ExampleProblem_Solutions() {
	var answer [][]string
	for board, err := range (solver.Problem{N: 4}).Solutions(context.Background()) {
		if err != nil {
			panic(err)
		}
		var rows []string
		for _, col := range board {
			rows = append(rows, strings.Repeat(".", col)+"Q"+strings.Repeat(".", len(board)-1-col))
		}
		answer = append(answer, rows)
	}
	fmt.Printf("%q\n", answer)
	// Output: [[".Q.." "...Q" "Q..." "..Q."] ["..Q." "Q..." "...Q" ".Q.."]]
}

// The answer to LeetCode 52, and the same up to symmetry.
func ExampleProblem_Count() {
	all, _ := solver.Problem{N: 8}.Count(context.Background(), solver.Options{})
	unique, _ := solver.Problem{N: 8, Unique: true}.Count(context.Background(), solver.Options{})
	fmt.Println(all, unique)
	// Output: 92 12
}

// Nauck's puzzle of 1850 has queens on b4 and d5.
func ExampleProblem_Cursor() {
	nauck := solver.Problem{N: 8, Pins: []solver.Square{{Row: 4, Col: 1}, {Row: 3, Col: 3}}}
	cursor, _ := nauck.Cursor(nil, solver.Backward)
	for board, err := range cursor.All(context.Background()) {
		if err != nil {
			panic(err)
		}
		fmt.Println(board)
	}
	// Output:
	// 4 6 0 3 1 7 5 2
	// 4 0 7 3 1 6 2 5
}

func ExampleIndex() {
	index, _ := solver.Problem{N: 16}.Index(context.Background(), solver.Options{})
	board, _ := index.Board(context.Background(), 1_000_000)
	fmt.Println(index.Total(), board)
	// Output: 14772512 1 15 10 0 4 9 12 3 7 2 13 6 14 11 8 5
}

func ExampleBoard_Class() {
	for _, image := range (solver.Board{2, 4, 1, 7, 0, 6, 3, 5}).Class() {
		fmt.Println(image.Board, image.Name)
	}
	// Output:
	// 2 4 1 7 0 6 3 5 Original
	// 3 5 7 1 6 0 2 4 Quarter turn right
	// 5 3 6 0 7 1 4 2 Mirrored left to right
	// 4 2 0 6 1 7 5 3 Mirrored in the falling diagonal
}

func ExampleTrace() {
	trace, _ := solver.NewTrace(8)
	placed := 1
	for event := trace.Next(); event.Kind != solver.Solved; event = trace.Next() {
		if event.Kind == solver.Placed {
			placed++
		}
	}
	fmt.Println(trace.Tried(), "squares tried,", placed, "queens placed:", trace.Path())
	// Output: 876 squares tried, 113 queens placed: 0 4 7 5 2 6 1 3
}
