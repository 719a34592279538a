package check

import (
	"nqueens/app/internal/model/core"
	"nqueens/solver"
)

// View is Check's name in a link.
const View core.View = "check"

// Read adds nothing: a link can't hold the text.
func (*State) Read(_ *core.Reader, link core.Link) core.Link { return link }

// Enter keeps the text, whatever the link. After a reload it takes up the one that was typed before.
func (c *State) Enter(link core.Link) {
	draft := c.session.Draft(View)
	if link.View == View && c.typed != draft {
		c.setText(draft)
	}
	if link.View != c.session.View() {
		c.touched = false
	}
}

// Write adds nothing.
func (*State) Write(link core.Link) core.Link { return link }

// Bookmark is part of [core.ViewState].
func (*State) Bookmark(link core.Link) core.Bookmark { return core.Bookmark{Link: link} }

// Resized is part of [core.ViewState].
func (*State) Resized(n int) core.Link { return core.Sized(n).In(View) }

// Resume is part of [core.ViewState].
func (*State) Resume(brought core.Link) core.Link { return brought.In(View) }

// Give opens the other tabs at the size of the text, unless that would cost the user's
// queens and blocks. A text that was only left here from an earlier visit changes nothing.
func (c *State) Give() core.Link {
	p, n := c.session.Problem(), c.OwnSize()
	if !c.touched || n == p.N || n > solver.MaxSize || p.Constrained() {
		return core.Link{View: View, Problem: p}
	}
	return c.Resized(n)
}
