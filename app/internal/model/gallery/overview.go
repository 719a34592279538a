package gallery

import (
	"nqueens/app/internal/model/core"
	"nqueens/app/job"
	"nqueens/solver"
)

// An overview is what sweeps have found out about a list that is not counted.
type overview struct {
	due        bool // the first boards have come, so it can't delay them
	milestones core.Answer[[]solver.Board]
	estimate   core.Answer[solver.Estimate]
}

func (o *overview) sweptInVain() bool { return o.milestones.Done && len(o.milestones.Result) == 0 }

func (g *State) wantOverview() {
	p, o := g.session.Problem(), &g.overview
	if o.due = o.due || g.status() == Ready; !o.due || p.N > solver.MaxComplete || g.CountsByItself() {
		return
	}
	if _, exact := g.exactLength(); !exact && p.Ordered() {
		g.milestones()
	}
	if _, source := g.statedLength(); source == "" && !o.estimate.Done {
		o.estimate = core.AskTeam(g.session, job.Estimate{Problem: p})
	}
}

func (g *State) milestones() []solver.Board {
	if !g.overview.milestones.Done {
		g.overview.milestones = core.AskTeam(g.session, job.Milestones{Problem: g.session.Problem(), Stretches: sliderSteps})
	}
	return g.overview.milestones.Result
}
