package fit

import (
	"cmp"
	"errors"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/ctm"
	"marginalia/engine/glda"
	"marginalia/engine/hdp"
)

// startHDP takes Topics as the number to start from, and a given α as that many imaginary tokens per starting topic.
func startHDP(in input) (engine, error) {
	settings := hdp.Defaults()
	settings.StartTopics, settings.Eta = min(in.Topics, settings.MaxTopics), cmp.Or(in.Eta, settings.Eta)
	settings.MaxTopics = max(settings.StartTopics, min(settings.MaxTopics, MaxCells/max(len(in.vocab), in.docs.Len())))
	if in.Alpha != 0 {
		settings.AlphaDoc, settings.DocPrior = in.Alpha*float64(settings.StartTopics), hdp.GammaPrior{}
	}
	g, err := hdp.NewGibbs(len(in.vocab), in.docs, settings, in.random)
	if err != nil {
		return engine{}, err
	}
	return engine{
		step: func(int) { g.Sweep() }, objective: g.LogJoint, beta: g.Beta, theta: g.Theta,
		alpha: g.Prior, numbers: g.IDs, capped: g.Capped,
	}, nil
}

// ErrNoVectors means that hardly any word of the corpus has a vector.
var ErrNoVectors = errors.New("too few words have vectors")

// startGaussian leaves out the words that have no vector. Their probability is 0 in every topic.
func startGaussian(in input) (engine, error) {
	var vectors [][]float64
	var known, missing []int32
	place := slices.Repeat([]int32{-1}, len(in.vocab))
	for v, word := range in.vocab {
		if vector := in.vectors[word]; vector != nil {
			place[v], known, vectors = int32(len(known)), append(known, int32(v)), append(vectors, vector)
		} else {
			missing = append(missing, int32(v))
		}
	}
	docs := corpus.Docs{Starts: []int{0}}
	for d := range in.docs.Len() {
		for _, v := range in.docs.Doc(d) {
			if place[v] >= 0 {
				docs.Words = append(docs.Words, place[v])
			}
		}
		docs.Starts = append(docs.Starts, len(docs.Words))
	}
	if len(known) < 2 || len(docs.Words) == 0 {
		return engine{}, ErrNoVectors
	}
	vectors, err := glda.Reduce(vectors, glda.Dimensions)
	if err != nil {
		return engine{}, err
	}
	prior, err := glda.FirmPrior(vectors, float64(len(docs.Words))/float64(in.Topics))
	if err != nil {
		return engine{}, err
	}
	alpha := in.lda().Alpha
	g, err := glda.NewGibbs(alpha, vectors, docs, prior, in.random)
	if err != nil {
		return engine{}, err
	}
	return engine{
		step: func(int) { g.BlockedSweep() }, theta: g.Theta, alpha: func() []float64 { return alpha }, missing: missing,
		// The run divides by all the tokens, and only those with vectors were scored.
		objective: func() float64 { return g.LogJoint() * float64(len(in.docs.Words)) / float64(len(docs.Words)) },
		beta: func(k int) []float64 {
			beta := make([]float64, len(in.vocab))
			for i, p := range g.Beta(k) {
				beta[known[i]] = p
			}
			return beta
		},
	}, nil
}

// The CTM has no α. Where the lab needs a prior for a new text's θ, it uses one imaginary token, shared as the corpus is.

func startCTMGibbs(in input) (engine, error) {
	g, err := ctm.NewGibbs(in.Topics, len(in.vocab), in.lda().Eta, in.docs, in.random)
	if err != nil {
		return engine{}, err
	}
	return engine{step: func(int) { g.Sweep() }, objective: g.LogJoint, beta: g.Beta, theta: g.Theta, alpha: g.Shares}, nil
}

func startCTMEM(in input) (engine, error) {
	em, err := ctm.NewEM(in.Topics, len(in.vocab), in.lda().Eta, in.docs, in.random)
	if err != nil {
		return engine{}, err
	}
	return engine{step: func(int) { em.Pass() }, objective: em.Bound, beta: em.Beta, theta: em.Theta, alpha: em.Shares}, nil
}
