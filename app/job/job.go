// Package job defines what the page can ask of a worker, and runs it in slices.
// Each kind of job is a request type in a file of its own, with its result.
// Nothing here touches a browser API, so it all runs in native tests too.
package job

import (
	"errors"
	"reflect"
)

// A Job is a request whose result is an R.
type Job[R any] interface{ run(t *task) (R, error) }

// A Message goes between the page and a worker. To the worker, its body is an
// encoded job, or empty to cancel. To the page, it is a result or an error's text.
type Message struct {
	ID     int
	Status Status
	Body   []byte
}

// A Status says what a message to the page is.
type Status int

// The statuses. A worker with work sends something several times a second, so
// that silence means it has died.
const (
	Alive   Status = iota // nothing new
	Partial               // the result so far
	Done
	Failed
)

type request struct {
	Kind string
	Job  []byte
}

// Request encodes a job. Equal jobs give equal bytes.
func Request[R any](j Job[R]) []byte { return Encode(request{reflect.TypeOf(j).Name(), Encode(j)}) }

func (t *task) perform(body []byte) ([]byte, error) {
	r := Decode[request](body)
	switch r.Kind {
	case "List":
		return perform[List](t, r.Job)
	case "Jump":
		return perform[Jump](t, r.Job)
	case "Locate":
		return perform[Locate](t, r.Job)
	case "Piece":
		return perform[Piece](t, r.Job)
	case "Sample":
		return perform[Sample](t, r.Job)
	case "Lift":
		return perform[Lift](t, r.Job)
	case "Replay":
		return perform[Replay](t, r.Job)
	case "Check":
		return perform[Check](t, r.Job)
	case "Measure":
		return perform[Measure](t, r.Job)
	case "Export":
		return perform[Export](t, r.Job)
	}
	return nil, errors.New("unknown job " + r.Kind)
}

func perform[J Job[R], R any](t *task, body []byte) ([]byte, error) {
	result, err := Decode[J](body).run(t)
	return Encode(result), err
}
