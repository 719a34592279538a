package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"nqueens/solver"
)

// SeedOf returns the seed of a day's puzzles: its date, as in 20261225.
func SeedOf(day time.Time) uint64 {
	return uint64(day.Year()*10_000 + int(day.Month())*100 + day.Day())
}

// Generate returns a puzzle and its solution, the same on every platform. It takes a
// random solution, shows a few of its queens, blocks every other square, and then frees
// squares in random order for as long as the level's rules still solve it, without
// becoming a chore. A puzzle that easier rules solve is thrown away.
func Generate(ctx context.Context, n int, level Level, seed uint64) (solver.Problem, solver.Board, error) {
	random := rand.NewPCG(seed, uint64(n)<<8|uint64(level))
	most := mostEffort(n, level)
	for {
		solution, err := solver.Problem{N: n}.Random(ctx, random.Uint64())
		if err != nil {
			return solver.Problem{}, nil, err
		}
		p := solver.Problem{N: n}
		shown := (n - 4) / 3 // no queen up to n=6, and then one more for every three rows
		for _, row := range shuffled(n, random)[:shown] {
			p.Pins = append(p.Pins, solver.Square{Row: row, Col: solution[row]})
		}
		p.Blocks = neededBlocks(p, solution, most, random)
		if Grade(p) == level {
			inReadingOrder := func(a, b solver.Square) int { return (a.Row-b.Row)*n + a.Col - b.Col }
			slices.SortFunc(p.Pins, inReadingOrder)
			slices.SortFunc(p.Blocks, inReadingOrder)
			return p, solution, nil
		}
	}
}

// mostEffort returns how often a puzzle of a level may need each rule before it becomes a chore.
func mostEffort(n int, level Level) effort {
	return [...]effort{
		Easy:   {Easy: n},
		Medium: {Easy: n, Medium: n},
		Hard:   {Easy: n, Medium: 2 * n, Hard: 3},
	}[level]
}

// neededBlocks starts with every square blocked but the solution's, and tries to free each in
// random order. It returns those that must stay blocked for the rules to solve p within an effort.
func neededBlocks(p solver.Problem, solution solver.Board, most effort, random *rand.PCG) (blocks []solver.Square) {
	n := p.N
	unblocked := gridOf(p)
	g := unblocked
	for row, col := range solution {
		g.free[row] &= 1 << col
	}
	for _, i := range shuffled(n*n, random) {
		s := solver.Square{Row: i / n, Col: i % n}
		blocked := unblocked.has(s) && !g.has(s) // a square that a pin attacks needs no block
		if !blocked {
			continue
		}
		freed := g
		freed.free[s.Row] |= 1 << s.Col
		if _, solved := freed.solve(most); solved {
			g = freed
		} else {
			blocks = append(blocks, s)
		}
	}
	return blocks
}

// shuffled returns the numbers below n in random order. It uses only the generator's raw
// output, which Go keeps fixed, so that a seed gives the same puzzle in every release.
func shuffled(n int, random *rand.PCG) []int {
	order := make([]int, n)
	for i := range order {
		j := random.Uint64() % uint64(i+1)
		order[i], order[j] = order[j], i
	}
	return order
}
