package metric

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/kernel"
	"marginalia/engine/special"
)

// Perplexity scores held-out documents by completion (Wallach et al. 2009): θ is fitted to
// tokens 0, 2, 4, … and tokens 1, 3, 5, … are predicted. Lower is better, and uniform topics
// give V. Words that no topic can produce are left out first, and counted in dropped.
// With no token to predict the perplexity is NaN.
func Perplexity(alpha []float64, beta [][]float64, heldOut corpus.Docs) (perplexity float64, dropped int) {
	var logProb, scored float64
	for d := range heldOut.Len() {
		var halves [2][][]float64
		kept := 0
		for _, v := range heldOut.Doc(d) {
			if column := wordColumn(beta, v); floats.Sum(column) > 0 {
				halves[kept%2] = append(halves[kept%2], column)
				kept++
			} else {
				dropped++
			}
		}
		theta := FitTheta(alpha, halves[0], 200)
		for _, column := range halves[1] {
			logProb += math.Log(floats.Dot(theta, column))
			scored++
		}
	}
	return math.Exp(-logProb / scored), dropped
}

// wordColumn is β_kv for each k, or nothing for a word outside the vocabulary.
func wordColumn(beta [][]float64, v int32) []float64 {
	column := make([]float64, 0, len(beta))
	for _, topic := range beta {
		if int(v) < len(topic) {
			column = append(column, topic[v])
		}
	}
	return column
}

// FitTheta repeats r_nk ∝ θ_k β_k,w_n and θ_k ∝ α_k + Σ_n r_nk, from a uniform θ.
// columns[n][k] is β_k,w_n.
func FitTheta(
	alpha []float64, columns [][]float64, rounds int,
) []float64 {
	tokens := openTokens(columns, len(alpha))
	theta := slices.Repeat([]float64{1}, len(alpha))
	next := make([]float64, len(alpha))
	for range rounds {
		copy(next, alpha)
		tokens.Assign(theta, next) // This adds Σ_n r_nk.
		theta, next = next, theta
	}
	// Only ratios have mattered so far.
	return special.Normalised(theta)
}

func openTokens(columns [][]float64, topics int) *kernel.Mixer {
	beta, tokens := kernel.NewWeights(len(columns), topics), corpus.Bag{}
	for n, column := range columns {
		copy(beta.Row(n), column)
		tokens.Words, tokens.Counts = append(tokens.Words, int32(n)), append(tokens.Counts, 1)
	}
	mixer := kernel.NewMixer(beta)
	mixer.Open(tokens)
	return mixer
}
