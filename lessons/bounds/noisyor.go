package bounds

import (
	"math"
	"slices"

	"marginalia/engine/bound"
	"marginalia/engine/meanfield"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

var noisyOr = figure.Figure{
	Spec: wire.Spec{
		ID: "noisy-or", Steps: 40, Rates: []float64{1, 3, 10},
		Params: []wire.Param{
			wire.List("findings", []float64{1, 0, 1, 1, 0}, 0, 1, 1).WithoutControl(),
			wire.Scale("strength", 1, 0.1, 3),
			wire.Scale("start", 1, 0.1, 3),
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		r := &noisyOrRun{net: clinic(in.List("findings"), in.Number("strength"))}
		r.joint = r.net.LogJoint()
		r.path = [][]float64{slices.Repeat([]float64{in.Number("start")}, len(findings))}
		for i, on := range r.net.On {
			if on {
				r.bounded = append(r.bounded, i)
			}
		}
		q := slices.Repeat(meanfield.Bits{0.5}, len(causes))
		for step := range 50 * len(q) {
			q = r.joint.Update(q, step%len(q))
		}
		r.elbo = r.joint.ELBO(q.Product())
		return r, nil
	},
}

type noisyOrRun struct {
	net     bound.Network
	joint   meanfield.Table
	elbo    float64     // of mean field, run to the end
	bounded []int       // the findings that are on
	path    [][]float64 // λ after each step
	current int         // the finding that was tuned last
}

// Step tunes the λ of the next finding that is on.
func (r *noisyOrRun) Step() {
	lambda := r.path[len(r.path)-1]
	if len(r.bounded) > 0 {
		r.current = (len(r.path) - 1) % len(r.bounded)
		lambda = r.net.Tune(lambda, r.bounded[r.current])
	}
	r.path = append(r.path, lambda)
}

func (r *noisyOrRun) Frame(view *figure.View) wire.Frame {
	say, lambda, exact := view.Say, r.path[view.Step], r.joint.LogEvidence()
	var trace []float64
	for _, earlier := range r.path {
		trace = append(trace, r.net.Upper(earlier))
	}
	upper, mass := trace[view.Step], r.net.Mass(lambda)
	equation, narration := r.update(trace, say)
	return wire.Frame{
		Layout: `"network factor" 1fr "network update" auto "axis numbers" 7.4em / 11fr 9fr`,
		Panels: []wire.Panel{
			r.diagram(lambda, say).Panel("network", say("network-title"), 28, 21),
			r.axis(trace, say).Panel("axis", say("axis-title"), 28, 6.2),
			r.factor(lambda, say),
			{Area: "update", Equation: equation},
			{Area: "numbers", Readouts: []wire.Readout{
				{Label: say("gap"), Value: wire.Fixed(upper-exact, 3), Hint: say("lower"), Role: plot.Gap.Role},
				{Label: say("mass"), Value: wire.Short(mass), Hint: say("mass-hint"), Role: plot.Approx.Role},
			}},
		},
		Narration: narration,
		Values: map[string]any{
			"upper": upper, "trace": trace, "logEvidence": exact, "elbo": r.elbo, "gap": upper - exact, "mass": mass,
			"lambda": lambda, "beliefs": r.net.Beliefs(lambda), "posterior": []float64(r.joint.Marginals(len(causes))),
		},
	}
}

// update is the equation and the story of the step just taken.
func (r *noisyOrRun) update(trace []float64, say wire.Say) ([]wire.HTML, wire.HTML) {
	step := len(trace) - 1
	lambda, upper := r.path[step], wire.Fixed(trace[step], 3)
	if len(r.bounded) == 0 {
		return []wire.HTML{say("off-symbols"), say("off-numbers"), say("upper-result", upper)}, say("all-off")
	}
	if step == 0 {
		return []wire.HTML{say("start-symbols"), say("start-numbers", wire.Given(lambda[0])), say("upper-result", upper)}, say("begin")
	}
	i := r.bounded[r.current]
	equation := []wire.HTML{say("tune-symbols"), say("tune-numbers", r.net.Input(i, r.net.Beliefs(lambda))), say("tune-result", lambda[i], upper)}
	if round := len(r.bounded); step > round && trace[step-round]-trace[step] < 5e-4 {
		return equation, say("settled")
	}
	return equation, say("tuned", say(findings[i]), max(trace[step-1]-trace[step], 0))
}

// axis puts the two bounds and the exact value on one line.
func (r *noisyOrRun) axis(trace []float64, say wire.Say) *plot.Chart {
	const rail = 0.18
	upper, exact := trace[len(trace)-1], r.joint.LogEvidence()
	pad := max((trace[0]-r.elbo)/3, 0.5)
	c := plot.New(plot.Around(r.elbo-1.5*pad, trace[0]+1.1*pad, ""), plot.Bare(0, 1))
	c.Margins[0] = 1.3
	c.Rect(plot.Gap.Wash(), plot.Point{r.elbo, 0}, plot.Point{upper, 2 * rail})
	for _, earlier := range trace[:min(len(trace)-1, 10)] {
		c.Rule(plot.Approx.Faint(), plot.Point{earlier, 0}, plot.Point{earlier, 2 * rail})
	}
	c.Upright(plot.Exact, exact)
	c.Note(plot.Exact, plot.Point{exact, 1}, plot.Above, say("evidence", wire.Fixed(exact, 3)))
	c.Dots(plot.Approx, 11, plot.Point{r.elbo, rail}, plot.Point{upper, rail})
	c.Note(plot.Approx, plot.Point{r.elbo, 2 * rail}, plot.AboveLeft, say("lower-mark", wire.Fixed(r.elbo, 3)))
	c.Note(plot.Approx, plot.Point{upper, 2 * rail}, plot.AboveRight, say("upper-mark", wire.Fixed(upper, 3)))
	return c
}

// factor shows the current finding's line, and the inputs x_i that it has to serve: one for each H.
func (r *noisyOrRun) factor(lambda []float64, say wire.Say) wire.Panel {
	const top = 1.5
	widest := 0.0
	for i := range findings {
		widest = max(widest, r.net.Input(i, slices.Repeat([]float64{1}, len(causes))))
	}
	reach := math.Exp2(max(math.Ceil(2*math.Log2(1.05*widest)), 2) / 2) // It grows in jumps, so that a stronger link is seen to move the dots.
	c := plot.New(plot.Linear(0, reach, say("input")), plot.Linear(-3.5, top, "").Every(2))
	curve := plot.Curve(wire.Range{Min: 0.02, Max: c.X.Max}, bound.LogOn.F)
	c.Area(plot.Exact, c.Y.Min, curve)
	if len(r.bounded) == 0 {
		return c.Panel("factor", say("factor-none"), 23, 15)
	}
	i := r.bounded[r.current]
	line := func(x float64) plot.Point { return plot.Point{x, bound.LogOn.Upper(lambda[i], x)} }
	c.Line(plot.Approx, line(0), line(c.X.Max))
	c.Dots(plot.Approx, 8, line(bound.LogOn.Touch(lambda[i])))
	posterior := r.joint.Posterior()
	for s, h := range r.net.States() {
		x := r.net.Input(i, h)
		c.Rule(plot.Gap.Width(1.6), plot.Point{x, bound.LogOn.F(x)}, plot.Point{x, min(line(x)[1], top)})
		c.Cover(plot.Exact.Opacity(0.8), plot.Point{x, bound.LogOn.F(x)}, 4+18*math.Sqrt(posterior[s]))
	}
	c.Note(plot.Exact, plot.Point{0.54 * reach, -3.15}, plot.Centre, say("dots"))
	return c.Panel("factor", say("factor-title", say(findings[i])), 23, 15)
}
