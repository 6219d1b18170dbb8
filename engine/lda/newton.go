package lda

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/special"
)

// AlphaObjective is the part of the ELBO that depends on α. It is concave:
//
//	F(α) = D [ln Γ(A) − Σ_k ln Γ(α_k)] + Σ_k (α_k − 1) s_k
type AlphaObjective struct {
	D float64   // the number of documents
	S []float64 // s_k = Σ_d ⟨ln θ_dk⟩
}

// NewAlphaObjective collects s from each document's γ.
func NewAlphaObjective(gammas [][]float64) AlphaObjective {
	f := AlphaObjective{D: float64(len(gammas)), S: make([]float64, len(gammas[0]))}
	for _, gamma := range gammas {
		floats.Add(f.S, special.MeanLog(gamma))
	}
	return f
}

// Value is F(α).
func (f AlphaObjective) Value(alpha []float64) float64 {
	return -f.D*special.LogBeta(alpha) + floats.Dot(alpha, f.S) - floats.Sum(f.S)
}

// Gradient is g_k = D [ψ(A) − ψ(α_k)] + s_k.
func (f AlphaObjective) Gradient(alpha []float64) []float64 {
	return floats.AddScaledTo(make([]float64, len(alpha)), f.S, -f.D, special.MeanLog(alpha))
}

// Direction is the full Newton step −H⁻¹g. The Hessian is diag(h) + c·11ᵀ, so it costs O(K).
func (f AlphaObjective) Direction(alpha []float64) []float64 {
	g := f.Gradient(alpha)
	h := make([]float64, len(alpha))
	c := f.D * special.Trigamma(floats.Sum(alpha))
	above, below := 0.0, 1/c
	for k, a := range alpha {
		h[k] = -f.D * special.Trigamma(a)
		above += g[k] / h[k]
		below += 1 / h[k]
	}
	b := above / below
	for k := range g {
		g[k] = -(g[k] - b) / h[k]
	}
	return g
}

// Step goes a fraction t of the Newton step, halving t until α is positive and F has not
// fallen. If no fraction will do, it returns α itself and t = 0.
func (f AlphaObjective) Step(alpha []float64) (next []float64, t float64) {
	direction, before := f.Direction(alpha), f.Value(alpha)
	rounding := 1e-12 * (1 + math.Abs(before))
	next = make([]float64, len(alpha))
	for t = 1; t > 0x1p-60; t /= 2 {
		floats.AddScaledTo(next, alpha, t, direction)
		if floats.Min(next) > 0 && f.Value(next) >= before-rounding {
			return next, t
		}
	}
	return alpha, 0
}

// Maximise takes Newton steps until the gradient vanishes, and reports whether it did.
// With one topic F is flat, so α stays.
func (f AlphaObjective) Maximise(alpha []float64) (best []float64, converged bool) {
	for range 100 {
		if len(alpha) == 1 || floats.Norm(f.Gradient(alpha), math.Inf(1)) < 1e-10*f.D {
			return alpha, true
		}
		alpha, _ = f.Step(alpha)
	}
	return alpha, false
}
