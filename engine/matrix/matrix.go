// Package matrix is the little linear algebra that Gaussian models need. Its loops are the
// kernel's, since gonum's are scalar in wasm, and its matrices are plain lists of rows.
package matrix

import (
	"math"

	"marginalia/engine/kernel"
)

// A Matrix is a list of rows.
type Matrix = [][]float64

// New returns zeros, in one block of memory.
func New(rows, columns int) Matrix {
	m, cells := make(Matrix, rows), make([]float64, rows*columns)
	for i := range m {
		m[i] = cells[i*columns:][:columns:columns]
	}
	return m
}

// Clone returns a copy that shares nothing with m, which must have a row.
func Clone(m Matrix) Matrix {
	c := New(len(m), len(m[0]))
	for i, row := range m {
		copy(c[i], row)
	}
	return c
}

// Scalar is the n × n identity, times scale.
func Scalar(n int, scale float64) Matrix {
	m := New(n, n)
	for i, row := range m {
		row[i] = scale
	}
	return m
}

// Cholesky overwrites the lower triangle of a symmetric A with L, where A = LLᵀ.
// It reports whether A is positive definite.
func Cholesky(a Matrix) bool {
	for i, row := range a {
		Forward(a[:i], row)
		row[i] = math.Sqrt(row[i] - kernel.Dot(row[:i], row))
		if !(row[i] > 0) || math.IsInf(row[i], 0) {
			return false
		}
	}
	return true
}

// Forward overwrites x with L⁻¹x. It reads only the lower triangle of L.
func Forward(l Matrix, x []float64) {
	for i, row := range l {
		x[i] = (x[i] - kernel.Dot(row[:i], x)) / row[i]
	}
}

// Backward overwrites x with L⁻ᵀx.
func Backward(l Matrix, x []float64) {
	for i := len(l) - 1; i >= 0; i-- {
		x[i] /= l[i][i]
		kernel.AddScaled(x[:i], -x[i], l[i])
	}
}

// Inverse is (LLᵀ)⁻¹.
func Inverse(l Matrix) Matrix {
	m := Scalar(len(l), 1)
	for _, row := range m {
		Forward(l, row)
		Backward(l, row)
	}
	return m
}
