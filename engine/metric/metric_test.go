package metric

import (
	"slices"
	"testing"

	"marginalia/engine/corpus"
	"marginalia/engine/internal/reference"
	"marginalia/engine/kernel"
	"marginalia/engine/special"
)

func TestReferenceMetrics(t *testing.T) {
	type in struct {
		Alpha    []float64
		Beta     [][]float64
		Docs     [][]int
		TestDocs [][]int `json:"test_docs"`
		Top      int
		Rho      float64 `json:"relevance_weight"`
	}
	type out struct {
		Theta, Relevance [][]float64
		Perplexity       float64
		NPMI             []float64
	}
	reference.Each(t, "metrics", func(t *testing.T, in in, want out) {
		for d, doc := range in.TestDocs {
			var even []int32
			for n := 0; n < len(doc); n += 2 {
				even = append(even, int32(doc[n]))
			}
			tokens := kernel.NewMixer(transposed(in.Beta))
			tokens.Open(corpus.BagOf(even))
			reference.NearAll(t, "θ", FitTheta(in.Alpha, tokens, 200), want.Theta[d], 1e-9)
		}
		for _, copies := range []int{1, 2} { // Doubling the held-out set changes nothing.
			perplexity, _ := Perplexity(in.Alpha, in.Beta, corpus.Pack(slices.Repeat(in.TestDocs, copies)))
			reference.Near(t, "perplexity", perplexity, want.Perplexity, 1e-9)
		}
		docs := corpus.Pack(in.Docs)
		shares := special.Normalised(docs.Frequencies(len(in.Beta[0])))
		for k, topic := range in.Beta {
			reference.Near(t, "NPMI", NewIndex(docs).NPMI(Top(topic, in.Top)), want.NPMI[k], 1e-9)
			reference.NearAll(t, "relevance", Relevance(topic, shares, in.Rho), want.Relevance[k], 1e-9)
		}
	})
}

func TestUniformTopicsGiveVAndUnknownWordsAreCounted(t *testing.T) {
	uniform := []float64{0.25, 0.25, 0.25, 0.25, 0}
	perplexity, dropped := Perplexity([]float64{1, 2}, [][]float64{uniform, uniform}, corpus.Pack([][]int{{0, 9, 1, 4, 2, 3}}))
	reference.Near(t, "perplexity", perplexity, 4, 1e-12)
	if dropped != 2 {
		t.Errorf("dropped %d tokens, want 2", dropped)
	}
}

func TestTopBreaksTiesByIndex(t *testing.T) {
	if got := Top([]float64{1, 3, 2, 3, 2}, 3); !slices.Equal(got, []int{1, 3, 2}) {
		t.Errorf("Top = %v", got)
	}
}
