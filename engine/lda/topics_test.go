package lda

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mathext"

	"marginalia/engine/internal/reference"
	"marginalia/engine/sample"
)

// Oracle: the KL between Dirichlets, summed over every entry with the libraries' ψ and ln Γ, though most counts are zero.
func TestTopicsWithMostlyNoCounts(t *testing.T) {
	const topics, vocab, eta = 7, 30, 0.2
	f, random := NewFittedTopics(topics, vocab, eta), sample.NewStream(1, "test")
	for range 40 {
		f.Counts.Row(random.Index(vocab))[random.Index(topics-1)] += 5 * random.Uniform() // The last topic has none.
	}
	f.UpdateTopics()
	logGamma := func(x float64) float64 { return math.Log(math.Gamma(x)) }
	var kl, words float64
	for k := range topics {
		counts, lambda := f.Counts.Column(k), f.Counts.Column(k)
		floats.AddConst(eta, lambda)
		kl += logGamma(floats.Sum(lambda)) - logGamma(vocab*eta)
		for v, b := range f.Weights.Column(k) {
			want := mathext.Digamma(lambda[v]) - mathext.Digamma(floats.Sum(lambda))
			reference.Near(t, "ln b", math.Log(b), want, 1e-8)
			words += counts[v] * want
			kl += logGamma(eta) - logGamma(lambda[v]) + (lambda[v]-eta)*want
		}
	}
	reference.Near(t, "KL", f.KL, kl, 1e-8)
	reference.Near(t, "Σ n ℓ", f.words, words, 1e-8)
}
