package sample

import (
	"math"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/distuv"
)

// A Law is a continuous distribution: its density, its CDF F, and the inverse F⁻¹.
// gonum's distributions are Laws.
type Law interface {
	Prob(x float64) float64
	CDF(x float64) float64
	Quantile(u float64) float64
}

// Normal is the law N(mean, sd²).
func Normal(mean, sd float64) Law { return &normal{distuv.Normal{Mu: mean, Sigma: sd}} }

type normal struct{ distuv.Normal }

// Quantile is F⁻¹(u) = μ + σ Φ⁻¹(u). gonum's own takes two more calls, which are slow in wasm.
func (n *normal) Quantile(u float64) float64 { return n.Mu + n.Sigma*mathext.NormalQuantile(u) }

// Exponential is the law with F(x) = 1 − exp(−rate·x).
func Exponential(rate float64) Law { return distuv.Exponential{Rate: rate} }

// Cauchy is the bell whose tails are so heavy that it has no mean.
type Cauchy struct{}

// Prob is f(x) = 1/(π(1 + x²)).
func (Cauchy) Prob(x float64) float64 { return 1 / (math.Pi * (1 + x*x)) }

// CDF is F(x) = ½ + arctan(x)/π.
func (Cauchy) CDF(x float64) float64 { return 0.5 + math.Atan(x)/math.Pi }

// Quantile is F⁻¹(u) = tan(π(u − ½)).
func (Cauchy) Quantile(u float64) float64 { return math.Tan(math.Pi * (u - 0.5)) }

// Transform draws x from the law, and also returns the uniform number that it came from.
func Transform(law Law, random *Stream) (u, x float64) {
	u = random.Uniform()
	x = law.Quantile(u) // x = F⁻¹(u)
	return u, x
}
