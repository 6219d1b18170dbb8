package niw

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/kernel"
	"marginalia/engine/matrix"
	"marginalia/engine/sample"
)

// A Gaussian is a mean, and a lower triangular W whose WᵀW is the precision Λ = Σ⁻¹.
type Gaussian struct {
	Mu []float64
	W  matrix.Matrix
}

// Draw draws Λ ~ Wishart(ν, Ψ⁻¹), and then μ ~ N(Mu, Σ/κ). It takes W = AL⁻¹, where A is
// Bartlett's triangle: each row is normal draws, and then the root of a Gamma draw.
func (p *Posterior) Draw(random *sample.Stream) Gaussian {
	dim := len(p.Mu)
	g := Gaussian{make([]float64, dim), matrix.New(dim, dim)}
	for i, row := range g.W {
		for j := range i {
			row[j] = sample.StandardNormal(random)
		}
		// With ν barely above P − 1, the Gamma draw can underflow.
		row[i] = math.Sqrt(max(sample.Gamma((p.Nu-float64(dim-1-i))/2, 0.5, random), kernel.Floor))
		matrix.Backward(p.L[:i+1], row)
		g.Mu[i] = sample.StandardNormal(random) / math.Sqrt(p.Kappa)
	}
	matrix.Forward(g.W, g.Mu)
	floats.Add(g.Mu, p.Mu)
	return g
}

// Precision is Λ.
func (g Gaussian) Precision() matrix.Matrix {
	lambda := matrix.New(len(g.W), len(g.W))
	for _, w := range g.W {
		for i, row := range lambda {
			kernel.AddScaled(row, w[i], w)
		}
	}
	return lambda
}

// LogDensities sets dst_v = ln |W| − ½ |W(x_v − μ)|², which is ln N(x_v) up to a constant.
// The points come as a row for each coordinate, so that every loop is a long one.
func (g Gaussian) LogDensities(dst []float64, coordinates matrix.Matrix) {
	y, logRoot := make([]float64, len(dst)), 0.0
	clear(dst)
	for i, w := range g.W {
		centre := kernel.Dot(w, g.Mu)
		for v := range y {
			y[v] = -centre
		}
		for j := range i + 1 {
			kernel.AddScaled(y, w[j], coordinates[j])
		}
		kernel.AddProducts(dst, y, y)
		logRoot += math.Log(w[i])
	}
	for v, r2 := range dst {
		dst[v] = logRoot - r2/2
	}
}
