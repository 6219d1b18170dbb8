package ctm

import (
	"math"
	"testing"

	"marginalia/engine/corpus"
	"marginalia/engine/internal/reference"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

// Oracle: the same bound maximised by BFGS, and the evidence by quadrature.
func TestEStepReference(t *testing.T) {
	type in struct {
		Beta, Sigma Matrix
		Doc         []int
		Mu          []float64
	}
	type out struct {
		M, S     []float64
		Bound    float64
		Evidence float64 `json:"log_evidence"`
	}
	reference.Each(t, "ctm_estep", func(t *testing.T, in in, want out) {
		model, docs := newModel(reference.Must(NewPrior(in.Mu, in.Sigma)), func(k int) []float64 { return in.Beta[k] }), corpus.Pack([][]int{in.Doc})
		doc := newDocument(model.Prior, model.words)
		doc.settle(docs.Bag(0), 1e-9)
		bound := doc.collect(model.words.Clone())
		reference.NearAll(t, "m", doc.m, want.M, 1e-6)
		reference.NearAll(t, "s", doc.s, want.S, 1e-6)
		reference.Near(t, "bound", bound, want.Bound, 1e-6)
		reference.NearAll(t, "held-out θ", model.Theta(append(docs.Words, -1, 9999)), special.Softmax(want.M), 5e-3)
		if bound > want.Evidence {
			t.Errorf("the bound %v is above the evidence %v", bound, want.Evidence)
		}
	})
}

// Oracle: with one word in the vocabulary, every corpus has probability 1.
func TestBoundIsBelowACertainty(t *testing.T) {
	em := reference.Must(NewEM(2, 1, 0.5, corpus.Pack([][]int{{0, 0, 0}, {0}}), sample.NewStream(1, "sampler")))
	for range 2000 {
		em.Pass()
	}
	if bound := em.Bound(); bound > 0 || bound < -0.05 {
		t.Errorf("the bound is %v, and should be closing on 0 from below", bound)
	}
}

// Oracle: a density sums to 1 over the triangle, and gives the mean that draws do.
func TestMixDensity(t *testing.T) {
	const n, draws = 400, 100_000
	prior := reference.Must(NewPrior([]float64{0.4, 0, -0.5}, Matrix{{1.2, 0.7, -0.4}, {0.7, 1, -0.2}, {-0.4, -0.2, 0.5}}))
	var total, mean, drawn float64
	for a := 0.5 / n; a < 1; a += 1. / n {
		for u := 0.5 / n; u < 1; u += 1. / n {
			p := math.Exp(prior.LogMixDensity([]float64{math.Log(a), math.Log((1 - a) * u), math.Log((1 - a) * (1 - u))})) * (1 - a) / n / n
			total, mean = total+p, mean+p*a
		}
	}
	random := sample.NewStream(1, "draws")
	for range draws {
		drawn += special.Softmax(prior.Draw(random))[0] / draws
	}
	reference.Within(t, "total", total, 1, 2e-3)
	reference.Within(t, "mean of θ_1", mean, drawn, 4e-3)
}
