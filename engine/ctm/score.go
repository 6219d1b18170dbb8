package ctm

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/sample"
)

// A Score is all that bears on one score x = x_dk, when the document's other scores and its
// tokens' topics are held still. With y = x − c, its conditional is proportional to
//
//	exp(h₀x − Λ_kk x²/2) · e^(ny)/(1 + e^y)^N
type Score struct {
	Count, Length int     // n = n_dk and N = N_d
	Rest          float64 // c = ln Σ_(j≠k) exp x_dj
	Precision     float64 // Λ_kk
	Pull          float64 // h₀ = Λ_kk μ_k − Σ_(j≠k) Λ_kj (x_dj − μ_j)
}

// Omega is the law of ω given x: PG(N, x − c).
func (s *Score) Omega(x float64) sample.PolyaGamma {
	return sample.PolyaGamma{B: s.Length, C: x - s.Rest}
}

// Given is the normal law of x given ω.
func (s *Score) Given(omega float64) (mean, sd float64) {
	excess := float64(s.Count) - float64(s.Length)/2
	h := s.Pull + excess + omega*s.Rest
	precision := s.Precision + omega
	return h / precision, 1 / math.Sqrt(precision)
}

// Redraw moves x by way of a fresh ω.
func (s *Score) Redraw(
	x float64, random *sample.Stream,
) float64 {
	omega := s.Omega(x).Draw(random)
	mean, sd := s.Given(omega)
	return mean + sd*sample.StandardNormal(random)
}

// LogLikelihood is ln[e^(ny)/(1 + e^y)^N].
func (s *Score) LogLikelihood(x float64) float64 {
	y := x - s.Rest
	return float64(s.Count)*y - float64(s.Length)*(max(y, 0)+math.Log1p(math.Exp(-math.Abs(y))))
}

// Exact is the conditional's density at evenly spaced points, which must cover nearly all of it.
// It normalises by summing, and knows nothing of ω.
func (s *Score) Exact(xs []float64) (density []float64, mean, sd float64) {
	for _, x := range xs {
		density = append(density, s.Pull*x-s.Precision*x*x/2+s.LogLikelihood(x))
	}
	total := floats.LogSumExp(density)
	for i, x := range xs {
		p := math.Exp(density[i] - total)
		density[i], mean, sd = p/(xs[1]-xs[0]), mean+p*x, sd+p*x*x
	}
	return density, mean, math.Sqrt(sd - mean*mean)
}
