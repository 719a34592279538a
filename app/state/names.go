package state

import (
	"nqueens/app/internal/model/check"
	"nqueens/app/internal/model/core"
	"nqueens/app/internal/model/export"
	"nqueens/app/internal/model/gallery"
	"nqueens/app/internal/model/learn"
	"nqueens/app/internal/model/place"
	"nqueens/app/internal/model/play"
)

// What a session's methods take and return. The packages that they come from describe them.
type (
	// A View is one of the page's screens.
	View = core.View
	// Progress is how far a count has come.
	Progress = core.Progress

	// Gallery is one page of the list.
	Gallery = gallery.Gallery
	// A Tile is one place on a page.
	Tile = gallery.Tile
	// A Status says why a page lacks boards.
	Status = gallery.Status
	// A Slider spans the whole list.
	Slider = gallery.Slider
	// Total is what there is to say about the number of solutions.
	Total = gallery.Total
	// A Source says where a total comes from.
	Source = gallery.Source
	// A Viewport is the part of a huge board that is in view.
	Viewport = gallery.Viewport

	// Play is a puzzle, and how far the player has come.
	Play = play.Play
	// A HintStage is how much of the next hint is shown.
	HintStage = play.HintStage

	// Place is the editable board, and what is known about completing it.
	Place = place.Place
	// An Outcome is how the search for a completion stands.
	Outcome = place.Outcome

	// Learn is a search at one moment.
	Learn = learn.Learn

	// Check is the text being checked, and the report on it.
	Check = check.Check
	// An Upload is a file that the user gave.
	Upload = check.Upload

	// Export is the export dialog.
	Export = export.Export
	// A Scope says which boards are exported.
	Scope = export.Scope
)

// The views, by their name in a link.
const (
	GalleryView = gallery.View
	BoardView   = gallery.BoardView
	PlayView    = play.View
	PlaceView   = place.View
	LearnView   = learn.View
	CheckView   = check.View
)

// PageSize is fixed, so that links are stable.
const PageSize = gallery.PageSize

// The statuses of a page.
const (
	Ready      = gallery.Ready
	Searching  = gallery.Searching
	Stopped    = gallery.Stopped
	NeedsIndex = gallery.NeedsIndex
	Indexing   = gallery.Indexing
	Empty      = gallery.Empty
)

// The sources of a total.
const (
	Computed  = gallery.Computed
	Published = gallery.Published
)

// The stages of a hint.
const (
	NoHint     = play.NoHint
	Pointing   = play.Pointing
	Explaining = play.Explaining
)

// The outcomes of the search for a completion.
const (
	Undecided   = place.Undecided
	Solved      = place.Solved
	Impossible  = place.Impossible
	Interrupted = place.Interrupted
	TooHard     = place.TooHard
)

// The scopes of an export.
const (
	OneBoard  = export.OneBoard
	OnePage   = export.OnePage
	WholeList = export.WholeList
)

// PNG is the one format that only the page can make.
const PNG = export.PNG

// WholeBoard returns the viewport that shows everything.
func WholeBoard(n int) Viewport { return gallery.WholeBoard(n) }

// Speeds are the speeds of play, in events a second.
func Speeds() []int { return learn.Speeds() }

// Admitted returns, for each of some files, whether it is small enough to be worth reading.
func Admitted(uploads []Upload) []bool { return check.Admitted(uploads) }
