package meanfield

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"marginalia/engine/special"
)

// Q is the factorised approximation q(μ) q(τ), with q(μ) = N(M, 1/P) and q(τ) = Gamma(A, B).
type Q struct{ M, P, A, B float64 }

// MeanTau is ⟨τ⟩ = a/b.
func (q Q) MeanTau() float64 { return q.A / q.B }

// LogShape is the log density at (μ, τ), up to a constant.
func (q Q) LogShape(mu, tau float64) float64 {
	return -q.P*square(mu-q.M)/2 + (q.A-1)*math.Log(tau) - q.B*tau
}

// Mode is the (μ, τ) of highest density, for A > 1.
func (q Q) Mode() (mu, tau float64) { return q.M, (q.A - 1) / q.B }

// MarginalMu is q(μ).
func (q Q) MarginalMu() distuv.Normal { return distuv.Normal{Mu: q.M, Sigma: 1 / math.Sqrt(q.P)} }

// MarginalTau is q(τ).
func (q Q) MarginalTau() distuv.Gamma { return distuv.Gamma{Alpha: q.A, Beta: q.B} }

// Guess is a starting Q with ⟨μ⟩ = mu and ⟨τ⟩ = tau, and the widths that those would imply.
func (m Model) Guess(mu, tau float64) Q {
	a := m.Prior.A + (m.N+1)/2
	return Q{M: mu, P: (m.Prior.Kappa + m.N) * tau, A: a, B: a / tau}
}

// UpdateMu sets q(μ) to the best it can be while q(τ) is held fixed.
func (m Model) UpdateMu(q Q) Q {
	kappa := m.Prior.Kappa + m.N
	q.M = (m.Prior.Kappa*m.Prior.Mu + m.N*m.Mean) / kappa
	q.P = kappa * q.MeanTau()
	return q
}

// UpdateTau sets q(τ) to the best it can be while q(μ) is held fixed.
func (m Model) UpdateTau(q Q) Q {
	q.A = m.Prior.A + (m.N+1)/2 // μ's prior adds one √τ.
	q.B = m.Prior.B + m.Residual(q)/2
	return q
}

// Squares is r(μ) = Σ (x_i − μ)² + κ0 (μ − μ0)².
func (m Model) Squares(mu float64) float64 {
	return m.S + m.N*square(m.Mean-mu) + m.Prior.Kappa*square(mu-m.Prior.Mu)
}

// Residual is R = ⟨r(μ)⟩ under q(μ).
func (m Model) Residual(q Q) float64 { return m.Squares(q.M) + (m.Prior.Kappa+m.N)/q.P }

// ELBO is ⟨ln P(x, μ, τ)⟩ − ⟨ln Q⟩. It holds for any Q, not only after an update.
func (m Model) ELBO(q Q) float64 { return m.MeanLogJoint(q) + q.Entropy() }

// MeanLogJoint is ⟨ln P(x, μ, τ)⟩, which rewards Q for lying where the joint is high.
func (m Model) MeanLogJoint(q Q) float64 {
	prior := m.Prior
	meanLogTau := special.Digamma(q.A) - math.Log(q.B)

	dataAndMu := (m.N+1)/2*(meanLogTau-log2Pi) + math.Log(prior.Kappa)/2 - q.MeanTau()*m.Residual(q)/2
	tau := prior.A*math.Log(prior.B) - special.LogGamma(prior.A) + (prior.A-1)*meanLogTau - prior.B*q.MeanTau()
	return dataAndMu + tau
}

// Entropy is −⟨ln Q⟩, which rewards Q for being spread out.
func (q Q) Entropy() float64 {
	mu := (1 + log2Pi - math.Log(q.P)) / 2
	tau := q.A - math.Log(q.B) + special.LogGamma(q.A) + (1-q.A)*special.Digamma(q.A)
	return mu + tau
}

// FixedPoint is the Q that neither update changes, in closed form.
func (m Model) FixedPoint() Q {
	exact := m.Posterior()
	return m.Guess(exact.Mu, exact.A/exact.B)
}
