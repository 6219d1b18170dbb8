package fit

import (
	"cmp"

	"marginalia/engine/corpus"
	"marginalia/engine/hdp"
	"marginalia/engine/lda"
	"marginalia/engine/sample"
)

// ModelNames lists the models. The first is the default.
var ModelNames = []string{"lda-gibbs", "lda-vem", "hdp", Gaussian, "ctm-gibbs", "ctm-vem"}

// Gaussian is the model that needs word vectors.
const Gaussian = "gaussian-lda"

// An engine is one of the engine's algorithms, as the lab drives it.
type engine struct {
	step      func(iteration int)
	objective func() float64
	beta      func(k int) []float64
	theta     func(d int) []float64
	alpha     func() []float64 // one per topic in use
	numbers   func() []int     // each topic's number from 0, for a model whose topics come and go
	capped    func() bool      // whether that model has run out of room for topics
	missing   []int32          // the words that it cannot use
	em        *variational     // if its steps can be shared out
}

// An input is what a model starts from.
type input struct {
	Settings
	docs    corpus.Docs
	vocab   []string
	vectors map[string][]float64
	random  *sample.Stream
}

func (in input) lda() lda.Model {
	return lda.Symmetric(in.Topics, len(in.vocab), cmp.Or(in.Alpha, defaultAlpha), cmp.Or(in.Eta, models[in.Model].eta, defaultEta))
}

type model struct {
	iterations        int
	sampler           bool    // its objective wobbles, and never stops
	eta               float64 // its default if it is not learned
	fixedAlpha        bool    // it cannot learn α
	alwaysLearnsAlpha bool    // even from a tiny corpus
	correlated        bool    // it has no α
	learnsEta         bool
	start             func(in input) (engine, error)
}

var models map[string]model

// The table is filled here because starting a model reads it.
func init() {
	models = map[string]model{
		"lda-gibbs": {iterations: 500, sampler: true, learnsEta: true, start: startGibbs},
		"lda-vem":   {iterations: 60, start: startEM},
		"hdp":       {iterations: 300, sampler: true, alwaysLearnsAlpha: true, eta: hdp.Defaults().Eta, start: startHDP},
		Gaussian:    {iterations: 250, sampler: true, fixedAlpha: true, start: startGaussian},
		"ctm-gibbs": {iterations: 200, sampler: true, correlated: true, eta: 0.1, start: startCTMGibbs},
		"ctm-vem":   {iterations: 50, correlated: true, eta: 0.1, start: startCTMEM},
	}
}

func startGibbs(in input) (engine, error) {
	const burnIn, every, minkaSteps = 50, 10, 5
	alpha, eta := in.Priors(len(in.docs.Words))
	g, err := lda.NewGibbs(in.lda(), in.docs, in.random)
	return engine{
		step: func(iteration int) {
			g.Sweep()
			if iteration < burnIn || iteration%every != 0 {
				return
			}
			if alpha == 0 {
				g.LearnAlpha(minkaSteps)
			}
			if eta == 0 {
				g.LearnEta(minkaSteps)
			}
		},
		objective: func() float64 { return g.LogJoint() }, beta: g.Beta, theta: g.Theta,
		alpha: func() []float64 { return g.Alpha },
	}, err
}
