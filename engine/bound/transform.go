// Package bound replaces awkward functions by straight lines that lie above them, and so
// bounds the evidence of a noisy-OR network (Jordan, Ghahramani, Jaakkola & Saul 1999).
package bound

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/special"
)

// A Transform is a function together with its conjugate:
//
//	f*(λ) = min over x of { λx − f(x) }
type Transform struct {
	F         func(x float64) float64
	Conjugate func(lambda float64) float64
	Touch     func(lambda float64) float64 // the x that attains the minimum
}

// Upper is λx − f*(λ), the lowest line of slope λ that never passes below f.
func (t Transform) Upper(lambda, x float64) float64 {
	return lambda*x - t.Conjugate(lambda)
}

// Tightest is the λ between low and high whose line is lowest at x.
// That line touches f at x if f is concave, and may pass above it otherwise.
func (t Transform) Tightest(x, low, high float64) float64 {
	// The derivative of Upper in λ is x − Touch(λ), which rises with λ.
	return bisect(low, high, func(lambda float64) float64 { return x - t.Touch(lambda) })
}

// Log is ln x, for x > 0 and λ > 0.
var Log = Transform{
	F:         math.Log,
	Conjugate: func(l float64) float64 { return 1 + math.Log(l) },
	Touch:     func(l float64) float64 { return 1 / l },
}

// LogLogistic is ln σ(x), for 0 < λ < 1.
var LogLogistic = Transform{
	F:         func(x float64) float64 { return min(x, 0) - math.Log1p(math.Exp(-math.Abs(x))) },
	Conjugate: func(l float64) float64 { return -special.XLogY(l, l) - special.XLogY(1-l, 1-l) },
	Touch:     func(l float64) float64 { return -logit(l) },
}

// LogOn is ln(1 − e^−x), the log probability that a noisy-OR is on, for x > 0 and λ > 0.
var LogOn = Transform{
	F:         func(x float64) float64 { return math.Log(-math.Expm1(-x)) },
	Conjugate: func(l float64) float64 { return (l+1)*math.Log1p(l) - special.XLogY(l, l) },
	Touch:     func(l float64) float64 { return math.Log1p(1 / l) },
}

// Dented is ln x with a dent at x = 2, so that it is not concave. Its conjugate has no
// closed form, and is good to about 1e-5 for 0.02 ≤ λ ≤ 50.
func Dented() Transform {
	f := func(x float64) float64 { return math.Log(x) - 0.8*math.Exp(-3*(x-2)*(x-2)) }
	return Searched(f, floats.LogSpan(make([]float64, 1500), 0.02, 50))
}

// Searched finds the conjugate of any f from its definition, by trying each x of a grid.
func Searched(f func(x float64) float64, grid []float64) Transform {
	heights := make([]float64, len(grid))
	for i, x := range grid {
		heights[i] = f(x)
	}
	search := func(lambda float64) (touch, least float64) {
		least = math.Inf(1)
		for i, x := range grid {
			if room := lambda*x - heights[i]; room < least {
				touch, least = x, room
			}
		}
		return touch, least
	}
	return Transform{
		F:         f,
		Conjugate: func(l float64) float64 { _, least := search(l); return least },
		Touch:     func(l float64) float64 { touch, _ := search(l); return touch },
	}
}

// bisect finds where a rising function crosses zero, or else the end that is nearer to that.
func bisect(low, high float64, f func(float64) float64) float64 {
	for range 56 {
		if middle := (low + high) / 2; f(middle) < 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return (low + high) / 2
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// logit is the inverse of logistic.
func logit(p float64) float64 { return math.Log(p / (1 - p)) }
