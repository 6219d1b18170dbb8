package mcmc

import (
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// Autocorrelation returns the function that gives r_k, the correlation of draws that are k apart:
//
//	r_k = Σ_t (x_t − x̄)(x_(t+k) − x̄) / Σ_t (x_t − x̄)²
//
// It is 0 beyond the end of the draws, and 1 throughout for draws that never change.
func Autocorrelation(draws []float64) func(lag int) float64 {
	centred := slices.Clone(draws)
	floats.AddConst(-stat.Mean(draws, nil), centred)
	squares := floats.Dot(centred, centred)
	return func(lag int) float64 {
		switch {
		case lag >= len(centred):
			return 0
		case squares == 0:
			return 1
		}
		return floats.Dot(centred[lag:], centred[:len(centred)-lag]) / squares
	}
}

// EffectiveSize is how many independent draws would give as precise a mean as these do:
//
//	n / (1 + 2 Σ_k r_k)
//
// Far lags hold only noise, so the sum stops at the first r_k that is not positive.
// The estimate is therefore never above n.
func EffectiveSize(draws []float64) float64 {
	r, sum := Autocorrelation(draws), 0.0
	for lag := 1; r(lag) > 0; lag++ {
		sum += r(lag)
	}
	return float64(len(draws)) / (1 + 2*sum)
}
