package state

import (
	"nqueens/app/internal/model/check"
	"nqueens/solver"
)

// SetUnique switches between all solutions and the unique ones.
//
// Deprecated: Use SetFilter.
func (s Session) SetUnique(unique bool) { s.SetFilter(unique, solver.NoTurn) }

// Attach checks one file.
//
// Deprecated: Use AttachAll.
func (s Session) Attach(name string, content []byte) {
	s.AttachAll([]Upload{{Name: name, Size: float64(len(content)), Content: content, Read: true}})
}

// Admit reports whether a file is within the limit, before it is read, and complains if not.
//
// Deprecated: Use [Admitted]; AttachAll then says why a file was not read.
func (s Session) Admit(name string, size float64) bool {
	file := Upload{Name: name, Size: size}
	admitted := Admitted([]Upload{file})[0]
	if !admitted {
		s.page.Complain(check.WhyUnread(file, admitted))
	}
	return admitted
}
