// Package mcmc holds Gibbs samplers for two unknowns, and measures of how well a chain mixes.
package mcmc

import "marginalia/engine/sample"

// A Point is (x, y). Axis 0 is x and axis 1 is y.
type Point = [2]float64

// A Target is a distribution over the plane.
type Target interface {
	// LogShape is the log density, up to a constant.
	LogShape(x, y float64) float64
	// Slice is the conditional law along one axis, with the other coordinate held.
	Slice(axis int, held float64) sample.Law
}

// Gibbs is a chain that redraws x and y in turn.
type Gibbs struct {
	Target Target
	At     Point
	Axis   int // the coordinate that moves next
}

// A Move records how one coordinate got its new value.
type Move struct {
	Axis  int
	Slice sample.Law
	U     float64 // the uniform number sent through the slice's inverse CDF
}

// Step redraws one coordinate, given the other. Its old value plays no part.
func (g *Gibbs) Step(random *sample.Stream) Move {
	axis, other := g.Axis, 1-g.Axis
	slice := g.Target.Slice(axis, g.At[other])
	u := random.Uniform()
	g.At[axis] = slice.Quantile(u)
	g.Axis = other
	return Move{axis, slice, u}
}
