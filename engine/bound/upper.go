package bound

import (
	"math"
	"slices"
)

// Upper is U(λ) ≥ ln P(E), at a cost that is linear in the number of causes:
//
//	U(λ) = Σ_(i on) [λ_i leak_i − f*(λ_i)] − Σ_(i off) leak_i + Σ_j ln(1 − p_j + p_j e^s_j)
//
// lambda has an entry for each finding; those of findings that are off are not used.
func (n Network) Upper(lambda []float64) (u float64) {
	for i, on := range n.On {
		if on {
			u += LogOn.Upper(lambda[i], n.Leak[i])
		} else {
			u -= n.Leak[i]
		}
	}
	for j, p := range n.Prior {
		s := n.support(j, lambda)
		u += math.Log(1 - p + p*math.Exp(s))
	}
	return u
}

// support is s_j = Σ_(i on) λ_i a_ij − Σ_(i off) a_ij: what the findings say for cause j.
func (n Network) support(j int, lambda []float64) (s float64) {
	for i, on := range n.On {
		if on {
			s += lambda[i] * n.A[i][j]
		} else {
			s -= n.A[i][j]
		}
	}
	return s
}

// Beliefs are r_j = σ(ln(p_j/(1 − p_j)) + s_j), which estimate P(H_j = 1 | E) and do not bound it.
func (n Network) Beliefs(lambda []float64) []float64 {
	r := make([]float64, len(n.Prior))
	for j, p := range n.Prior {
		r[j] = logistic(logit(p) + n.support(j, lambda))
	}
	return r
}

// Tune returns a copy of lambda in which λ_i minimises U, for a finding i that is on.
// U is convex, so it bisects in ln λ_i for the zero of
//
//	∂U/∂λ_i = leak_i + Σ_j a_ij r_j − ln(1 + 1/λ_i)
func (n Network) Tune(lambda []float64, i int) []float64 {
	lambda = slices.Clone(lambda)
	slope := func(logLambda float64) float64 {
		lambda[i] = math.Exp(logLambda)
		mean := n.Input(i, n.Beliefs(lambda))
		return mean - LogOn.Touch(lambda[i])
	}
	lambda[i] = math.Exp(bisect(-50, 50, slope))
	return lambda
}

// Mass sums the bounded network over every H and over both values of every finding.
// A distribution would give 1, and each factor that has been bounded adds to that.
func (n Network) Mass(lambda []float64) (mass float64) {
	for _, h := range n.States() {
		term := math.Exp(n.logPrior(h))
		for i, on := range n.On {
			if x := n.Input(i, h); on {
				term *= math.Exp(-x) + math.Exp(LogOn.Upper(lambda[i], x))
			}
		}
		mass += term
	}
	return mass
}
