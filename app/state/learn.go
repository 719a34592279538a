package state

import (
	"fmt"
	"time"

	"nqueens/app/job"
	"nqueens/internal/human"
	"nqueens/solver"
)

// Speeds are the speeds of play, in events a second.
func Speeds() []int { return []int{1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000} }

const defaultSpeed = 2

type learn struct {
	frame   job.Frame
	advance int // events to go from the link's moment, once the worker answers
	playing bool
	speed   int // among Speeds
}

func (s *Session) syncLearn() {
	l, n := &s.learn, s.link.Problem.N
	if n > solver.MaxTrace || l.frame.N == n && l.frame.At == s.link.Moment && l.advance == 0 {
		return
	}
	a := ask(s, job.Replay{N: n, At: s.link.Moment, Advance: l.advance})
	if !a.done {
		return
	}
	if last := a.result.LastStep; s.link.Moment.Step > last {
		s.complain(fmt.Errorf("the search for n=%d ends after %s", n, human.Plural(last, "step")))
	}
	l.frame, l.advance, s.link.Moment = a.result, 0, a.result.At
	l.playing = l.playing && l.frame.Event.Kind != solver.Finished
}

// Step pauses, and goes some events forward or back.
func (s *Session) Step(events int) {
	s.act(false, func() { s.learn.playing, s.learn.advance = false, s.learn.advance+events })
}

// Seek pauses, and goes to where so many squares have been tried.
func (s *Session) Seek(step int) {
	s.act(false, func() { s.learn.playing, s.learn.advance, s.link.Moment = false, 0, job.Moment{Step: step} })
}

// SkipToSolution goes to the next solution, or to the end if there is none.
func (s *Session) SkipToSolution() {
	if next := s.Learn().Frame.NextSolution; next > 0 {
		s.Seek(next)
	} else {
		s.SkipToEnd()
	}
}

// SkipToEnd goes to the end of the search.
func (s *Session) SkipToEnd() {
	if f := s.Learn().Frame; f.N > 0 {
		s.Seek(f.LastStep)
		s.Step(f.N + 1)
	}
}

// TogglePlay plays or pauses. At the end it plays from the start.
func (s *Session) TogglePlay() {
	s.act(false, func() {
		if s.learn.playing = !s.learn.playing; s.Learn().Frame.Event.Kind == solver.Finished {
			s.link.Moment = job.Moment{}
		}
	})
}

// SetSpeed picks one of the Speeds.
func (s *Session) SetSpeed(speed int) { s.learn.speed = max(0, min(speed, len(Speeds())-1)) }

// Tick moves a playing search on, and returns when to tick next, or 0 if it is not playing.
func (s *Session) Tick() time.Duration {
	const mostTicks = 30
	if !s.learn.playing {
		return 0
	}
	speed := Speeds()[s.learn.speed]
	ticks := min(speed, mostTicks)
	if s.learn.advance == 0 {
		s.learn.advance = speed / ticks
		s.sync()
	}
	return time.Second / time.Duration(ticks)
}

// Learn is the textbook search at one moment.
type Learn struct {
	N       int
	Frame   job.Frame // zero until the first one for this size arrives
	Playing bool
	Speed   int
}

// Learn returns the search as it stands.
func (s *Session) Learn() Learn {
	view := Learn{N: s.link.Problem.N, Playing: s.learn.playing, Speed: s.learn.speed}
	if s.learn.frame.N == view.N {
		view.Frame = s.learn.frame
	}
	return view
}
