package normalgamma

import (
	"math"
	"slices"

	"marginalia/engine/meanfield"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

const farthest = 1e7

// modelParams declares the prior and the data.
var modelParams = []wire.Param{
	wire.Number("mu0", 0, -4, 4, 0.1).Typed(-farthest, farthest),
	wire.Scale("kappa0", 0.5, 0.01, 100).Typed(1e-6, 1e6),
	wire.Scale("a0", 1, 0.01, 100).Typed(1e-6, 1e6),
	wire.Scale("b0", 1, 0.01, 100).Typed(1e-6, 1e6),
	wire.List("data", []float64{0.2, 1.1, 1.6, 2.7}, -farthest, farthest, 0.01).Length(1, 300),
}

// quietPrior declares the prior without controls, for figures that are about something else.
// A link can still set it.
func quietPrior() (params []wire.Param) {
	for _, p := range modelParams[:4] {
		params = append(params, p.WithoutControl())
	}
	return params
}

func modelOf(p figure.Params) meanfield.Model {
	prior := meanfield.NormalGamma{Mu: p.Number("mu0"), Kappa: p.Number("kappa0"), A: p.Number("a0"), B: p.Number("b0")}
	return meanfield.NewModel(prior, p.List("data"))
}

// dataPanel shows the observations as points to drag, add and remove.
func dataPanel(x []float64, say wire.Say, width float64) wire.Panel {
	const mostHandles = 30
	low, high := slices.Min(x), slices.Max(x)
	axis := plot.Linear(-4, 6, "").Every(2)
	if low < axis.Min || high > axis.Max {
		pad := max((high-low)/8, 0.5)
		axis = plot.Around(low-pad, high+pad, "")
	}
	c := plot.New(axis, plot.Bare(0, 1))
	c.AddTo, c.Margins[0] = "data", 0
	var points []plot.Point
	for i, xi := range x {
		points = append(points, plot.Point{xi, 0.15 + 0.75*float64(i%2)}) // Two rows keep close rings apart for a finger.
		if len(x) <= mostHandles {
			c.HandleX(points[i], say("data-handle", i+1), wire.Target{Key: "data", Index: i})
		}
	}
	c.Dots(plot.Ink.Opacity(0.5), 7, points...)
	return c.Panel("data", say("data-title"), width, 4.4)
}

// A plane is the (μ, τ) chart of the exact posterior, with a marginal along the top and the right.
type plane struct {
	*plot.Chart
	mu, tau           wire.Range
	muScale, tauScale float64 // the heights of unit density in the two marginals
}

// margin is the room for each marginal, as a share of the plane.
const margin = 0.24

// rings are the drops in log density at which contours are drawn: 1, 2 and 3 standard
// deviations, for a normal distribution.
var rings = []float64{0.5, 2, 4.5}

func newPlane(m meanfield.Model, say wire.Say) plane {
	exact, best := m.Posterior(), m.FixedPoint()
	mu, tau := exact.MarginalMu(), exact.MarginalTau()
	x := plot.Around(mu.Mu-4.2*mu.Sigma, mu.Mu+4.2*mu.Sigma, say("mu-axis"))
	y := plot.Around(max(0, tau.Mean()-4*tau.StdDev()), tau.Mean()+3.6*tau.StdDev(), say("tau-axis"))
	p := plane{mu: x.Range, tau: y.Range}
	_, bestTau := best.Mode()
	p.muScale = 0.8 * margin * (y.Max - y.Min) / best.MarginalMu().Prob(best.M)
	p.tauScale = 0.7 * margin * (x.Max - x.Min) / best.MarginalTau().Prob(max(bestTau, best.MeanTau()/4))
	x.Max += margin * (x.Max - x.Min)
	y.Max += margin * (y.Max - y.Min)
	p.Chart = plot.New(x, y)

	var peak plot.Point
	peak[0], peak[1] = exact.Mode()
	for _, drop := range rings {
		p.Fill(plot.Exact.Opacity(0.17), p.held(plot.Contour(exact.LogShape, peak, plot.Point{mu.Sigma, tau.StdDev()}, drop))...)
	}
	top, right := p.marginals(mu.Prob, tau.Prob)
	p.Under(plot.Exact.Opacity(0.3), p.tau.Max, top)
	p.Fill(plot.Exact.Opacity(0.3), append(right, plot.Point{p.mu.Max, p.tau.Max}, plot.Point{p.mu.Max, p.tau.Min})...)
	p.Rule(plot.Muted.Thin().Opacity(0.5), plot.Point{p.mu.Min, p.tau.Max}, plot.Point{p.mu.Max, p.tau.Max}, plot.Point{p.mu.Max, p.tau.Min})
	return p
}

// held keeps points out of the marginals' room.
func (p plane) held(points []plot.Point) []plot.Point {
	for i, point := range points {
		points[i] = plot.Point{min(point[0], p.mu.Max), min(point[1], p.tau.Max)}
	}
	return points
}

// marginals places two densities along the top and the right of the plane.
func (p plane) marginals(mu, tau func(float64) float64) (top, right []plot.Point) {
	top = plot.Curve(p.mu, func(x float64) float64 { return p.tau.Max + p.muScale*mu(x) })
	positive := wire.Range{Min: max(p.tau.Min, p.tau.Max/1000), Max: p.tau.Max}
	right = plot.Curve(positive, func(y float64) float64 { return p.mu.Max + p.tauScale*tau(y) })
	return top, plot.Transposed(right)
}

func (p plane) contour(q meanfield.Q, drop float64) []plot.Point {
	var peak plot.Point
	peak[0], peak[1] = q.Mode()
	return p.held(plot.RoundContour(q.LogShape, peak, plot.Point{1 / math.Sqrt(q.P), q.MarginalTau().StdDev()}, drop))
}

// approximation draws Q's contours and marginals.
func (p plane) approximation(q meanfield.Q) {
	for i, drop := range rings {
		p.Guide(plot.Approx.Width(2.6-0.55*float32(i)), p.contour(q, drop)...)
	}
	top, right := p.marginals(q.MarginalMu().Prob, q.MarginalTau().Prob)
	p.Guide(plot.Approx.Width(2), top...)
	p.Guide(plot.Approx.Width(2), right...)
}
