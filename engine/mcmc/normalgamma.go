package mcmc

import (
	"math"

	"marginalia/engine/meanfield"
	"marginalia/engine/sample"
)

// NormalGamma is a Gibbs chain for the mean μ and the precision τ of normal data. Each
// conditional is a mean-field update, with the other unknown's value in place of its average.
type NormalGamma struct {
	meanfield.Model
	Mu, Tau float64
}

// MuGivenTau gives the conditional μ | τ, x ~ N(m, 1/p).
func (g *NormalGamma) MuGivenTau() (m, p float64) {
	kappa := g.Prior.Kappa + g.N
	m = (g.Prior.Kappa*g.Prior.Mu + g.N*g.Mean) / kappa
	return m, kappa * g.Tau // τ, not ⟨τ⟩
}

// TauGivenMu gives the conditional τ | μ, x ~ Gamma(a, b).
func (g *NormalGamma) TauGivenMu() (a, b float64) {
	a = g.Prior.A + (g.N+1)/2
	return a, g.Prior.B + g.Squares(g.Mu)/2 // r(μ), not R
}

// DrawMu redraws μ from its conditional.
func (g *NormalGamma) DrawMu(random *sample.Stream) {
	m, p := g.MuGivenTau()
	_, g.Mu = sample.Transform(sample.Normal(m, 1/math.Sqrt(p)), random)
}

// DrawTau redraws τ from its conditional.
func (g *NormalGamma) DrawTau(random *sample.Stream) {
	a, b := g.TauGivenMu()
	g.Tau = sample.Gamma(a, b, random)
}
