package niw

import (
	"errors"
	"math"
	"slices"

	"marginalia/engine/matrix"
)

// Cholesky returns the lower triangular L, with a positive diagonal, for which LLᵀ = a.
func Cholesky(a [][]float64) ([][]float64, error) {
	for i, row := range a {
		if len(row) != len(a) || slices.ContainsFunc(row, notFinite) {
			return nil, errors.New("niw: the matrix must be square and finite")
		}
		for j := range i {
			if math.Abs(row[j]-a[j][i]) > 1e-9*math.Sqrt(row[i]*a[j][j]) {
				return nil, errors.New("niw: the matrix is not symmetric")
			}
		}
	}
	l := matrix.Clone(a)
	if !matrix.Cholesky(l) {
		return nil, errors.New("niw: the matrix is not positive definite")
	}
	for i, row := range l {
		clear(row[i+1:])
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
			was := l[j][i]
			l[j][i] = (was + s*t*y[j]) / c
			// Two forms of one number. Each rounds
			// better in its own direction.
			if s > 0 {
				y[j] = (y[j] - t*was) / c
			} else {
				y[j] = c*y[j] - t*l[j][i]
			}
		}
	}
	return true
}
