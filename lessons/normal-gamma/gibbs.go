package normalgamma

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"marginalia/engine/mcmc"
	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

var gibbs = figure.Figure{
	Spec: wire.Spec{
		ID: "normal-gamma-gibbs", Steps: 20_000, Rates: []float64{2, 10, 100, 2000}, Jumps: []int{100, 2000}, Seeded: true,
		Params: append(quietPrior(), modelParams[4]),
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		// Starting at Q's centre makes a burn-in needless.
		model := modelOf(in.Params)
		q := model.FixedPoint()
		chain := mcmc.NormalGamma{Model: model, Mu: q.M, Tau: q.MeanTau()}
		return &gibbsRun{chain: chain, random: in.Random("sampler"), path: []plot.Point{{chain.Mu, chain.Tau}}}, nil
	},
}

type gibbsRun struct {
	chain     mcmc.NormalGamma
	random    *sample.Stream
	path      []plot.Point // after each move
	mus, taus []float64    // after each sweep
}

// Step redraws μ on odd steps and τ on even ones.
func (r *gibbsRun) Step() {
	if len(r.path)%2 == 1 {
		r.chain.DrawMu(r.random)
	} else {
		r.chain.DrawTau(r.random)
		r.mus, r.taus = append(r.mus, r.chain.Mu), append(r.taus, r.chain.Tau)
	}
	r.path = append(r.path, plot.Point{r.chain.Mu, r.chain.Tau})
}

func (r *gibbsRun) Frame(view *figure.View) wire.Frame {
	say, g := view.Say, &r.chain
	q, exact := g.FixedPoint(), g.Posterior()
	widthQ, width, shownWidth := q.MarginalMu().Sigma/exact.SpreadMu(), 0.0, wire.HTML("–")
	if len(r.mus) > 1 {
		width = r.width(len(r.mus))
		shownWidth = wire.Percent(width, 0)
	}

	m, p := g.MuGivenTau()
	a, b := g.TauGivenMu()
	kappa0, b0 := wire.Given(g.Prior.Kappa), wire.Given(g.Prior.B)
	draw := []wire.HTML{say("draw-mu"), say("q-mu-numbers", kappa0, int(g.N), g.Tau, p), say("drew-mu", m, p, g.Mu)}
	update := []wire.HTML{say("q-mu-symbols"), say("q-mu-numbers", kappa0, int(g.N), q.MeanTau(), q.P), say("q-mu-result", q.M, q.P)}
	narration := say("mu-step", g.Tau, g.Mu, 1/math.Sqrt(p))
	if view.Step == 0 {
		draw[2], narration = say("will-draw-mu", m, p), say("start")
	} else if view.Step%2 == 0 {
		draw = []wire.HTML{say("draw-tau"), say("q-tau-numbers", b0, g.Squares(g.Mu), b), say("drew-tau", a, b, g.Tau)}
		update = []wire.HTML{say("q-tau-symbols"), say("q-tau-numbers", b0, g.Residual(q), q.B), say("q-tau-result", q.A, q.B)}
		narration = say("tau-step", g.Mu, g.Tau, len(r.mus))
	}
	return wire.Frame{
		Layout: `"plane widths" 1fr "plane numbers" auto "draw update" auto / 11fr 9fr`,
		Panels: []wire.Panel{
			r.plane(say).Panel("plane", say("plane-title"), 28, 23),
			{Area: "draw", Title: say("draw-title"), Equation: draw},
			{Area: "update", Title: say("update-title"), Equation: update},
			r.widths(widthQ, say).Panel("widths", say("widths-title"), 23, 16),
			{Area: "numbers", Readouts: []wire.Readout{
				{Label: say("width-samples"), Value: shownWidth, Hint: say("q-of-exact"), Role: plot.Sample.Role},
				{Label: say("q-width-mu"), Value: wire.Percent(widthQ, 0), Hint: say("q-of-exact"), Role: plot.Approx.Role},
			}},
		},
		Narration: narration,
		Values: map[string]any{
			"mu": g.Mu, "tau": g.Tau, "p": p, "a": a, "b": b, "sweeps": len(r.mus), "width": width, "widthQ": widthQ, "startTau": r.path[0][1],
		},
	}
}

// width is the spread of the first n draws of μ, as a share of the exact one.
func (r *gibbsRun) width(n int) float64 {
	return stat.StdDev(r.mus[:n], nil) / r.chain.Posterior().SpreadMu()
}

func (r *gibbsRun) widths(widthQ float64, say wire.Say) *plot.Chart {
	const decades = 4
	c := plot.New(plot.Decades(0, decades, say("sweeps")), plot.Bare(0, 150).Every(50))
	c.Margins[1] = 1.6
	c.Level(plot.Exact, 100)
	c.Note(plot.Exact, plot.Point{decades, 102}, plot.AboveLeft, say("exact"))
	c.Level(plot.Approx, 100*widthQ)
	c.Note(plot.Approx, plot.Point{decades, 100 * widthQ}, plot.BelowLeft, say("mean-field"))
	var points []plot.Point
	for n := len(r.mus); n > 1; n = n * 7 / 8 {
		points = append([]plot.Point{{math.Log10(float64(n)), 100 * r.width(n)}}, points...)
	}
	if len(points) > 0 {
		c.Line(plot.Sample, points...)
		c.Dots(plot.Sample, 8, points[len(points)-1])
	}
	return c
}
