package lda

import (
	"marginalia/engine/corpus"
	"marginalia/engine/sample"
)

// Generate writes documents of one length by LDA's story, from known topics: a row of beta
// for each entry of alpha. Each row must pass sample.CheckWeights.
func Generate(alpha []float64, beta [][]float64, documents, length int, random *sample.Stream) corpus.Docs {
	lists := make([][]int, documents)
	for d := range lists {
		theta := sample.Dirichlet(alpha, random)
		for range length {
			z := sample.Pick(theta, random.Uniform())
			lists[d] = append(lists[d], sample.Pick(beta[z], random.Uniform()))
		}
	}
	return corpus.Pack(lists)
}
