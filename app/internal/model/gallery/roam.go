package gallery

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"sort"

	"nqueens/app/internal/model/core"
	"nqueens/app/job"
	"nqueens/internal/text"
	"nqueens/solver"
)

// sliderSteps is how finely the slider cuts a long list.
const sliderSteps = 1000

// A Slider spans the whole list.
type Slider struct {
	Steps, At int  // no steps where there is no slider
	Known     bool // At says where the selected board is
}

// slid is the user's last move of the slider.
type slid struct {
	at, steps int
	moves     int // the thumb stays there for as long as the gallery's are the same
}

// Slide goes to a step of the slider. The rest of a drag makes no new entry in the history.
func (g *State) Slide(at int, continued bool) {
	steps := g.slider().Steps
	if steps == 0 {
		return
	}
	g.session.Act(!continued || g.session.OwesEntry(), func() { g.aim, g.slid = aimSlider, slid{at: max(0, min(at, steps)), steps: steps} })
}

// exactLength returns the list's length if any number in it can be reached without a long count.
func (g *State) exactLength() (uint64, bool) {
	length, known := g.length()
	_, indexed := g.session.Counts.Tally(g.session.Problem(), solver.Prefixes)
	return length, known && (indexed || length <= job.Near || g.CountsByItself() && core.Effort(g.session.Problem()) <= core.QuickIndex)
}

// CountsByItself reports whether the list is counted without a go-ahead.
func (g *State) CountsByItself() bool {
	return core.Effort(g.session.Problem()) <= core.AutoCount && g.session.Counts.Allowed(g.session.Problem())
}

// roam turns Random or the slider into a place: exactly where the list can be
// indexed, and elsewhere by a sweep.
func (g *State) roam() (changed bool) {
	length, exact := g.exactLength()
	switch {
	case g.aim == aimSlider && g.slid.at == 0:
		g.aimAtNumber(1)
	case exact && g.aim == aimRandom:
		g.aimAtNumber(1 + rand.Uint64N(max(1, length)))
	case exact:
		g.aimAtNumber(1 + scale(max(1, length)-1, uint64(g.slid.at), uint64(g.slid.steps)))
	case g.CountsByItself() && (g.aim == aimRandom || core.Effort(g.session.Problem()) <= core.QuickIndex):
		g.needsIndex = true
	case g.aim == aimRandom:
		g.draw()
	case g.slid.at == g.slid.steps:
		g.aimAtLast()
	default:
		g.goToMilestone()
	}
	return !g.roaming()
}

func (g *State) draw() {
	if a := core.Ask(g.session, job.Draw{Problem: g.session.Problem(), Seed: g.seed}); a.Done {
		if g.aim = aimNone; len(a.Result.Boards) > 0 {
			g.aimAt(Keys{From: a.Result.Boards[0]})
			g.session.Mention(func(w *text.Catalogue) string { return w.Gallery.NotUniform })
		}
	}
}

func (g *State) goToMilestone() {
	switch milestones := g.milestones(); {
	case len(milestones) > 0:
		g.aimAt(Keys{From: milestones[max(1, g.slid.at*sliderSteps/g.slid.steps)-1]})
	case !g.overview.sweptInVain():
	case g.CountsByItself():
		g.needsIndex = true
	default:
		g.aim = aimNone
	}
}

func (g *State) slider() Slider {
	p, milestones := g.session.Problem(), g.overview.milestones
	s := Slider{Steps: sliderSteps}
	length, exact := g.exactLength()
	switch {
	case !p.Ordered() || exact && length < 2:
		return Slider{}
	case exact:
		s.Steps = int(min(length-1, sliderSteps))
	case len(milestones.Result) == 0 && (milestones.Done || p.Constrained()) && !g.CountsByItself():
		return Slider{}
	}
	if g.slid.steps == s.Steps && (g.aim == aimSlider || g.slid.moves == g.moves) {
		s.At, s.Known = g.slid.at, true
	} else {
		s.At, s.Known = g.stepOfSelection(s.Steps)
	}
	return s
}

func (g *State) stepOfSelection(steps int) (at int, known bool) {
	_, to := g.page()
	b, milestones := g.run.at(g.selected), g.overview.milestones.Result
	switch length, source := g.statedLength(); {
	case g.run.numbered && source != "" && length > 1:
		return int(scale(uint64(steps), min(uint64(g.selected), length-1), length-1)), true
	case g.run.ended && to == g.run.end:
		return steps, true
	case b != nil && len(milestones) > 0:
		return sort.Search(len(milestones), func(i int) bool { return slices.Compare(milestones[i], b) > 0 }), true
	}
	return 0, g.run.numbered
}

// scale returns x times part over whole, rounded, without overflow.
func scale(x, part, whole uint64) uint64 {
	high, low := bits.Mul64(x, part)
	quotient, rest := bits.Div64(high, low, whole)
	return quotient + 2*rest/whole
}
