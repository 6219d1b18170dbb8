// Package special holds the Gamma function's relatives and the Dirichlet quantities built on them.
package special

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mathext"
)

// LogGamma is ln Γ(x), for x > 0.
func LogGamma(x float64) float64 {
	value, _ := math.Lgamma(x)
	return value
}

// Digamma is ψ(x) = d/dx ln Γ(x), for x > 0. It climbs by ψ(x) = ψ(x+1) − 1/x to where
// the asymptotic series is good to rounding; gonum's shorter series misses 1e-12.
func Digamma(x float64) float64 {
	var climbed float64
	for ; x < 10; x++ {
		climbed += 1 / x
	}
	r := 1 / (x * x)
	series := r * (1./12 - r*(1./120-r*(1./252-r*(1./240-r*(1./132-r*691/32760)))))
	return math.Log(x) - 0.5/x - series - climbed
}

// Trigamma is ψ′(x) = Σ_n 1/(x+n)², for x > 0.
func Trigamma(x float64) float64 { return mathext.Zeta(2, x) }

// LogBeta is the log of the Dirichlet normaliser: ln B(α) = Σ_k ln Γ(α_k) − ln Γ(Σ_k α_k).
func LogBeta(alpha []float64) float64 {
	sum := -LogGamma(floats.Sum(alpha))
	for _, a := range alpha {
		sum += LogGamma(a)
	}
	return sum
}

// MeanLog is ⟨ln θ_k⟩ = ψ(γ_k) − ψ(Σ_j γ_j), for θ ~ Dirichlet(γ).
func MeanLog(gamma []float64) []float64 {
	total := Digamma(floats.Sum(gamma))
	e := make([]float64, len(gamma))
	for k, g := range gamma {
		e[k] = Digamma(g) - total
	}
	return e
}

// MeanLogDirichlet is ⟨ln Dirichlet(θ | α)⟩ = −ln B(α) + Σ_k (α_k − 1) e_k, where e_k = ⟨ln θ_k⟩.
func MeanLogDirichlet(alpha, e []float64) float64 {
	sum := -LogBeta(alpha)
	for k, a := range alpha {
		sum += (a - 1) * e[k]
	}
	return sum
}

// XLogY is x ln y, with 0 ln 0 = 0.
func XLogY(x, y float64) float64 {
	if x == 0 {
		return 0
	}
	return x * math.Log(y)
}

// Normalised returns a copy of weights that sums to 1.
func Normalised(weights []float64) []float64 {
	return floats.ScaleTo(make([]float64, len(weights)), 1/floats.Sum(weights), weights)
}

// Softmax returns exp(x_k) / Σ_j exp(x_j), without overflow.
func Softmax(x []float64) []float64 {
	logTotal := floats.LogSumExp(x)
	p := make([]float64, len(x))
	for k := range x {
		p[k] = math.Exp(x[k] - logTotal)
	}
	return p
}
