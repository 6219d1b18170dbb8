package sample

import (
	"math"
	"math/rand/v2"
)

// PolyaGamma is the law PG(b, c) of Polson, Scott & Windle (2013), for a whole b ≥ 0:
//
//	ω = Σ_(j≥1) g_j/d_j,   g_j ~ Gamma(b, 1),   d_j = 2π²(j − ½)² + c²/2
//
// Only |c| matters, and PG(0, c) is always 0.
type PolyaGamma struct {
	B int
	C float64
}

// Moments gives the mean bT/(2c) and the variance b(2T − c(1 − T²))/(4c³), with T = tanh(c/2).
// Near c = 0 those cancel badly, so their Taylor series stand in.
func (p PolyaGamma) Moments() (mean, variance float64) {
	b, c := float64(p.B), math.Abs(p.C)
	if cc := c * c; c < 0.01 {
		return b * (1./4 - cc/48 + cc*cc/480), b * (1./24 - cc/120 + 17*cc*cc/13440)
	}
	t := math.Tanh(c / 2)
	return b * t / (2 * c), b * (2*t - c*(1-t*t)) / (4 * c * c * c)
}

// MaxExactPolyaGamma is the largest b that Draw handles exactly. An exact draw costs O(b).
const MaxExactPolyaGamma = 20

// Approximate reports whether Draw is approximate. Its mean and variance are exact either way.
func (p PolyaGamma) Approximate() bool { return p.B > MaxExactPolyaGamma }

// Draw draws ω: exactly, as a sum of b draws of PG(1, c), or for a large b approximately.
func (p PolyaGamma) Draw(random *Stream) (omega float64) {
	if math.IsNaN(p.C) || math.IsInf(p.C, 0) {
		return math.NaN() // No proposal would ever be accepted.
	}
	if p.Approximate() {
		return p.drawApproximate(random)
	}
	one := newUnitPolyaGamma(p.C)
	for range p.B {
		omega += one.draw(random)
	}
	return omega
}

// drawApproximate draws the first eight terms of the series. One Gamma
// draw with the right mean and variance stands for all the rest.
func (p PolyaGamma) drawApproximate(random *Stream) (omega float64) {
	b := float64(p.B)
	mean, variance := p.Moments()
	term := newGammaDrawer(b)
	for j := 0.5; j < 8; j++ {
		weight := 1 / (2*math.Pi*math.Pi*j*j + p.C*p.C/2)
		omega += weight * term.draw(random)
		mean -= b * weight
		variance -= b * weight * weight
	}
	rest := newGammaDrawer(mean * mean / variance)
	return omega + rest.draw(random)*variance/mean
}

// A gammaDrawer draws from Gamma(a, 1) for a ≥ 1 (Marsaglia & Tsang 2000). Unlike Gamma it
// sets up once for many draws, which is most of the cost of a Pólya-Gamma draw.
type gammaDrawer struct{ t, scale float64 }

func newGammaDrawer(a float64) gammaDrawer { return gammaDrawer{a - 1./3, 1 / math.Sqrt(9*a-3)} }

func (g gammaDrawer) draw(random *Stream) float64 {
	for {
		x, u := StandardNormal(random), random.Uniform()
		y, xx := 1+g.scale*x, x*x
		y *= y * y
		// The first test implies the second, and spares its logarithms.
		if y > 0 && (u < 1-0.0331*xx*xx || math.Log(u) < xx/2+g.t*(1-y+math.Log(y))) {
			return g.t * y
		}
	}
}

// StandardNormal draws from N(0, 1), much faster than by inverting its CDF.
func StandardNormal(random *Stream) float64 { return rand.New(random).NormFloat64() }
