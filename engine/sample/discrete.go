package sample

import (
	"errors"
	"fmt"
	"math"
)

// RunningSums returns c_k = p_0 + … + p_k. Index k owns the interval [c_(k−1), c_k).
func RunningSums(weights []float64) []float64 {
	sums := make([]float64, len(weights))
	var sum float64
	for k, p := range weights {
		sum += p
		sums[k] = sum
	}
	return sums
}

// Pick is the inverse CDF of unnormalised weights: the first k with c_k > u·total.
// The weights must pass CheckWeights. A zero weight is never picked.
func Pick(weights []float64, u float64) int {
	var total, c float64
	for _, p := range weights {
		total += p
	}
	for k, p := range weights {
		if c += p; c > u*total {
			return k
		}
	}
	return lastPositive(weights)
}

// lastPositive is the answer when no sum exceeds the target: u = 1, or a subnormal total.
func lastPositive(weights []float64) int {
	k := len(weights) - 1
	for k > 0 && weights[k] == 0 {
		k--
	}
	return k
}

// CheckWeights reports why the weights do not describe a distribution.
func CheckWeights(weights []float64) error {
	var total float64
	for k, p := range weights {
		if p < 0 || math.IsNaN(p) {
			return fmt.Errorf("sample: weight %d is %v", k, p)
		}
		total += p
	}
	if total == 0 || math.IsInf(total, 0) {
		return errors.New("sample: the weights need a positive, finite total")
	}
	return nil
}
