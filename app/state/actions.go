package state

import (
	"time"

	"nqueens/app/job"
	"nqueens/solver"
	"nqueens/solver/notation"
)

// These are the methods that a Session takes from the views' states, which
// describe them. Naming them here keeps the states' other methods out of the API.

type messageActions interface {
	Alert() (message string, retry bool)
	Remark() string
	Warn(message string)
	Dismiss()
	Stop()
	Resume()
	Count()
	CancelCount()
	Language() string
	SetLanguage(code string)
}

type galleryActions interface {
	Gallery() Gallery
	Total() Total
	Moves() int
	Flip(pages int)
	Move(boards int)
	First()
	Last()
	GoTo(typed string)
	Random()
	Slide(at int, continued bool)
	Enlarge(slot int)
	SetFilter(unique bool, symmetry solver.Turn)
}

type playActions interface {
	Play() Play
	NewPuzzle()
	TodaysPuzzle()
	SetLevel(name string)
	MarkNext(square solver.Square)
	MarkQueen(square solver.Square)
	MarkCross(square solver.Square)
	Unmark(square solver.Square)
	ClearMarks()
	UndoMark()
	RedoMark()
	Hint()
}

type placeActions interface {
	Place() Place
	Pin(square solver.Square)
	Block(square solver.Square)
	Free(square solver.Square)
	Clear()
	Undo()
	Redo()
	SetHints(shown bool)
	KeepSearching()
	Retreat()
}

type learnActions interface {
	Learn() Learn
	SetSearch(name string)
	SetCode(language string)
	Reshuffle()
	Step(events int)
	Seek(step int)
	SkipToSolution()
	SkipToEnd()
	TogglePlay()
	SetSpeed(speed int)
	Tick() time.Duration
}

type checkActions interface {
	Check() Check
	Type(typed string)
	AttachAll(uploads []Upload)
	OpenFile(i int)
	Detach()
	Choose(choice notation.Choice)
	Reorient()
	ShowFindings(section job.Section, page int)
	ShowSize(n int)
	ForgetSize()
}

type exportActions interface {
	Export() Export
	OpenExport(scope Scope, format notation.Format)
	ConfirmExport()
	CloseExport()
}
