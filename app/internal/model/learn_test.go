package model

import (
	"reflect"
	"testing"

	"nqueens/app/internal/model/gallery"
	"nqueens/app/internal/model/learn"
	"nqueens/app/job"
	"nqueens/solver"
)

func TestSteppingBackRestoresEachState(t *testing.T) {
	// The second stretch crosses a snapshot of the timeline.
	for _, fragment := range []string{"#n=4&view=learn", "#view=learn&step=7250"} {
		v := open(t, fragment).idle()
		var frames []job.Frame
		var links []string
		for len(frames) < 100 && v.Learn.Learn().Frame.Event.Kind != solver.Finished {
			frames, links = append(frames, v.Learn.Learn().Frame), append(links, v.link())
			v.Learn.Step(1)
			v.idle()
		}
		for i := len(frames) - 1; i >= 0; i-- {
			v.Learn.Step(-1)
			if !reflect.DeepEqual(v.idle().Learn.Learn().Frame, frames[i]) || !reflect.DeepEqual(open(t, links[i]).idle().Learn.Learn().Frame, frames[i]) {
				t.Fatalf("%s: got %+v, want %+v", links[i], v.Learn.Learn().Frame, frames[i])
			}
		}
	}
}

func TestLearnSkipsAndPlays(t *testing.T) {
	v := open(t, "#view=learn").idle()
	v.Learn.SkipToSolution()
	want(t, "link", v.idle().link(), "#view=learn&step=876")
	want(t, "solution", v.Learn.Learn().Frame.Recent[0].String(), "0 4 7 5 2 6 1 3")
	v.Learn.SetSpeed(99)
	for v.Learn.TogglePlay(); v.Learn.Tick() > 0; {
		v.idle()
	}
	want(t, "solutions", v.Learn.Learn().Frame.Nodes[8], 92)
	wantIn(t, open(t, "#n=4&view=learn&step=999").idle().alert(), "ends after 60 steps")
}

func TestLearnKeepsItsStepAndChoices(t *testing.T) {
	v := open(t, "#n=6&view=learn&search=scan&code=go&step=172&theme=dark").idle()
	v.Learn.SetSearch("sets")
	want(t, "the same steps", v.idle().link(), "#n=6&view=learn&code=go&step=172&theme=dark")
	v.Follow(v.Tab(gallery.View).String())
	want(t, "the gallery", v.idle().link(), "#n=6&theme=dark")
	want(t, "the way back", v.Tab(learn.View).String(), "#n=6&view=learn&code=go&step=172&theme=dark")
	v.SetSize("5", false)
	v.Follow(v.Tab(learn.View).String())
	want(t, "another size", v.idle().link(), "#n=5&view=learn&code=go&theme=dark")
	v.Learn.SetSearch("conflicts")
	v.Learn.Reshuffle()
	want(t, "a new start", v.idle().link(), "#n=5&view=learn&seed=2&search=conflicts&code=go&theme=dark")
	want(t, "its code", v.Learn.Learn().Code, "")
	want(t, "searches compared", len(v.Learn.Learn().Works), 6)
	wantIn(t, open(t, "#view=learn&search=magic").idle().alert(), `no "search=magic"; the link can name scan, sets, bits, forward or conflicts`)
}

func TestASizeStillBeingTypedPausesTheSearch(t *testing.T) {
	v := open(t, "#n=4&view=learn").idle()
	v.Learn.TogglePlay()
	v.SetSize("5", true)
	want(t, "playing", v.Learn.Learn().Playing, false)
	want(t, "link", v.link(), "#n=5&view=learn")
}
