package sample

import "gonum.org/v1/gonum/stat/distuv"

// A Law is a continuous distribution: its density, its CDF F, and the inverse F⁻¹.
// gonum's distributions are Laws.
type Law interface {
	Prob(x float64) float64
	CDF(x float64) float64
	Quantile(u float64) float64
}

// Normal is the law N(mean, sd²).
func Normal(mean, sd float64) Law { return distuv.Normal{Mu: mean, Sigma: sd} }

// Exponential is the law with F(x) = 1 − exp(−rate·x).
func Exponential(rate float64) Law { return distuv.Exponential{Rate: rate} }

// Transform draws x from the law, and also returns the uniform number that it came from.
func Transform(law Law, random *Stream) (u, x float64) {
	u = random.Uniform()
	x = law.Quantile(u) // x = F⁻¹(u)
	return u, x
}
