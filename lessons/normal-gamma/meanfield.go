package normalgamma

import (
	"math"
	"slices"

	"marginalia/engine/meanfield"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

const halfSteps = 100

var meanField = figure.Figure{
	Spec: wire.Spec{
		ID: "normal-gamma", Steps: halfSteps, Rates: []float64{1, 2, 10},
		Params: slices.Concat(modelParams[:4], []wire.Param{
			wire.Number("start_mu", 0.8, -4, 4, 0.05).Typed(-farthest, farthest),
			wire.Scale("start_tau", 1.6, 0.01, 100).Typed(1e-9, 1e9),
		}, modelParams[4:]),
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		model := modelOf(in.Params)
		return &meanFieldRun{model, []meanfield.Q{model.Guess(in.Number("start_mu"), in.Number("start_tau"))}}, nil
	},
}

type meanFieldRun struct {
	model meanfield.Model
	path  []meanfield.Q
}

// Step is one half-update: q(μ) on odd steps, and q(τ) on even ones.
func (r *meanFieldRun) Step() {
	update := r.model.UpdateTau
	if len(r.path)%2 == 1 {
		update = r.model.UpdateMu
	}
	r.path = append(r.path, update(r.path[len(r.path)-1]))
}

func (r *meanFieldRun) Frame(view *figure.View) wire.Frame {
	say, q, exact := view.Say, r.path[view.Step], r.model.Posterior()
	var elbo []float64
	for _, earlier := range r.path {
		elbo = append(elbo, r.model.ELBO(earlier))
	}
	evidence := r.model.LogEvidence()
	kl := evidence - elbo[view.Step]
	widthMu := q.MarginalMu().Sigma / exact.SpreadMu()
	widthTau := q.MarginalTau().StdDev() / exact.MarginalTau().StdDev()
	steps := plot.Linear(0, 8*math.Ceil(float64(max(view.Step, 1))/8), say("unit"))
	equation, narration := r.update(view.Step, elbo, say)

	return wire.Frame{
		Layout: `"plane climb" 1fr "plane numbers" auto "data update" auto / 11fr 9fr`,
		Panels: []wire.Panel{
			r.plane(say).Panel("plane", say("plane-title"), 28, 23),
			dataPanel(view.List("data"), say, 28),
			{Area: "update", Equation: equation},
			plot.Climb(elbo, evidence, steps, say("evidence", wire.Fixed(evidence, 3)), say).Panel("climb", say("climb-title"), 23, 14),
			{Area: "numbers", Readouts: []wire.Readout{
				{Label: say("elbo"), Value: wire.Fixed(elbo[view.Step], 3), Hint: say("higher"), Role: plot.Approx.Role},
				{Label: say("kl"), Value: wire.Fixed(kl, 3), Hint: say("lower"), Role: plot.Gap.Role},
				{Label: say("q-width-mu"), Value: wire.Percent(widthMu, 0), Hint: say("q-of-exact"), Role: plot.Approx.Role},
				{Label: say("width-tau"), Value: wire.Percent(widthTau, 0), Hint: say("q-of-exact"), Role: plot.Approx.Role},
			}},
		},
		Narration: narration,
		Values: map[string]any{
			"m": q.M, "p": q.P, "a": q.A, "b": q.B, "meanTau": q.MeanTau(), "elbo": elbo[view.Step], "trace": elbo,
			"logEvidence": evidence, "kl": kl, "widthMu": widthMu, "widthTau": widthTau,
			"exactMu": exact.Mu, "exactMeanTau": exact.A / exact.B,
		},
	}
}

func (r *meanFieldRun) plane(say wire.Say) *plot.Chart {
	p, last := newPlane(r.model, say), len(r.path)-1
	var centres []plot.Point
	for i, q := range r.path {
		centres = append(centres, plot.Point{q.M, q.MeanTau()})
		if i < min(last, 4) {
			p.Guide(plot.Approx.Faint(), p.contour(q, rings[0])...)
		}
	}
	p.approximation(r.path[last])
	centres = p.held(centres)
	p.Line(plot.Approx.Thin().Dashed(), centres...)
	p.Dots(plot.Approx, 7, centres[last])
	p.Handle(centres[0], say("start-handle"), wire.Target{Key: "start_mu"}, wire.Target{Key: "start_tau"})
	return p.Chart
}

// update is the equation and the story of the half-step just taken.
func (r *meanFieldRun) update(step int, elbo []float64, say wire.Say) ([]wire.HTML, wire.HTML) {
	q, prior := r.path[step], r.model.Prior
	if step == 0 {
		return []wire.HTML{say("start-symbols"), say("q-mu-result", q.M, q.P), say("q-tau-result", q.A, q.B)}, say("start")
	}
	gain := elbo[step] - elbo[step-1]
	equation := []wire.HTML{say("q-tau-symbols"), say("q-tau-numbers", wire.Given(prior.B), r.model.Residual(q), q.B), say("q-tau-result", q.A, q.B)}
	narration := say("tau-step", q.MeanTau(), gain)
	if step%2 == 1 {
		equation = []wire.HTML{say("q-mu-symbols"), say("q-mu-numbers", wire.Given(prior.Kappa), int(r.model.N), q.MeanTau(), q.P), say("q-mu-result", q.M, q.P)}
		narration = say("mu-step", q.MeanTau(), gain)
	}
	if step > 2 && elbo[step]-elbo[step-2] < 5e-5 {
		narration = say("settled")
	}
	return equation, narration
}
