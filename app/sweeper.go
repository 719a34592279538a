package app

import (
	"runtime"
	"time"
)

// A sweeper collects garbage in the pauses between actions. Left to the runtime,
// a collection lands in the middle of a flip and doubles its time.
type sweeper struct {
	timer    *time.Timer
	drawings int // until the next collection is due
}

func (s *sweeper) afterDrawing() {
	const pause, drawingsPerSweep = 80 * time.Millisecond, 12
	if s.drawings--; s.drawings > 0 {
		return
	}
	if s.timer != nil {
		s.timer.Stop()
	}
	s.timer = time.AfterFunc(pause, func() {
		s.drawings = drawingsPerSweep
		runtime.GC()
	})
}
