package elbo

import (
	"math"

	"marginalia/engine/meanfield"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

var meanField = figure.Figure{
	Spec: wire.Spec{
		ID: "mean-field-2d", Steps: 120, Rates: []float64{1, 3, 15},
		Params: []wire.Param{
			wire.Choice("direction", "qp", "pq"),
			wire.Scale("noise", 0.25, 0.02, 10),
			wire.Number("entropy", 1, 0.01, 1, 0.01).When("direction", "qp"),
			wire.List("start", []float64{0.2, -0.6}, span.Min, span.Max, 0.05).WithoutControl(),
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		start := in.List("start")
		return &meanFieldRun{
			model:   meanfield.SumModel{Noise: in.Number("noise"), E: 1.8},
			reverse: in.Choice("direction") == "pq", weight: in.Number("entropy"),
			path: []meanfield.Factors{{{Mean: start[0], Var: 0.1}, {Mean: start[1], Var: 0.1}}},
		}, nil
	},
}

// span is the range of either unknown that is drawn.
var span = wire.Range{Min: -1.9, Max: 3.1}

type meanFieldRun struct {
	model   meanfield.SumModel
	reverse bool    // minimise KL(P‖Q), which takes the exact answer
	weight  float64 // of the entropy
	path    []meanfield.Factors
}

// Step updates q₁ on odd steps, and q₂ on even ones.
func (r *meanFieldRun) Step() {
	last := len(r.path) - 1
	q := r.model.UpdateWeighted(r.path[last], last%2, r.weight)
	if r.reverse {
		q[last%2] = r.model.Marginal()
	}
	r.path = append(r.path, q)
}

func (r *meanFieldRun) Frame(view *figure.View) wire.Frame {
	say, q, exact, evidence := view.Say, r.path[view.Step], r.model.Marginal(), r.model.LogEvidence()
	var trace []float64
	for _, earlier := range r.path {
		trace = append(trace, r.model.ELBO(earlier))
	}
	width := math.Sqrt(q[0].Var / exact.Var)
	equation, narration := r.update(trace, say)
	return wire.Frame{
		Layout: `"plane climb" 1fr "plane widths" 1fr "update numbers" auto / 11fr 9fr`,
		Panels: []wire.Panel{
			r.plane(say).Panel("plane", say("plane-title"), 28, 23),
			{Area: "update", Equation: equation},
			r.climb(trace, say).Panel("climb", say("climb-title"), 23, 10),
			r.widths(width, say).Panel("widths", say("widths-title"), 23, 11),
			{Area: "numbers", Readouts: []wire.Readout{
				{Label: say("qp"), Value: wire.Fixed(r.model.KL(q), 3), Hint: say("lower"), Role: plot.Gap.Role},
				{Label: say("pq"), Value: wire.Fixed(r.model.ReverseKL(q), 3), Hint: say("lower")},
			}},
		},
		Narration: narration,
		Values: map[string]any{
			"means": []float64{q[0].Mean, q[1].Mean}, "variances": []float64{q[0].Var, q[1].Var}, "width": width,
			"elbo": trace[view.Step], "trace": trace, "logEvidence": evidence, "kl": r.model.KL(q), "reverseKL": r.model.ReverseKL(q),
			"exactMean": exact.Mean, "correlation": r.model.Correlation(),
		},
	}
}

// update is the equation and the story of the step just taken.
func (r *meanFieldRun) update(trace []float64, say wire.Say) ([]wire.HTML, wire.HTML) {
	step := len(trace) - 1
	q, i, noise := r.path[step], (step+1)%2, wire.Given(r.model.Noise)
	result := func(i int) wire.HTML { return say("factor", i+1, q[i].Mean, q[i].Var) }
	if step == 0 {
		return []wire.HTML{say("start-symbols"), result(0), result(1)}, say("begin")
	}
	if r.reverse {
		return []wire.HTML{say("marginal-symbols", i+1), say("marginal-numbers", wire.Given(r.model.E), noise), result(i)}, say("covering", i+1)
	}
	other := q[1-i].Mean
	equation := []wire.HTML{say("mean-symbols", i+1, 2-i), say("mean-numbers", wire.Given(r.model.E), wire.Operand(wire.Short(other)), noise), result(i)}
	switch {
	case r.weight < 1:
		return equation, say("starved", wire.Percent(r.weight, 0))
	case step > 2 && trace[step]-trace[step-2] < 5e-4:
		return equation, say("settled", wire.Percent(math.Sqrt(q[i].Var/r.model.Marginal().Var), 0))
	}
	return equation, say("moved", i+1, 2-i, trace[step]-trace[step-1])
}

// plane draws Q on the posterior, with the marginals of both along the bottom and the left.
func (r *meanFieldRun) plane(say wire.Say) *plot.Chart {
	c := plot.New(plot.Linear(span.Min, span.Max, say("h1")), plot.Linear(span.Min, span.Max, say("h2")))
	exact, last := r.model.Marginal(), len(r.path)-1
	ring := func(q meanfield.Factors, sds float64) []plot.Point {
		return plot.RoundContour(q.LogShape, plot.Point{q[0].Mean, q[1].Mean}, plot.Point{math.Sqrt(q[0].Var), math.Sqrt(q[1].Var)}, sds*sds/2)
	}
	for _, sds := range []float64{1, 2} {
		c.Fill(plot.Exact.Opacity(0.22), plot.Contour(r.model.LogShape, plot.Point{exact.Mean, exact.Mean}, plot.Point{1, 1}, sds*sds/2)...)
		c.Guide(plot.Approx.Width(float32(3.6-sds)), ring(r.path[last], sds)...)
	}
	var centres []plot.Point
	for step, q := range r.path {
		centres = append(centres, plot.Point{q[0].Mean, q[1].Mean})
		if step < min(last, 5) {
			c.Guide(plot.Approx.Faint(), ring(q, 1)...)
		}
	}
	c.Line(plot.Approx.Thin().Dashed(), centres...)
	c.Dots(plot.Approx, 7, centres[last])
	c.HandlePoint(centres[0], say("start-handle"), "start")

	// A spike is cut short, so that it does not run through the posterior.
	edge := func(f meanfield.Factor) []plot.Point {
		reach := 4 * math.Sqrt(f.Var)
		return plot.Curve(wire.Range{Min: f.Mean - reach, Max: f.Mean + reach}, func(h float64) float64 { return span.Min + min(0.5*f.Prob(h), 0.9) })
	}
	c.Fill(plot.Exact.Opacity(0.3), edge(exact)...)
	c.Fill(plot.Exact.Opacity(0.3), plot.Transposed(edge(exact))...)
	c.Guide(plot.Approx.Width(2), edge(r.path[last][0])...)
	c.Guide(plot.Approx.Width(2), plot.Transposed(edge(r.path[last][1]))...)
	return c
}

// climb charts the ELBO under the evidence.
func (r *meanFieldRun) climb(trace []float64, say wire.Say) *plot.Chart {
	steps := plot.Linear(0, 12*math.Ceil(float64(max(len(trace)-1, 1))/12), say("unit"))
	evidence := r.model.LogEvidence()
	c := plot.Climb(trace, evidence, steps, say("evidence", wire.Fixed(evidence, 3)), say)
	c.Margins[3] = 2.9
	return c
}

// widths charts both divergences for a Q that has the right means, against its width.
func (r *meanFieldRun) widths(width float64, say wire.Say) *plot.Chart {
	exact := r.model.Marginal()
	centred := func(percent float64) meanfield.Factors {
		f := meanfield.Factor{Mean: exact.Mean, Var: exact.Var * percent * percent / 1e4}
		return meanfield.Factors{f, f}
	}
	c := plot.New(plot.Linear(0, 160, say("width-axis")).Every(50), plot.Linear(0, 4, "").Every(2))
	c.Margins[1], c.Margins[3] = 4, 2.9
	over := wire.Range{Min: 2, Max: c.X.Max}
	qp := plot.Curve(over, func(w float64) float64 { return r.model.KL(centred(w)) })
	pq := plot.Curve(over, func(w float64) float64 { return r.model.ReverseKL(centred(w)) })
	c.Line(plot.Gap, qp...)
	c.Line(plot.Ink.Width(1.8).Dashed(), pq...)
	end := pq[len(pq)-1]
	c.Note(plot.Ink, end, plot.Right, say("pq"))
	c.Note(plot.Gap, plot.Point{end[0], min(max(qp[len(qp)-1][1], end[1]+1), c.Y.Max)}, plot.Right, say("qp"))
	c.Upright(plot.Approx.Width(2), 100*width)
	c.Note(plot.Approx, plot.Point{100 * width, c.Y.Max}, plot.BelowRight, wire.Percent(width, 0))
	return c
}
