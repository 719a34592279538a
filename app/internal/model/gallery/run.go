package gallery

import (
	"slices"

	"nqueens/app/job"
	"nqueens/solver"
)

// A run is the unbroken stretch of the list that the page holds, around the
// boards shown. Boards have positions, and a page starts at each multiple of the
// page size. Until the run is numbered, position 0 is just where it began.
type run struct {
	boards   []solver.Board
	start    int64 // the position of boards[0]
	numbered bool  // a board's number is its position plus 1
	claimed  bool  // a link says so, which keeps its page, but it is not shown as a fact
	ended    bool  // end is known
	end      int64 // the position after the list's last board
}

// stop returns the position after the last board held.
func (r *run) stop() int64 { return r.start + int64(len(r.boards)) }

func (r *run) at(position int64) solver.Board {
	if position < r.start || position >= r.stop() {
		return nil
	}
	return r.boards[position-r.start]
}

func (r *run) find(b solver.Board) (position int64, found bool) {
	i, found := slices.BinarySearchFunc(r.boards, b, slices.Compare)
	return r.start + int64(i), found
}

// clip cuts a range of positions down to those that may exist.
func (r *run) clip(from, to int64) (int64, int64) {
	if r.numbered {
		from = max(from, 0)
	}
	if r.ended {
		to = min(to, r.end)
	}
	return from, to
}

// onward returns the job that finds the next count boards on one side of the run.
func (r *run) onward(p solver.Problem, direction solver.Direction, count int64) job.List {
	j := job.List{Problem: p, Direction: direction, Count: int(count)}
	if len(r.boards) > 0 {
		j.From, j.Skip = r.boards[0], 1
		if direction == solver.Forward {
			j.From = r.boards[len(r.boards)-1]
		}
	}
	return j
}

func (r *run) append(listed job.Listed) {
	if r.boards = append(r.boards, listed.Boards...); listed.End {
		r.ended, r.end = true, r.stop()
	}
}

func (r *run) prepend(foundBackward []solver.Board) {
	before := slices.Clone(foundBackward)
	slices.Reverse(before)
	r.boards, r.start = append(before, r.boards...), r.start-int64(len(before))
}

// keep lets go of the boards outside a range that overlaps the run.
func (r *run) keep(from, to int64) {
	if from, to = max(from, r.start), min(to, r.stop()); from < to && to-from < int64(len(r.boards)) {
		r.boards, r.start = slices.Clone(r.boards[from-r.start:to-r.start]), from
	}
}
