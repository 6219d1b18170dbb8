// Package meanfield fits factorised approximations to posteriors that are also known exactly.
package meanfield

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"marginalia/engine/special"
)

var log2Pi = math.Log(2 * math.Pi)

// NormalGamma is a distribution over a mean μ and a precision τ:
//
//	τ ~ Gamma(shape A, rate B),   μ | τ ~ N(Mu, 1/(Kappa·τ))
type NormalGamma struct{ Mu, Kappa, A, B float64 }

// LogShape is the log density at (μ, τ), up to a constant.
func (g NormalGamma) LogShape(mu, tau float64) float64 {
	return (g.A-0.5)*math.Log(tau) - tau*(g.B+g.Kappa*square(mu-g.Mu)/2)
}

// Mode is the (μ, τ) of highest density, for A > ½.
func (g NormalGamma) Mode() (mu, tau float64) { return g.Mu, (g.A - 0.5) / g.B }

// MarginalMu is the Student-t law of μ with τ integrated out.
func (g NormalGamma) MarginalMu() distuv.StudentsT {
	return distuv.StudentsT{Mu: g.Mu, Sigma: math.Sqrt(g.B / (g.A * g.Kappa)), Nu: 2 * g.A}
}

// SpreadMu is the standard deviation of μ, √(B/(Kappa·(A − 1))). It is infinite for A ≤ 1.
func (g NormalGamma) SpreadMu() float64 { return math.Sqrt(g.B / (g.Kappa * max(g.A-1, 0))) }

// MarginalTau is the law of τ with μ integrated out.
func (g NormalGamma) MarginalTau() distuv.Gamma { return distuv.Gamma{Alpha: g.A, Beta: g.B} }

// A Model is a NormalGamma prior together with data x_1 … x_N ~ N(μ, 1/τ).
type Model struct {
	Prior NormalGamma
	N     float64
	Mean  float64 // x̄
	S     float64 // Σ (x_i − x̄)²
}

// NewModel summarises at least one observation. It takes two passes, because
// Σx² − Nx̄² loses every digit when the mean is large.
func NewModel(prior NormalGamma, x []float64) Model {
	m := Model{Prior: prior, N: float64(len(x)), Mean: stat.Mean(x, nil)}
	for _, xi := range x {
		m.S += square(xi - m.Mean)
	}
	return m
}

// Posterior is the exact P(μ, τ | x), which has the prior's form.
func (m Model) Posterior() NormalGamma {
	prior, kappa := m.Prior, m.Prior.Kappa+m.N
	return NormalGamma{
		Mu:    (prior.Kappa*prior.Mu + m.N*m.Mean) / kappa,
		Kappa: kappa,
		A:     prior.A + m.N/2,
		B:     prior.B + m.S/2 + prior.Kappa*m.N*square(m.Mean-prior.Mu)/(2*kappa),
	}
}

// LogEvidence is the exact ln P(x): the posterior's normaliser over the prior's.
func (m Model) LogEvidence() float64 {
	return m.Posterior().logNormaliser() - m.Prior.logNormaliser() - m.N/2*log2Pi
}

func (g NormalGamma) logNormaliser() float64 {
	return special.LogGamma(g.A) - g.A*math.Log(g.B) + (log2Pi-math.Log(g.Kappa))/2
}

func square(x float64) float64 { return x * x }
