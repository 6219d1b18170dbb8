// Package lda fits latent Dirichlet allocation by collapsed Gibbs sampling and by variational EM.
//
// Each topic is a distribution β_k over V words. Each document draws proportions
// θ_d ~ Dirichlet(α); each of its tokens draws a topic z from θ_d, then a word from β_z.
package lda

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"marginalia/engine/corpus"
)

// A Model is LDA's sizes and priors.
type Model struct {
	Vocab int       // V, the number of distinct words
	Alpha []float64 // α_k, the Dirichlet prior on each document's θ; its length is K
	Eta   float64   // η, the symmetric Dirichlet prior on each topic's β
}

// Symmetric is the model with the same α for each of the topics.
func Symmetric(topics, vocab int, alpha, eta float64) Model {
	return Model{Vocab: vocab, Alpha: slices.Repeat([]float64{alpha}, topics), Eta: eta}
}

// Topics is K.
func (m Model) Topics() int { return len(m.Alpha) }

// Priors stay in this range, where weights neither overflow nor vanish in float32.
const (
	MinPrior = 1e-6
	MaxPrior = 1e6
)

// check reports why the model cannot describe the documents. η = 0 passes only if plain is set.
func (m Model) check(docs corpus.Docs, plain bool) error {
	if m.Topics() < 1 || m.Topics() > math.MaxUint16 || m.Vocab < 1 || docs.Len() < 1 {
		return errors.New("lda: needs a document, a word, and 1 to 65535 topics")
	}
	outside := func(prior float64) bool { return !(prior >= MinPrior && prior <= MaxPrior) }
	if slices.ContainsFunc(m.Alpha, outside) || outside(m.Eta) && (!plain || m.Eta != 0) {
		return fmt.Errorf("lda: α and η must lie between %g and %g", MinPrior, MaxPrior)
	}
	for _, v := range docs.Words {
		if v < 0 || int(v) >= m.Vocab {
			return fmt.Errorf("lda: word %d is outside a vocabulary of %d", v, m.Vocab)
		}
	}
	return nil
}
