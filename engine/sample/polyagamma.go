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

// Draw draws ω exactly.
func (p PolyaGamma) Draw(random *Stream) float64 {
	var omega [1]float64
	new(PolyaGammas).Draw(omega[:], []PolyaGamma{p}, random)
	return omega[0]
}
