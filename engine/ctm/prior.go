// Package ctm fits the correlated topic model by Pólya-Gamma Gibbs sampling and by variational EM.
//
// It is LDA with another prior on a document's mix: draw scores x_d ~ N(μ, Σ), and set
// θ_d = softmax(x_d). Adding a constant to x_d changes nothing, so the data fix only contrasts.
package ctm

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/kernel"
	"marginalia/engine/matrix"
	"marginalia/engine/niw"
	"marginalia/engine/sample"
)

// A Matrix is a list of rows.
type Matrix = matrix.Matrix

// A Prior is the law N(μ, Σ) of a document's scores. It is never changed once made.
type Prior struct {
	Mu     []float64
	Lambda Matrix  // the precision, Λ = Σ⁻¹
	root   Matrix  // its Cholesky factor
	peak   float64 // the log density at μ: ½ ln|Λ| − (K/2) ln 2π
}

var errCovariance = errors.New("ctm: Σ must be positive definite, with a row and a column for each entry of μ")

// NewPrior makes N(μ, Σ). It reads only the lower triangle of Σ.
func NewPrior(mu []float64, sigma Matrix) (Prior, error) {
	if len(mu) == 0 || len(sigma) != len(mu) || slices.ContainsFunc(sigma, func(row []float64) bool { return len(row) != len(mu) }) {
		return Prior{}, errCovariance
	}
	l := matrix.Clone(sigma)
	if !matrix.Cholesky(l) {
		return Prior{}, errCovariance
	}
	return withPrecision(slices.Clone(mu), matrix.Inverse(l))
}

func withPrecision(mu []float64, lambda Matrix) (Prior, error) {
	p := Prior{Mu: mu, Lambda: lambda, root: matrix.Clone(lambda)}
	if !matrix.Cholesky(p.root) {
		return Prior{}, errCovariance
	}
	for k, row := range p.root {
		p.peak += math.Log(row[k] / math.Sqrt(2*math.Pi))
	}
	return p, nil
}

// fitPrior is the normal law nearest to documents whose scores have means m_d and variances s_d:
//
//	μ = mean of m_d,   Σ = mean of [diag(s_d) + (m_d − μ)(m_d − μ)ᵀ]
func fitPrior(m, s Matrix) (Prior, error) {
	topics, share := len(m[0]), 1/float64(len(m))
	mu, sigma, offset := make([]float64, topics), matrix.New(topics, topics), make([]float64, topics)
	for _, row := range m {
		kernel.AddScaled(mu, share, row)
	}
	for d, row := range m {
		for k, x := range floats.SubTo(offset, row, mu) {
			kernel.AddScaled(sigma[k][:k+1], share*x, offset)
			sigma[k][k] += share * s[d][k]
		}
	}
	return NewPrior(mu, sigma)
}

// Sigma is the covariance.
func (p Prior) Sigma() Matrix { return matrix.Inverse(p.root) }

// Draw draws scores: μ + L⁻ᵀε, where Λ = LLᵀ and ε is standard normal.
func (p Prior) Draw(random *sample.Stream) []float64 {
	x := make([]float64, len(p.Mu))
	for k := range x {
		x[k] = sample.StandardNormal(random)
	}
	matrix.Backward(p.root, x)
	floats.Add(x, p.Mu)
	return x
}

// logDensity is ln N(x | μ, Σ). It leaves x − μ in offset.
func (p Prior) logDensity(x, offset []float64) float64 {
	sum := p.peak
	for k, row := range p.Lambda {
		offset[k] = x[k] - p.Mu[k]
		sum -= offset[k] * (row[k]*offset[k]/2 + kernel.Dot(row[:k], offset))
	}
	return sum
}

// logDensityOfAll is Σ_d ln N(x_d | μ, Σ). It needs only their scatter S about μ, through tr(ΛS).
func (p Prior) logDensityOfAll(xs Matrix) float64 {
	scatter, sum := matrix.Scalar(len(p.Mu), 0), float64(len(xs))*p.peak
	niw.AddScatter(scatter, 1, xs, p.Mu)
	for k, row := range p.Lambda {
		sum -= kernel.Dot(row, scatter[k]) / 2
	}
	return sum
}

// LogMixDensity is the log density of θ = softmax(x), on the same footing as a Dirichlet's.
// Every x = ln θ + t·1 gives this θ, so it integrates over t, in which N(x | μ, Σ) is a bell.
// Changing variables from contrasts to θ then divides by Π_k θ_k.
func (p Prior) LogMixDensity(logTheta []float64) float64 {
	offset := make([]float64, len(logTheta))
	atZero := p.logDensity(logTheta, offset)
	var slope, bend float64
	for _, row := range p.Lambda {
		slope, bend = slope+kernel.Dot(row, offset), bend+floats.Sum(row)
	}
	return atZero + slope*slope/(2*bend) + math.Log(2*math.Pi/bend)/2 - floats.Sum(logTheta)
}

// Correlations gives the correlations of the contrasts x_k − mean(x), whose covariance is CΣC
// with C = I − 11ᵀ/K. If Σ is a multiple of I they are −1/(K−1), not 0. K must be at least 2.
func Correlations(sigma Matrix) Matrix {
	n, means := float64(len(sigma)), make([]float64, len(sigma))
	for k, row := range sigma {
		means[k] = floats.Sum(row) / n
	}
	grand := floats.Sum(means) / n
	centred := func(j, k int) float64 { return sigma[j][k] - means[j] - means[k] + grand }
	r := matrix.New(len(sigma), len(sigma))
	for j := range r {
		for k := range r {
			r[j][k] = centred(j, k) / math.Sqrt(centred(j, j)*centred(k, k))
		}
	}
	return r
}
