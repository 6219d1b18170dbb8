package sample

import (
	"math"
	"math/rand/v2"
)

// A unitPolyaGamma draws exactly from PG(1, c) by rejection (Polson, Scott & Windle 2013).
// The density of X = 4ω is an alternating series. Its first term is the proposal: an inverse
// Gaussian below the joint, and an exponential above it.
type unitPolyaGamma struct {
	h, rate float64 // |c|/2, and the exponential's rate
	above   float64 // the proposal's mass above the joint
}

const joint = 0.64

func newUnitPolyaGamma(c float64) unitPolyaGamma {
	h := math.Abs(c) / 2
	pg := unitPolyaGamma{h: h, rate: math.Pi*math.Pi/8 + h*h/2}
	if h <= 30 { // Beyond this the mass above is below 1e-100.
		root, grown := math.Sqrt(2*joint), math.Exp(h)
		p := math.Pi * math.Exp(-pg.rate*joint) / (2 * pg.rate)
		q := math.Erfc((1-joint*h)/root)/grown + math.Erfc((1+joint*h)/root)*grown
		pg.above = p / (p + q)
	}
	return pg
}

func (pg unitPolyaGamma) draw(random *Stream) float64 {
	for {
		if x := pg.propose(random); underSeries(x, random.Uniform()) {
			return x / 4
		}
	}
}

func (pg unitPolyaGamma) propose(random *Stream) float64 {
	h, exponential := pg.h, rand.New(random).ExpFloat64
	if random.Uniform() < pg.above {
		return joint + exponential()/pg.rate
	}
	for h < 1/joint { // The inverse Gaussian's mean lies above the joint: draw for h = 0, and thin.
		e := exponential()
		x := joint / ((1 + joint*e) * (1 + joint*e))
		if e*e <= 2*exponential()/joint && exponential() > h*h*x/2 {
			return x
		}
	}
	for {
		normal := StandardNormal(random)
		y := normal * normal / h
		x := 1 / (h * (1 + y/2 + math.Sqrt(y+y*y/4)))
		if random.Uniform() > 1/(1+h*x) {
			x = 1 / (h * h * x)
		}
		if x <= joint {
			return x
		}
	}
}

// underSeries reports whether u ≤ Σ_(n≥0) (−1)ⁿ (2n+1) exp(−n(n+1)g), the density over the
// proposal. Partial sums fall on alternate sides of the total, so one or two settle it.
func underSeries(x, u float64) bool {
	if u < 0.994 { // g > 3.125, so even the first partial sum is above this.
		return true
	}
	g, sum := 2/x, 1.0
	if x > joint {
		g = math.Pi * math.Pi * x / 2
	}
	for n := 1.0; ; n += 2 {
		if sum -= (2*n + 1) * math.Exp(-n*(n+1)*g); u <= sum {
			return true
		}
		if sum += (2*n + 3) * math.Exp(-(n+1)*(n+2)*g); u > sum {
			return false
		}
	}
}
