// Package niw is the Normal-inverse-Wishart distribution: the conjugate prior
// for a Gaussian in P dimensions whose mean and covariance are both unknown.
//
//	Σ ~ InvWishart(ν, Ψ)    μ | Σ ~ N(Mu, Σ/κ)
package niw

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"marginalia/engine/kernel"
	"marginalia/engine/matrix"
)

// A Prior is what is believed before any point is seen.
type Prior struct {
	Mu        []float64   // μ₀, the guess at the mean
	Kappa, Nu float64     // κ₀ > 0 and ν₀ > P − 1: how many points each guess is worth
	Psi       [][]float64 // Ψ₀, symmetric and positive definite
}

// With is the belief after the points, as a prior for any more. It is quicker than adding them one by one.
func (p Prior) With(points matrix.Matrix) Prior {
	n := float64(len(points))
	next := Prior{make([]float64, len(p.Mu)), p.Kappa + n, p.Nu + n, matrix.Clone(p.Psi)}
	kernel.AddScaled(next.Mu, p.Kappa/next.Kappa, p.Mu)
	for _, x := range points {
		kernel.AddScaled(next.Mu, 1/next.Kappa, x)
	}
	AddScatter(next.Psi, p.Kappa, matrix.Matrix{p.Mu}, next.Mu)
	AddScatter(next.Psi, 1, points, next.Mu)
	return next
}

// AddScatter adds weight · Σ_x (x − centre)(x − centre)ᵀ to a symmetric matrix.
func AddScatter(sum matrix.Matrix, weight float64, points matrix.Matrix, centre []float64) {
	// With a row of offsets for each coordinate, an entry of the scatter is one long dot product.
	const together = 128
	offsets := make([]float64, len(centre)*min(len(points), together))
	for some := range slices.Chunk(points, together) {
		n := len(some)
		for d, x := range some {
			for i, mu := range centre {
				offsets[i*n+d] = x[i] - mu
			}
		}
		for i, row := range sum {
			for j := range i + 1 {
				row[j] += weight * kernel.Dot(offsets[i*n:][:n], offsets[j*n:])
				sum[j][i] = row[j]
			}
		}
	}
}

// A Posterior is a prior updated with n points of mean x̄:
//
//	κ = κ₀ + n    ν = ν₀ + n    μ = (κ₀μ₀ + n x̄)/κ
//	Ψ = Ψ₀ + Σ(x − x̄)(x − x̄)ᵀ + (κ₀n/κ)(x̄ − μ₀)(x̄ − μ₀)ᵀ
//
// Its fields are for reading. It is not safe for concurrent use.
type Posterior struct {
	Mu        []float64
	Kappa, Nu float64
	L         [][]float64 // P × P and lower triangular, with Ψ = LLᵀ

	logPeak float64   // ln t(μ), or NaN until it is next needed
	y       []float64 // scratch
}

// New returns the posterior after no points, or says what is wrong with the prior.
func New(prior Prior) (*Posterior, error) {
	dim := len(prior.Mu)
	switch {
	case dim == 0 || slices.ContainsFunc(prior.Mu, notFinite):
		return nil, errors.New("niw: the mean must be one or more finite numbers")
	case prior.Kappa <= 0 || notFinite(prior.Kappa):
		return nil, fmt.Errorf("niw: κ is %g, and must be positive", prior.Kappa)
	case prior.Nu <= float64(dim-1) || notFinite(prior.Nu):
		return nil, fmt.Errorf("niw: ν is %g, and must exceed %d", prior.Nu, dim-1)
	case len(prior.Psi) != dim:
		return nil, fmt.Errorf("niw: Ψ has %d rows, and must have %d", len(prior.Psi), dim)
	}
	l, err := Cholesky(prior.Psi)
	if err != nil {
		return nil, err
	}
	return &Posterior{
		Mu: slices.Clone(prior.Mu), Kappa: prior.Kappa, Nu: prior.Nu, L: l,
		logPeak: math.NaN(), y: make([]float64, dim),
	}, nil
}

func notFinite(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }

// Clone returns a copy that shares nothing with p.
func (p *Posterior) Clone() *Posterior {
	c := *p
	c.Mu, c.y, c.L = slices.Clone(p.Mu), slices.Clone(p.y), matrix.Clone(p.L)
	return &c
}

// Add takes in the point x, in O(P²).
func (p *Posterior) Add(x []float64) { p.update(x, +1) }

// AddCopies takes in n copies of x, at the cost of one.
func (p *Posterior) AddCopies(x []float64, n int) { p.update(x, float64(n)) }

// Remove takes out a point that was added. It reports false if rounding has
// eaten what should remain of Ψ, as when a far outlier leaves. Then p is
// spoilt, and the caller must rebuild it from the prior and the other points.
func (p *Posterior) Remove(x []float64) bool { return p.update(x, -1) }

// update adds (s = +1) or removes (s = −1) a point:
//
//	y = (x − μ) √(κ/(κ+s))    Ψ += s yyᵀ
//	μ += s (x − μ)/(κ+s)      κ += s    ν += s
func (p *Posterior) update(x []float64, s float64) bool {
	kappa := p.Kappa + s
	shrink := math.Sqrt(p.Kappa / kappa)
	for i, mu := range p.Mu {
		p.y[i] = (x[i] - mu) * shrink
		p.Mu[i] += s * (x[i] - mu) / kappa
	}
	p.Kappa, p.Nu = kappa, p.Nu+s
	p.logPeak = math.NaN() // It is out of date.
	return rankOne(p.L, p.y, s)
}

// LogPredictive is the log density of the next point, with the mean and the
// covariance integrated out. It is a Student-t with ν − P + 1 degrees of freedom:
//
//	ln t(x) = ln t(μ) − (ν+1)/2 · ln(1 + r² κ/(κ+1))
func (p *Posterior) LogPredictive(x []float64) float64 {
	far := p.Distance2(x) * p.Kappa / (p.Kappa + 1)
	return p.LogPeak() - (p.Nu+1)/2*math.Log1p(far)
}

// Distance2 is r² = (x − μ)ᵀΨ⁻¹(x − μ). It solves Ly = x − μ from the top row
// down, and then r² = yᵀy.
func (p *Posterior) Distance2(x []float64) float64 {
	y, r2 := p.y, 0.0
	for i, row := range p.L {
		rest := x[i] - p.Mu[i] - kernel.Dot(row[:i], y)
		y[i] = rest / row[i]
		r2 += y[i] * y[i]
	}
	return r2
}

// LogPeak is the log predictive density at its centre:
//
//	ln t(μ) = lnΓ((ν+1)/2) − lnΓ((ν−P+1)/2) − (P/2) ln(π(κ+1)/κ) − Σ ln L_ii
func (p *Posterior) LogPeak() float64 {
	if math.IsNaN(p.logPeak) {
		dim := float64(len(p.Mu))
		above, _ := math.Lgamma((p.Nu + 1) / 2)
		below, _ := math.Lgamma((p.Nu - dim + 1) / 2)
		p.logPeak = above - below - dim/2*math.Log(math.Pi*(p.Kappa+1)/p.Kappa)
		for i, row := range p.L {
			p.logPeak -= math.Log(row[i])
		}
	}
	return p.logPeak
}
