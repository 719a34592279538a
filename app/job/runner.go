package job

import (
	"context"
	"sync"
	"time"

	"nqueens/solver"
)

const (
	sliceLength = 20 * time.Millisecond
	reportEvery = 200 * time.Millisecond
)

// A Runner is the inside of a worker. Each job is a goroutine that gives way
// after every slice, so that messages get in: a cancellation, or another job.
type Runner struct {
	send  func(Message)
	yield func()
	tasks sync.Map // by ID

	// What the last job of a kind left behind, to make the next one cheap.
	survey   memo[*solver.Survey]
	timeline memo[*timeline]
	checked  memo[*checkedText]
}

// NewRunner returns a runner. Yield must block until the host has had a turn.
func NewRunner(send func(Message), yield func()) *Runner { return &Runner{send: send, yield: yield} }

// Receive starts or cancels a job, and returns at once.
func (r *Runner) Receive(m Message) {
	if len(m.Body) == 0 {
		if t, running := r.tasks.Load(m.ID); running {
			t.(*task).cancel()
		}
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	t := &task{Context: ctx, cancel: cancel, runner: r, id: m.ID, resumed: time.Now(), reported: time.Now()}
	r.tasks.Store(m.ID, t)
	go func() {
		defer r.tasks.Delete(m.ID)
		defer cancel()
		switch body, err := t.perform(m.Body); {
		case ctx.Err() != nil:
		case err != nil:
			r.send(Message{m.ID, Failed, []byte(err.Error())})
		default:
			r.send(Message{m.ID, Done, body})
		}
	}()
}

// A task is a running job, and the context that its searches get.
type task struct {
	context.Context
	cancel            func()
	runner            *Runner
	id                int
	soFar             func() any // if set, gives the partial result
	enough            bool       // the job would rather end than start another slice
	turn              sync.Mutex // natively, a count calls Err from several threads
	resumed, reported time.Time
}

// Err is where a search looks up from its work, and so where a slice ends.
func (t *task) Err() error {
	t.turn.Lock()
	defer t.turn.Unlock()
	if time.Since(t.resumed) < sliceLength {
		return t.Context.Err()
	}
	if t.enough {
		return context.DeadlineExceeded
	}
	if time.Since(t.reported) > reportEvery {
		if t.reported = time.Now(); t.soFar != nil {
			t.runner.send(Message{t.id, Partial, Encode(t.soFar())})
		} else {
			t.runner.send(Message{ID: t.id})
		}
	}
	t.runner.yield()
	t.resumed = time.Now()
	return t.Context.Err()
}

// A memo holds one value, for one task at a time.
type memo[T any] struct {
	sync.Mutex
	key   string
	value T
}

// get returns the value for a key, made anew if the key changed. The caller holds the lock.
func (m *memo[T]) get(key any, build func() (T, error)) (T, error) {
	if encoded := string(Encode(key)); encoded != m.key {
		m.key, m.value = "", *new(T) // let the old one go first
		value, err := build()
		if err != nil {
			return value, err
		}
		m.key, m.value = encoded, value
	}
	return m.value, nil
}
