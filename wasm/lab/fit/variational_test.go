package fit

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/lda"
	"marginalia/engine/sample"
)

// Oracle: the α that the text was written with.
func TestEMLearnsAlphaWithoutPredictingWorse(t *testing.T) {
	const topics, vocab, alpha = 8, 400, 0.1
	random := sample.NewStream(1, "test")
	beta := make([][]float64, topics)
	for k := range beta {
		beta[k] = sample.Dirichlet(slices.Repeat([]float64{0.3}, vocab), random)
	}
	docs := lda.Generate(slices.Repeat([]float64{alpha}, topics), beta, 600, 40, random)
	fitWith := func(alpha float64) *Result {
		run, err := Start(Settings{Model: "lda-vem", Topics: topics, Alpha: alpha, Seed: 1}, docs, make([]string, vocab), nil)
		if err != nil {
			t.Fatal(err)
		}
		for run.Done < run.Iterations {
			run.Step()
		}
		return run.Result(true, nil)
	}
	told, learned := fitWith(alpha), fitWith(0)
	if mean := floats.Sum(learned.Alpha) / topics; mean == alpha || mean < alpha/2 || mean > 1.5*alpha {
		t.Errorf("α is learned as %v", learned.Alpha)
	}
	if learned.Perplexity > 1.02*told.Perplexity {
		t.Errorf("the perplexity is %v, and %v when α is given", learned.Perplexity, told.Perplexity)
	}
}
