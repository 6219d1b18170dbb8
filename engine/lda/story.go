package lda

import (
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/sample"
)

// A Token is one word written by LDA's story, and the two uniform numbers that chose it.
type Token struct {
	Topic, Word   int
	TopicU, WordU float64
}

// Write draws one token for a document with proportions θ. beta has a row of weights per topic.
func Write(theta []float64, beta [][]float64, random *sample.Stream) Token {
	t := Token{TopicU: random.Uniform(), WordU: random.Uniform()}
	t.Topic = sample.Pick(theta, t.TopicU)
	t.Word = sample.Pick(beta[t.Topic], t.WordU)
	return t
}

// WordProbability is P(w = v | θ) = Σ_k θ_k β_kv, for rows of β that sum to 1.
func WordProbability(theta []float64, beta [][]float64, v int) (p float64) {
	for k, share := range theta {
		p += share * beta[k][v]
	}
	return p
}

// Generate writes documents of one length by LDA's story, from known topics: a row of beta
// for each entry of alpha. Each row must pass sample.CheckWeights.
func Generate(alpha []float64, beta [][]float64, documents, length int, random *sample.Stream) corpus.Docs {
	return WriteAll(func() []float64 { return sample.Dirichlet(alpha, random) }, beta, documents, length, random)
}

// WriteAll writes documents of one length, each from a new draw of θ.
func WriteAll(drawTheta func() []float64, beta [][]float64, documents, length int, random *sample.Stream) corpus.Docs {
	return writeAll(drawTheta, 0, beta, documents, length, random)
}

// writeAll gives each document new weights for its topics. A topic's weight grows by gain whenever it is used.
func writeAll(newWeights func() []float64, gain float64, beta [][]float64, documents, length int, random *sample.Stream) corpus.Docs {
	docs := corpus.Docs{Words: make([]int32, 0, documents*length), Starts: make([]int, documents+1)}
	for d := range documents {
		weights := newWeights()
		for range length {
			token := Write(weights, beta, random)
			weights[token.Topic] += gain
			docs.Words = append(docs.Words, int32(token.Word))
		}
		docs.Starts[d+1] = len(docs.Words)
	}
	return docs
}

// GenerateCollapsed writes documents of the same law as Generate, with θ integrated out.
// Drawing θ is most of the work when documents are short.
//
//	P(z = k | the document's earlier z) ∝ n_k + α_k
func GenerateCollapsed(alpha []float64, beta [][]float64, documents, length int, random *sample.Stream) corpus.Docs {
	return writeAll(func() []float64 { return slices.Clone(alpha) }, 1, beta, documents, length, random)
}
