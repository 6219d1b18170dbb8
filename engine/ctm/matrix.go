package ctm

import (
	"math"
	"slices"
)

// A Matrix is a list of rows.
type Matrix = [][]float64

func newMatrix(rows, columns int) Matrix {
	m, cells := make(Matrix, rows), make([]float64, rows*columns)
	for i := range m {
		m[i] = cells[i*columns:][:columns:columns]
	}
	return m
}

func clone(m Matrix) Matrix {
	c := newMatrix(len(m), len(m[0]))
	for i, row := range m {
		copy(c[i], row)
	}
	return c
}

// Diagonal is the square matrix with the given diagonal.
func Diagonal(entries ...float64) Matrix {
	m := newMatrix(len(entries), len(entries))
	for i, entry := range entries {
		m[i][i] = entry
	}
	return m
}

func scaledIdentity(n int, scale float64) Matrix {
	return Diagonal(slices.Repeat([]float64{scale}, n)...)
}

// dot is Σ a_i b_i over the length of a. It takes four terms a turn, as a turn is slow in wasm.
func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for ; len(a) >= 4 && len(b) >= 4; a, b = a[4:], b[4:] {
		sum += a[0]*b[0] + a[1]*b[1] + a[2]*b[2] + a[3]*b[3]
	}
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}

// addScaled adds scale·b to a, four terms a turn.
func addScaled(a []float64, scale float64, b []float64) {
	b = b[:len(a)]
	for ; len(a) >= 4 && len(b) >= 4; a, b = a[4:], b[4:] {
		a[0], a[1], a[2], a[3] = a[0]+scale*b[0], a[1]+scale*b[1], a[2]+scale*b[2], a[3]+scale*b[3]
	}
	for i := range a {
		a[i] += scale * b[i]
	}
}

// cholesky overwrites the lower triangle of a symmetric A with L, where A = LLᵀ.
// It reports whether A is positive definite.
func cholesky(a Matrix) bool {
	for i, row := range a {
		for j := range i {
			row[j] = (row[j] - dot(row[:j], a[j])) / a[j][j]
		}
		row[i] = math.Sqrt(row[i] - dot(row[:i], row))
		if !(row[i] > 0) || math.IsInf(row[i], 0) {
			return false
		}
	}
	return true
}

// forward overwrites x with L⁻¹x.
func forward(l Matrix, x []float64) {
	for i, row := range l {
		x[i] = (x[i] - dot(row[:i], x)) / row[i]
	}
}

// backward overwrites x with L⁻ᵀx.
func backward(l Matrix, x []float64) {
	for i := len(l) - 1; i >= 0; i-- {
		x[i] /= l[i][i]
		addScaled(x[:i], -x[i], l[i])
	}
}

// inverse is (LLᵀ)⁻¹.
func inverse(l Matrix) Matrix {
	m := scaledIdentity(len(l), 1)
	for _, row := range m {
		forward(l, row)
		backward(l, row)
	}
	return m
}
