package solver

import (
	"context"
	"slices"
)

// Within a prefix, a symmetric solution is found by counting: at each level, the
// branches before its own are counted and passed over.

// under returns the branch that begins with the given top rows. Some solution must begin with them.
func (t *turnTree) under(top Board) branch {
	b := branch{node: t.start}
	for !t.fills(b, len(top)) {
		level := len(b.choices)
		col := top[t.row(level, b.node)]
		b = branch{t.child(level, b.node, col), append(b.choices, col)}
	}
	return b
}

// nth returns the solution with a number, from 1, among those under a branch.
func (t *turnTree) nth(ctx context.Context, b branch, number uint64) (Board, error) {
	if len(b.choices) == t.depth {
		return t.board(b.choices), nil
	}
	for _, child := range t.children(b) {
		count, err := t.count(ctx, child)
		if err != nil {
			return nil, err
		}
		if number <= count {
			return t.nth(ctx, child, number)
		}
		number -= count
	}
	return nil, ErrImpossible
}

// rank returns the number of a solution, from 1, among those under a branch. It is the inverse of nth.
func (t *turnTree) rank(ctx context.Context, b branch, solution Board) (number uint64, err error) {
	own := t.under(solution).choices
	for len(b.choices) < t.depth {
		for _, child := range t.children(b) {
			b = child
			leadsToSolution := slices.Equal(child.choices, own[:len(child.choices)])
			if leadsToSolution {
				break
			}
			count, err := t.count(ctx, child)
			if err != nil {
				return 0, err
			}
			number += count
		}
	}
	return number + 1, nil
}
