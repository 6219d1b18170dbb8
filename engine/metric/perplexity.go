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
	return PerplexityByWord(alpha, transposed(beta), heldOut)
}

// PerplexityByWord is Perplexity for a β that has a row for each word.
func PerplexityByWord(alpha []float64, byWord kernel.Table[float64], heldOut corpus.Docs) (perplexity float64, dropped int) {
	tokens := kernel.NewMixer(byWord)
	var logProb, scored float64
	var halves [2][]int32
	for d := range heldOut.Len() {
		halves[0], halves[1] = halves[0][:0], halves[1][:0]
		kept := 0
		for _, v := range heldOut.Doc(d) {
			if int(v) < byWord.Rows() && kernel.Sum(byWord.Row(int(v))) > 0 {
				halves[kept%2] = append(halves[kept%2], v)
				kept++
			} else {
				dropped++
			}
		}
		tokens.Open(corpus.BagOf(halves[0]))
		theta := FitTheta(alpha, tokens, 200)
		for _, v := range halves[1] {
			logProb += math.Log(kernel.Dot(theta, byWord.Row(int(v))))
			scored++
		}
	}
	return math.Exp(-logProb / scored), dropped
}

// transposed is β with a row for each word.
func transposed(beta [][]float64) kernel.Table[float64] {
	byWord := kernel.NewWeights(len(beta[0]), len(beta))
	for v := range byWord.Rows() {
		row := byWord.Row(v)
		for k, topic := range beta {
			row[k] = topic[v]
		}
	}
	return byWord
}

// FitTheta repeats r_nk ∝ θ_k β_k,w_n and θ_k ∝ α_k + Σ_n r_nk, from a uniform θ.
// tokens holds β, and is open at the words w_n.
func FitTheta(
	alpha []float64, tokens *kernel.Mixer, rounds int,
) []float64 {
	theta := slices.Repeat([]float64{1}, len(alpha))
	next := make([]float64, len(alpha))
	for round := range rounds {
		if round%8 == 7 && same(theta, next) {
			break // More rounds would change nothing.
		}
		kernel.Copy(next, alpha)
		tokens.Assign(theta, next) // This adds Σ_n r_nk.
		theta, next = next, theta
	}
	// Only ratios have mattered so far.
	return special.Normalised(theta)
}

func same(a, b []float64) bool { return floats.EqualApprox(a, b, 1e-9) }
