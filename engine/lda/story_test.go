package lda

import (
	"testing"

	"marginalia/engine/internal/reference"
	"marginalia/engine/sample"
)

// Oracle: two draws in turn must give each word its share under the mixture.
func TestWrittenWordsFollowTheMixture(t *testing.T) {
	theta, beta := []float64{0.3, 0.7}, [][]float64{{0.5, 0.5, 0}, {0.1, 0.2, 0.7}}
	random, shares := sample.NewStream(1, "test"), make([]float64, 3)
	for range 50_000 {
		shares[Write(theta, beta, random).Word] += 1. / 50_000
	}
	for v, want := range []float64{0.22, 0.29, 0.49} {
		reference.Near(t, "P(w | θ)", WordProbability(theta, beta, v), want, 1e-12)
		reference.Near(t, "share", shares[v], want, 0.01)
	}
}
