// Package hdp fits the hierarchical Dirichlet process (Teh, Jordan, Beal & Blei 2006), a topic
// model in which the number of topics is inferred.
//
// Corpus-wide weights π come from breaking a stick with Beta(1, α_top) fractions. Each document
// draws θ_d ~ DP(α_doc, π). Topics and words are as in LDA.
//
// gibbs.go holds the whole sampler as its equations read, and sweep.go runs it on the fast kernel.
// prior.go tells the model's story forwards.
package hdp

import (
	"errors"
	"fmt"

	"marginalia/engine/corpus"
)

// Settings are the model's priors, and where the sampler starts.
type Settings struct {
	Eta      float64 // η, the symmetric Dirichlet prior on each topic's words
	AlphaDoc float64 // α_doc: the larger, the closer each document stays to π
	AlphaTop float64 // α_top: the larger, the more topics share the stick

	// A concentration with a prior is resampled after each sweep. With the zero value it is fixed.
	DocPrior, TopPrior GammaPrior

	StartTopics int // tokens start at random among this many topics
	MaxTopics   int // no topic is born while there are this many; see Gibbs.Capped
}

// A GammaPrior is Gamma(Shape, Rate), whose mean is Shape/Rate.
type GammaPrior struct{ Shape, Rate float64 }

// Defaults suit real text of a few thousand distinct words. Both concentrations are learned,
// under vague priors. Topics are born one token at a time, which is slow, so the run starts with
// plenty. A smaller η gives more and narrower topics.
func Defaults() Settings {
	return Settings{
		Eta: 0.1, AlphaDoc: 1, AlphaTop: 1, DocPrior: GammaPrior{1, 1}, TopPrior: GammaPrior{1, 0.1},
		StartTopics: 20, MaxTopics: 199,
	}
}

// Priors and concentrations stay in this range, where weights neither overflow nor vanish in float32.
const (
	MinPrior = 1e-6
	MaxPrior = 1e6
)

// topicLimit keeps each column's number, padding included, within a uint16.
const topicLimit = 60_000

// check reports why the settings cannot describe the documents.
func (s Settings) check(vocab int, docs corpus.Docs) error {
	if len(docs.Words) == 0 || docs.Len() < 1 {
		return errors.New("hdp: needs at least one token")
	}
	if s.StartTopics < 1 || s.StartTopics > s.MaxTopics || s.MaxTopics > topicLimit {
		return fmt.Errorf("hdp: needs 1 ≤ starting topics ≤ most topics ≤ %d", topicLimit)
	}
	positive := []float64{s.Eta, s.AlphaDoc, s.AlphaTop}
	for _, prior := range []GammaPrior{s.DocPrior, s.TopPrior} {
		if prior != (GammaPrior{}) {
			positive = append(positive, prior.Shape, prior.Rate)
		}
	}
	for _, x := range positive {
		if !(x >= MinPrior && x <= MaxPrior) {
			return fmt.Errorf("hdp: η, the concentrations and their priors must lie between %g and %g", MinPrior, MaxPrior)
		}
	}
	for _, v := range docs.Words {
		if v < 0 || int(v) >= vocab {
			return fmt.Errorf("hdp: word %d is outside a vocabulary of %d", v, vocab)
		}
	}
	return nil
}
