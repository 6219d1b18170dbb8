package ctm

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/matrix"
	"marginalia/engine/special"
)

// DirichletCorrelation is the correlation of θ_j and θ_k under Dirichlet(α), for j ≠ k.
// It is never positive: −√(α_j α_k / ((A − α_j)(A − α_k))).
func DirichletCorrelation(alpha []float64, j, k int) float64 {
	total := floats.Sum(alpha)
	return -math.Sqrt(alpha[j] * alpha[k] / ((total - alpha[j]) * (total - alpha[k])))
}

// DirichletSigma is the covariance of a Dirichlet's own scores. θ is the softmax of the
// logarithms of independent Gamma(α_k, 1) draws, so it is diagonal, with entries ψ′(α_k).
func DirichletSigma(alpha []float64) Matrix {
	sigma := matrix.New(len(alpha), len(alpha))
	for k, a := range alpha {
		sigma[k][k] = special.Trigamma(a)
	}
	return sigma
}
