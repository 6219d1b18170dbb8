package sample

import "math"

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
	e := math.Expm1(-c) // In wasm this is much quicker than math.Tanh.
	t := -e / (2 + e)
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
	var g [8]float64
	gammas(g[:], b, random)
	for j, term := range g {
		weight := 1 / (2*math.Pi*math.Pi*(float64(j)+0.5)*(float64(j)+0.5) + p.C*p.C/2)
		omega += weight * term
		mean -= b * weight
		variance -= b * weight * weight
	}
	gammas(g[:1], mean*mean/variance, random)
	return omega + g[0]*variance/mean
}
