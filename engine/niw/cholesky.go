package niw

import (
	"errors"
	"math"
	"slices"
)

// Cholesky returns the lower triangular L, with a positive diagonal, for which LLᵀ = a.
func Cholesky(a [][]float64) ([][]float64, error) {
	l := square(len(a))
	for i, row := range a {
		if len(row) != len(a) || slices.ContainsFunc(row, notFinite) {
			return nil, errors.New("niw: the matrix must be square and finite")
		}
		for j := range i {
			if math.Abs(row[j]-a[j][i]) > 1e-9*math.Sqrt(row[i]*a[j][j]) {
				return nil, errors.New("niw: the matrix is not symmetric")
			}
			l[i][j] = (row[j] - dot(l[i][:j], l[j])) / l[j][j]
		}
		l[i][i] = math.Sqrt(row[i] - dot(l[i][:i], l[i]))
		if !(l[i][i] > 0) {
			return nil, errors.New("niw: the matrix is not positive definite")
		}
	}
	return l, nil
}

// leastKept is the smallest share of L_ii² that a subtraction may leave.
// Below it, half of the digits have cancelled.
const leastKept = 1e-8

// rankOne turns the factor of Ψ into that of Ψ + s yyᵀ, a column at a time.
// It overwrites y, and reports false if it had to give up part of the way.
func rankOne(l [][]float64, y []float64, s float64) bool {
	for i := range y {
		old := l[i][i]
		r2 := old*old + s*y[i]*y[i]
		if !(r2 > leastKept*old*old) {
			return false
		}
		l[i][i] = math.Sqrt(r2)
		c, t := l[i][i]/old, y[i]/old
		for j := i + 1; j < len(y); j++ {
			l[j][i] = (l[j][i] + s*t*y[j]) / c
			y[j] = c*y[j] - t*l[j][i]
		}
	}
	return true
}

// dot is Σ a_i b_i over the length of a. It takes four terms a turn, because
// each turn of a loop is costly in WebAssembly.
func dot(a, b []float64) float64 {
	sum := 0.0
	for len(a) >= 4 && len(b) >= 4 {
		sum += a[0]*b[0] + a[1]*b[1] + (a[2]*b[2] + a[3]*b[3])
		a, b = a[4:], b[4:]
	}
	for i, v := range a {
		sum += v * b[i]
	}
	return sum
}

// square returns an n × n matrix of zeros, in one block of memory.
func square(n int) [][]float64 {
	rows, block := make([][]float64, n), make([]float64, n*n)
	for i := range rows {
		rows[i] = block[i*n : (i+1)*n : (i+1)*n]
	}
	return rows
}
