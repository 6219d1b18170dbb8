package ctm

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/kernel"
)

// inTurn has update replace x_k for each k in turn, given c = ln Σ_(j≠k) exp x_j with the newest x_j.
// Sums from each end make that O(K) in all, with no subtraction.
//
// It takes n documents at once, so that its logarithms need not wait for one another: x holds
// their n scores for topic 0, then for topic 1, and so on. scratch has 3n entries more than x.
func inTurn(x, scratch []float64, n int, update func(k int, x, c []float64)) {
	clear(scratch[len(x):])
	from, before, c := scratch[:len(x)+n], scratch[len(x)+n:][:n], scratch[len(x)+2*n:][:n]
	top, _ := exponentiate(from[:len(x)], x)
	for i := len(x) - n; i >= 0; i -= n {
		kernel.AddScaled(from[i:i+n], 1, from[i+n:]) // Σ_(j≥k) exp(x_j − top)
	}
	for k := range len(x) / n {
		rest := from[(k+1)*n:][:n]
		kernel.AddScaled(rest, 1, before)
		kernel.Log(c, rest)
		for d := range c {
			if c[d] += top; math.Abs(c[d]-top) > 180 { // The sums have left the range in which their terms are exact.
				c[d] = slowRest(x[d:], n, k)
			}
		}
		row := x[k*n:][:n]
		update(k, row, c)
		kernel.Exp(c, row, top)
		kernel.AddScaled(before, 1, c)
	}
}

// slowRest is ln Σ_(j≠k) exp x_j at any scale, for scores that lie n apart.
func slowRest(x []float64, n, k int) float64 {
	var others []float64
	for i := 0; i < len(x); i += n {
		if i != k*n {
			others = append(others, x[i])
		}
	}
	return floats.LogSumExp(others)
}

// exponentiate sets weights_k = exp(x_k − top), where top is the largest x_k.
func exponentiate(weights, x []float64) (top, total float64) {
	top = kernel.Max(x)
	kernel.Exp(weights, x, top)
	return top, kernel.Sum(weights)
}
