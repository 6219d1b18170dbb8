// Package metric judges fitted topics. Throughout, beta has a row per topic.
package metric

import (
	"math"
	"slices"
)

// Top returns the indices of the n largest scores, largest first; ties go to the lower index.
func Top(scores []float64, n int) []int {
	top := make([]int, 0, n+1)
	for i, score := range scores {
		at := len(top)
		for at > 0 && score > scores[top[at-1]] {
			at--
		}
		if at < n {
			top = slices.Insert(top, at, i)
			top = top[:min(len(top), n)]
		}
	}
	return top
}

// Relevance scores a topic's words (Sievert & Shirley 2014): ρ ln β_v + (1 − ρ) ln(β_v/p_v),
// where p_v > 0 is the word's share of the corpus. ρ = 1 ranks by probability, ρ = 0 by lift.
func Relevance(topic, shares []float64, rho float64) []float64 {
	scores := make([]float64, len(topic))
	for v, beta := range topic {
		scores[v] = math.Log(beta) - (1-rho)*math.Log(shares[v])
	}
	return scores
}
