package lda

import (
	"math"
	"testing"

	"marginalia/engine/corpus"
	"marginalia/engine/internal/reference"
	"marginalia/engine/sample"
)

func TestReferenceEnumeration(t *testing.T) {
	reference.Each(t, "lda_exact", func(t *testing.T, in exactIn, want exactOut) {
		got := reference.Must(Enumerate(in.model(), corpus.Pack(in.Docs)))
		reference.Near(t, "ln P(w)", got.LogEvidence, want.LogEvidence, 1e-10)
		reference.NearRows(t, "same topic", got.SameTopic, want.SameTopic, 1e-10)
	})
}

// The evidence is a distribution over corpora of one shape, whatever the priors.
func TestEvidenceSumsToOneOverAllCorpora(t *testing.T) {
	random := sample.NewStream(1, "test")
	for range 5 {
		model := Model{Vocab: 3, Alpha: []float64{random.Uniform(), 5 * random.Uniform()}, Eta: 2 * random.Uniform()}
		var total float64
		for w := range 27 {
			total += math.Exp(reference.Must(Enumerate(model, corpus.Pack([][]int{{w % 3, w / 3 % 3}, {w / 9}}))).LogEvidence)
		}
		reference.Near(t, "Σ_w P(w)", total, 1, 1e-12)
	}
}

func TestEnumerateRefusesWhatItCannotList(t *testing.T) {
	for _, doc := range [][]int{make([]int, 48), {7}} {
		if _, err := Enumerate(Symmetric(3, 2, 1, 1), corpus.Pack([][]int{doc})); err == nil {
			t.Errorf("accepted %v", doc)
		}
	}
}

// Oracle: a document's two words have P(u, v) = Σ_jk ⟨θ_j θ_k⟩ β_ju β_kv,
// where the Dirichlet gives ⟨θ_j θ_k⟩ = α_j (α_k + [j = k]) / (A (A + 1)).
func TestGeneratedPairsFollowTheStory(t *testing.T) {
	const documents, total = 100_000, 0.8
	alpha, beta := []float64{0.2, 0.6}, [][]float64{{0.7, 0.3, 0}, {0, 0.2, 0.8}}
	want := make([]float64, 9)
	for pair := range want {
		for j, first := range beta {
			want[pair] += alpha[j] * first[pair/3] * first[pair%3] / (total * (total + 1))
			for k, second := range beta {
				want[pair] += alpha[j] * alpha[k] * first[pair/3] * second[pair%3] / (total * (total + 1))
			}
		}
	}
	for name, docs := range map[string]corpus.Docs{
		"with θ":    Generate(alpha, beta, documents, 2, sample.NewStream(1, "test")),
		"collapsed": GenerateCollapsed(alpha, beta, documents, 2, sample.NewStream(1, "test")),
	} {
		got := make([]float64, 9)
		for d := range docs.Len() {
			got[3*docs.Doc(d)[0]+docs.Doc(d)[1]] += 1.0 / documents
		}
		reference.NearAll(t, "P(u, v) "+name, got, want, 0.005)
	}
}
