package ctm

import (
	"math"

	"marginalia/engine/corpus"
	"marginalia/engine/kernel"
	"marginalia/engine/lda"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

// A Model is fitted topics and their prior, ready for documents that were not in the fit.
type Model struct {
	Prior
	words kernel.Table[float64] // β, a row per word
}

func newModel(prior Prior, beta func(k int) []float64) Model {
	words := kernel.NewWeights(len(beta(0)), len(prior.Mu))
	for k := range prior.Mu {
		for v, p := range beta(k) {
			words.Row(v)[k] = max(p, kernel.Floor)
		}
	}
	return Model{prior, words}
}

// known drops the words that are outside the vocabulary.
func (m Model) known(words []int32) (kept []int) {
	for _, v := range words {
		if v >= 0 && int(v) < m.words.Rows() {
			kept = append(kept, int(v))
		}
	}
	return kept
}

// Theta is softmax(m) for a new document, with m from the E step. Unknown words are left out.
func (m Model) Theta(words []int32) []float64 { return m.theta(m.known(words)) }

func (m Model) theta(words []int) []float64 {
	doc := newDocument(m.Prior, m.words)
	doc.settle(corpus.Pack([][]int{words}).Bag(0), 1e-3)
	return special.Softmax(doc.m)
}

// Perplexity scores held-out documents by completion, as metric.Perplexity does, except that θ
// comes from Theta: tokens 0, 2, 4, … predict tokens 1, 3, 5, … With none to predict it is NaN.
func (m Model) Perplexity(heldOut corpus.Docs) float64 {
	var logProb, scored float64
	for d := range heldOut.Len() {
		var halves [2][]int
		for n, v := range m.known(heldOut.Doc(d)) {
			halves[n%2] = append(halves[n%2], v)
		}
		theta := m.theta(halves[0])
		for _, v := range halves[1] {
			logProb += math.Log(kernel.Dot(theta, m.words.Row(v)))
			scored++
		}
	}
	return math.Exp(-logProb / scored)
}

// Generate writes documents of one length by the model's story. beta has a row per topic.
func Generate(prior Prior, beta Matrix, documents, length int, random *sample.Stream) corpus.Docs {
	return lda.WriteAll(func() []float64 { return special.Softmax(prior.Draw(random)) }, beta, documents, length, random)
}
