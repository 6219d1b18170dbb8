package mcmc

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/sample"
	"marginalia/engine/special"
)

// A Bell is two standard normal unknowns with correlation −1 < Rho < 1.
type Bell struct{ Rho float64 }

// LogShape is −(x² − 2ρxy + y²) / (2(1 − ρ²)).
func (b Bell) LogShape(x, y float64) float64 {
	return -(x*x - 2*b.Rho*x*y + y*y) / (2 * (1 - b.Rho*b.Rho))
}

// Width is the spread of every slice, √(1 − ρ²).
func (b Bell) Width() float64 { return math.Sqrt(1 - b.Rho*b.Rho) }

// Slice is N(ρ·held, 1 − ρ²), along either axis.
func (b Bell) Slice(_ int, held float64) sample.Law { return sample.Normal(b.Rho*held, b.Width()) }

// Autocorrelation is that of x in a Gibbs chain, lag sweeps apart: ρ^(2·lag).
func (b Bell) Autocorrelation(lag int) float64 { return math.Pow(b.Rho*b.Rho, float64(lag)) }

// Efficiency is the effective sample size per sweep of a long chain: (1 − ρ²)/(1 + ρ²).
func (b Bell) Efficiency() float64 { return (1 - b.Rho*b.Rho) / (1 + b.Rho*b.Rho) }

// A Ring is a ridge round the origin. Its slices belong to no named family.
type Ring struct{ Radius, Width float64 }

// LogShape is −(√(x² + y²) − Radius)² / (2·Width²).
func (r Ring) LogShape(x, y float64) float64 {
	off := (math.Hypot(x, y) - r.Radius) / r.Width
	return -off * off / 2
}

// Slice is worked out on a grid.
func (r Ring) Slice(axis int, held float64) sample.Law {
	return gridSlice(r, axis, held, r.Radius+6*r.Width)
}

// Islands are two equal, round normal humps, at (Centre, Centre) and at (−Centre, −Centre).
type Islands struct{ Centre, Width float64 }

// LogShape is the log of the sum of the two humps.
func (s Islands) LogShape(x, y float64) float64 {
	hump := func(c float64) float64 { return -((x-c)*(x-c) + (y-c)*(y-c)) / (2 * s.Width * s.Width) }
	return floats.LogSumExp([]float64{hump(s.Centre), hump(-s.Centre)})
}

// Slice is a mixture of the two humps, each weighted by its height at the held value.
func (s Islands) Slice(_ int, held float64) sample.Law {
	return &sample.Mixture{
		Weight: 1 / (1 + math.Exp(-2*s.Centre*held/(s.Width*s.Width))),
		First:  sample.Normal(s.Centre, s.Width),
		Second: sample.Normal(-s.Centre, s.Width),
	}
}

// gridSlice evaluates the target along a line from −reach to reach, and joins the heights.
// It needs no formula for the conditional, and no normalising constant.
func gridSlice(t Target, axis int, held, reach float64) sample.Law {
	logs, at := make([]float64, 161), Point{held, held}
	for i := range logs {
		at[axis] = reach * (2*float64(i)/float64(len(logs)-1) - 1)
		logs[i] = t.LogShape(at[0], at[1])
	}
	return sample.NewPolyline(-reach, reach, special.Softmax(logs))
}
