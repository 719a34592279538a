package job

import (
	"bytes"
	"hash/fnv"
	"slices"

	"nqueens/internal/puzzle"
	"nqueens/solver"
)

// Pose asks what Play needs to know of a puzzle. If the problem has no givens,
// it makes the puzzle of a level and a seed.
type Pose struct {
	Problem     solver.Problem
	Level       puzzle.Level
	Seed, Today uint64
}

// A Puzzle is the result of Pose.
type Puzzle struct {
	Problem   solver.Problem
	Solutions int // 0, 1, or 2 for several; the fields below mean something only if it is 1
	Solution  solver.Board
	Level     puzzle.Level
	IsTodays  bool
}

func (j Pose) run(t *task) (result Puzzle, err error) {
	p := j.Problem
	if !p.Constrained() {
		p, _, err = puzzle.Generate(t.ctx, p.N, j.Level, j.Seed)
		if err != nil {
			return result, err
		}
	}
	result.Problem = p
	for solution, err := range p.Solutions(t.ctx) {
		result.Solution = solution
		result.Solutions++
		if err != nil || result.Solutions > 1 {
			return result, err
		}
	}
	if result.Solutions == 0 {
		return result, nil
	}
	result.Level = puzzle.Grade(p)
	couldBeTodays := result.Level != puzzle.Guessing && p.N >= puzzle.MinSize
	if !couldBeTodays {
		return result, nil
	}
	todays, _, err := puzzle.Generate(t.ctx, p.N, result.Level, j.Today)
	result.IsTodays = sameProblem(todays, p)
	return result, err
}

func sameProblem(a, b solver.Problem) bool { return bytes.Equal(Encode(a), Encode(b)) }

// Worksheet asks for other puzzles like one, of a level. They are the same at each visit.
type Worksheet struct {
	Like  solver.Problem
	Level puzzle.Level
}

func (j Worksheet) run(t *task) (sheet []Puzzle, _ error) {
	const puzzles = 6
	hash := fnv.New64a()
	hash.Write(Encode(j.Like))
	for seed := hash.Sum64(); len(sheet) < puzzles; seed++ {
		p, solution, err := puzzle.Generate(t.ctx, j.Like.N, j.Level, seed)
		if err != nil {
			return nil, err
		}
		repeated := slices.ContainsFunc(sheet, func(other Puzzle) bool { return sameProblem(other.Problem, p) })
		if !repeated {
			sheet = append(sheet, Puzzle{Problem: p, Solutions: 1, Solution: solution, Level: j.Level})
		}
	}
	return sheet, nil
}
