package normalgamma

import (
	"slices"

	"marginalia/engine/meanfield"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

// plane lays the chain's samples, their histograms and its latest move over Q and the posterior.
func (r *gibbsRun) plane(say wire.Say) *plot.Chart {
	const mostDots = 400
	p := newPlane(r.chain.Model, say)
	p.approximation(r.chain.FixedPoint())
	plot.NewHistogram(p.mu, 30, 100).Add(r.mus...).Draw(p.Chart, plot.Sample.Opacity(0.6), func(from, to, density float64) (plot.Point, plot.Point) {
		return plot.Point{from, p.tau.Max}, plot.Point{to, p.tau.Max + p.muScale*density}
	})
	plot.NewHistogram(p.tau, 30, 100).Add(r.taus...).Draw(p.Chart, plot.Sample.Opacity(0.6), func(from, to, density float64) (plot.Point, plot.Point) {
		return plot.Point{p.mu.Max, from}, plot.Point{p.mu.Max + p.tauScale*density, to}
	})
	var dots []plot.Point
	for i := range min(len(r.mus), mostDots) {
		if r.mus[i] < p.mu.Max && r.taus[i] < p.tau.Max {
			dots = append(dots, plot.Point{r.mus[i], r.taus[i]})
		}
	}
	p.Cloud(plot.Sample.Opacity(0.6), 4.5, dots...)

	last := len(r.path) - 1
	p.conditional(r.conditionals(), r.path[last], last == 0 || last%2 == 1)
	recent := p.within(r.path[max(last-6, 0):])
	p.Line(plot.Sample.Faint(), recent...)
	if last > 0 {
		p.Trail(plot.Ink, recent[len(recent)-2:]...)
	} else {
		p.Dots(plot.Ink, 9, recent...)
	}
	return p.Chart
}

// conditionals packs the two conditionals at the chain's position as the factors of a Q.
func (r *gibbsRun) conditionals() (q meanfield.Q) {
	q.M, q.P = r.chain.MuGivenTau()
	q.A, q.B = r.chain.TauGivenMu()
	return q
}

// conditional stands the density of μ, or else of τ, on the line along which the chain moves.
func (p plane) conditional(q meanfield.Q, at plot.Point, ofMu bool) {
	curve := plot.Curve(p.mu, func(mu float64) float64 { return at[1] + p.muScale*q.MarginalMu().Prob(mu) })
	ends := []plot.Point{{p.mu.Max, at[1]}, {p.mu.Min, at[1]}}
	if !ofMu {
		positive := wire.Range{Min: max(p.tau.Min, p.tau.Max/1000), Max: p.tau.Max}
		curve = plot.Transposed(plot.Curve(positive, func(tau float64) float64 { return at[0] + p.tauScale*q.MarginalTau().Prob(tau) }))
		ends = []plot.Point{{at[0], p.tau.Max}, {at[0], p.tau.Min}}
	}
	outline := p.within(slices.Concat(curve, ends, curve[:1]))
	p.Fill(plot.Slice.Opacity(0.25), outline...)
	p.Rule(plot.Slice.Width(1.6), outline...)
}

// within copies points, and moves those that are off the plane to its edge.
func (p plane) within(points []plot.Point) (moved []plot.Point) {
	for _, point := range points {
		moved = append(moved, plot.Point{p.mu.At(p.mu.Share(point[0])), p.tau.At(p.tau.Share(point[1]))})
	}
	return moved
}
