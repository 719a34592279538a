package gallery

// byBoard is the list in order, entered at a board or at its end. It gives way
// to numbered as soon as it finds out where it is.
type byBoard struct{ ordered }

func (b byBoard) fetch() (changed bool) {
	if b.walk() {
		return true
	}
	return b.locate()
}

func (b byBoard) address(position int64) (at address, known bool) {
	if number := uint64(max(0, position) + 1); b.run.claimed && takesLongCount(b.session.Problem(), number) {
		at.number = number
	}
	at.board = b.run.at(position)
	return at, at.board != nil
}

// locate looks for the number of one board of the run, or its distance from the end.
func (b byBoard) locate() (changed bool) {
	r := &b.run
	if r.ended || len(r.boards) == 0 {
		return false
	}
	if _, held := r.find(b.landmark); !held || b.landmark == nil {
		b.landmark = r.boards[len(r.boards)/2]
	}
	position, _ := r.find(b.landmark)
	at, needsIndex := b.session.Locate(b.session.Problem(), b.landmark)
	switch {
	case at.Number > 0:
		b.renumber(int64(at.Number) - 1 - position)
	case at.FromEnd > 0:
		r.ended, r.end = true, position+int64(at.FromEnd)
	default:
		b.needsIndex = needsIndex
		return false
	}
	return true
}
