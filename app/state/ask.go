package state

import "nqueens/app/job"

// An answer is what is known of a job so far.
type answer[R any] struct {
	result R // partial until done
	done   bool
}

// A question is a job that the view wants answered.
type question struct {
	answer any
	cancel func()
	wanted bool
}

// ask says that the view needs a job, and starts it if it is new. A job that a
// sync does not ask for is cancelled, and its answer forgotten.
func ask[R any](s *Session, j job.Job[R]) *answer[R] { return askAs(s, string(job.Request(j)), j) }

// askAs is ask for a job too large to encode at every sync, under a key that stands for it.
func askAs[R any](s *Session, key string, j job.Job[R]) *answer[R] {
	q := s.questions[key]
	if q != nil && (!s.stopped || q.answer.(*answer[R]).done) {
		q.wanted = true
		return q.answer.(*answer[R])
	}
	a := &answer[R]{}
	if s.stopped || s.host.Workers == nil {
		return a
	}
	s.questions[key] = &question{answer: a, wanted: true, cancel: s.host.Workers.Run(job.Request(j), false, func(m job.Message) {
		if !s.failed(m) {
			a.result, a.done = job.Decode[R](m.Body), m.Status == job.Done
		}
		s.sync()
		s.host.Changed()
	})}
	return a
}

// failed reports whether a reply is a failure, and if so stops all work until the next action.
func (s *Session) failed(m job.Message) bool {
	if m.Status == job.Failed {
		s.failure, s.stopped = "The search failed: "+string(m.Body)+".", true
	}
	return m.Status == job.Failed
}

func (s *Session) forgetWishes() {
	for _, q := range s.questions {
		q.wanted = false
	}
	s.surveys.wanted = nil
}

func (s *Session) cancelUnwanted() {
	for key, q := range s.questions {
		if !q.wanted {
			q.cancel()
			delete(s.questions, key)
		}
	}
	s.switchSurvey()
}
