// Package conjugate holds the simplest conjugate pair: a Beta prior and the tosses of a coin.
package conjugate

import (
	"math"

	"marginalia/engine/special"
)

// Beta is a belief about a coin's chance of heads, θ:
//
//	P(θ) = θ^(A−1) (1 − θ)^(B−1) / B(A, B)
type Beta struct{ A, B float64 }

// LogNormaliser is ln B(A, B) = ln Γ(A) + ln Γ(B) − ln Γ(A + B).
func (p Beta) LogNormaliser() float64 { return special.LogBeta([]float64{p.A, p.B}) }

// Prob is the density at 0 < θ < 1.
func (p Beta) Prob(theta float64) float64 {
	return math.Exp((p.A-1)*math.Log(theta) + (p.B-1)*math.Log1p(-theta) - p.LogNormaliser())
}

// Tosses counts what a coin has done.
type Tosses struct{ Heads, Tails float64 }

// Likelihood is the probability, given θ, of one sequence with these counts.
func (n Tosses) Likelihood(theta float64) float64 {
	return math.Pow(theta, n.Heads) * math.Pow(1-theta, n.Tails)
}

// After is the posterior. Multiplying by the likelihood only adds to the exponents.
func (p Beta) After(n Tosses) Beta {
	return Beta{p.A + n.Heads, p.B + n.Tails}
}

// LogEvidence is the log probability of one sequence with these counts, with θ integrated out:
// the posterior's normaliser over the prior's.
func (p Beta) LogEvidence(n Tosses) float64 {
	return p.After(n).LogNormaliser() - p.LogNormaliser()
}

// NextHeads is the probability that the next toss is heads, with θ integrated out.
func (p Beta) NextHeads() float64 { return p.A / (p.A + p.B) }
