package gibbs

import (
	"math"

	"marginalia/engine/conjugate"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

// inside leaves out θ = 0 and θ = 1, where a Beta density can be infinite.
var inside = wire.Range{Min: 0.002, Max: 0.998}

// peak is the greatest height of a density, away from the ends where it may have none.
func peak(p conjugate.Beta) float64 {
	const low, high = 0.02, 0.98
	if p.A > 1 && p.B > 1 {
		return p.Prob(min(max((p.A-1)/(p.A+p.B-2), low), high))
	}
	return max(p.Prob(low), p.Prob(high))
}

// factors draws one use of Bayes' rule. The belief and the product share a scale, so areas compare.
func (r *coinRun) factors(before conjugate.Beta) (belief, likelihood, product *plot.Chart) {
	theta, heights := plot.Bare(0, 1).Every(0.5), plot.Bare(0, 1.3*peak(before))
	belief, likelihood, product = plot.New(theta, heights), plot.New(theta, plot.Bare(0, 1).Every(1)), plot.New(theta, heights)
	density := plot.SmallCurve(inside, before.Prob)
	belief.Area(plot.Exact, 0, density)
	likelihood.Line(plot.Sample, plot.Point{0, r.toss.Likelihood(0)}, plot.Point{1, r.toss.Likelihood(1)})
	joint := plot.SmallCurve(inside, func(theta float64) float64 { return before.Prob(theta) * r.toss.Likelihood(theta) })
	product.Guide(plot.Exact.Faint(), density...)
	product.Area(plot.Sample, 0, joint)
	return belief, likelihood, product
}

// gutter is the left margin that keeps the bar of counts in line with the θ axis.
const gutter = 1.9

// beliefs draws the posterior, with the prior and the latest few posteriors behind it.
func (r *coinRun) beliefs(say wire.Say) *plot.Chart {
	last, top := len(r.counts)-1, 3.0
	for _, n := range r.counts {
		for 1.1*peak(r.prior.After(n)) > top {
			top *= 2
		}
	}
	c := plot.New(plot.Bare(0, 1).Every(0.2).Named(say("theta")), plot.Bare(0, top).Every(top/3))
	c.Margins[0], c.Margins[3] = 1, gutter
	for _, n := range r.counts[max(last-4, 0):last] {
		c.Guide(plot.Exact.Faint(), plot.Curve(inside, r.prior.After(n).Prob)...)
	}
	density := plot.Curve(inside, r.prior.After(r.counts[last]).Prob)
	c.Under(plot.Exact.Opacity(0.3), 0, density)
	c.Line(plot.Ink, density...)
	c.Line(plot.Muted.Width(1.6).Dashed(), plot.Curve(inside, r.prior.Prob)...)
	c.Hint(plot.Muted, plot.Point{0.15, min(r.prior.Prob(0.15), 0.8*top)}, plot.AboveLeft, say("prior"))
	c.Rule(plot.Drag.Thin(), plot.Point{r.bias, 0}, plot.Point{r.bias, top})
	side := plot.Right
	if r.bias > 0.5 {
		side = plot.Left
	}
	c.Note(plot.Drag, plot.Point{r.bias + 0.01*math.Copysign(1, 0.5-r.bias), top}, side, say("truth"))
	c.HandleX(plot.Point{r.bias, top}, say("truth-handle"), wire.Target{Key: "bias"})
	return c
}

// countBar lays the imaginary and real counts end to end. Heads meet tails at the chance of heads.
func countBar(prior conjugate.Beta, n conjugate.Tosses, say wire.Say) *plot.Chart {
	now := prior.After(n)
	c := plot.New(plot.Bare(0, now.A+now.B), plot.Bare(0, 1))
	c.Margins[0], c.Margins[2], c.Margins[3] = 0.1, 0.1, gutter
	var from float64
	for _, part := range []struct {
		name  string
		count float64
		pen   plot.Pen
	}{
		{"a", prior.A, plot.Exact.Opacity(0.3)}, {"h", n.Heads, plot.Sample.Opacity(0.45)},
		{"t", n.Tails, plot.Sample.Opacity(0.2)}, {"b", prior.B, plot.Exact.Opacity(0.14)},
	} {
		c.Rect(part.pen, plot.Point{from, 0.1}, plot.Point{from + part.count, 0.9})
		if part.count > 0.06*c.X.Max {
			c.Hint(plot.Ink, plot.Point{from + part.count/2, 0.5}, plot.Centre, say("count", part.name, wire.Given(part.count)))
		}
		from += part.count
	}
	c.Upright(plot.Ink, now.A)
	return c
}
