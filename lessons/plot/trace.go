package plot

import (
	"math"
	"slices"

	"marginalia/wasm/wire"
)

// Climb charts a bound's values, step by step, under the exact value that it cannot pass.
// The last gap is labelled. It uses the common labels "elbo" and "kl".
func Climb(elbo []float64, exact float64, steps Axis, exactName wire.HTML, say wire.Say) *Chart {
	depth := max(exact-slices.Min(elbo), 1e-3)
	c := New(steps, Linear(exact-1.08*depth, exact+0.04*depth, ""))
	c.Margins[0], c.Margins[1] = 1.3, 2.2
	points := Series(elbo)
	last := points[len(points)-1]
	c.Under(Gap.Opacity(0.14), exact, points)
	c.Level(Exact, exact)
	c.Note(Exact, Point{steps.Max, exact}, AboveLeft, exactName)
	c.Line(Approx, points...)
	c.Covers(Approx, points, 6)
	c.Rule(Gap, last, Point{last[0], exact})
	c.Note(Gap, Point{last[0], min((last[1]+exact)/2, exact-0.09*depth)}, Right, say("kl"))
	if len(elbo) > 1 {
		c.Hint(Approx, Point{(points[0][0] + points[1][0]) / 2, (points[0][1] + points[1][1]) / 2}, BelowRight, say("elbo"))
	} else {
		c.Hint(Approx, last, AboveRight, say("elbo"))
	}
	return c
}

// Trace charts a score that rises to a level that is not known ahead. The axes start at the
// value of step from, cover at least the given steps and rise, and grow in rare jumps.
func Trace(p Pen, values []float64, from, steps int, rise float64, unit wire.HTML) *Chart {
	low := slices.Min(values[from:])
	rise *= math.Pow(1.5, max(0, math.Ceil(math.Log((slices.Max(values)-low)/rise)/math.Log(1.5))))
	c := New(Steps(len(values)-1, steps, unit), Around(low, low+rise, ""))
	c.Track(p, Series(values)...)
	return c
}
