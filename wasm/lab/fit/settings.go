// Package fit runs the lab's topic models, and keeps what they found in one form.
package fit

import (
	"cmp"
	"math"

	"marginalia/engine/corpus"
	"marginalia/wasm/wire"
)

// The limits of a fit.
const (
	MaxCells      = 10_000_000 // of K × V, and of K × D
	MaxIterations = 100_000
)

// Priors that are learned start from these.
const defaultAlpha, defaultEta = 0.1, 0.01

// Settings describe a fit. Each that is left at zero is set to suit the corpus.
type Settings struct {
	Model      string  `json:"model"`
	Topics     int     `json:"topics"`
	Alpha      float64 `json:"alpha"` // per topic; zero means that it is learned
	Eta        float64 `json:"eta"`   // zero means that it is learned, where the model can
	Iterations int     `json:"iterations"`
	Seed       int     `json:"seed"`
	UseAll     bool    `json:"useAll"` // hold no documents out
}

// Params declares the settings that are typed.
var Params = wire.Spec{Params: []wire.Param{
	wire.Choice("model", ModelNames...),
	wire.Integer("topics", 10, 1, 200),
	wire.Scale("alpha", 0.1, 1e-4, 1000),
	wire.Scale("eta", 0.01, 1e-4, 1000),
	wire.Integer("iterations", 1, 1, MaxIterations),
	wire.SeedParam,
	wire.Choice("useAll", "false", "true"),
}}

// Suited fills in the model, the number of topics and the number of iterations.
func (s Settings) Suited(docs corpus.Docs) Settings {
	s.Model = cmp.Or(s.Model, ModelNames[0])
	s.Topics = cmp.Or(s.Topics, min(max(int(math.Sqrt(float64(len(docs.Words)))/20), 2+min(docs.Len()/10, 3)), 20))
	s.Iterations = cmp.Or(s.Iterations, models[s.Model].iterations)
	return s
}

// Check refuses a fit that is too large or has no meaning, before anything is allocated.
func (s Settings) Check(docs corpus.Docs, vocab int) *wire.Problem {
	if s.Correlated() && s.Topics == 1 {
		return wire.NewProblem("one-topic")
	}
	label, rows := "cells-words", vocab
	if docs.Len() > vocab {
		label, rows = "cells-documents", docs.Len()
	}
	if rows*s.Suited(docs).Topics > MaxCells {
		return wire.NewProblem(label, wire.Count(rows).Plain(), wire.Count(MaxCells/rows).Plain(), wire.Count(MaxCells).Plain())
	}
	return nil
}

// tinyCorpus is the number of tokens below which counts are too few to learn priors from.
const tinyCorpus = 2000

// Priors gives the α and η that stay fixed, with 0 for one that is learned.
func (s Settings) Priors(tokens int) (alpha, eta float64) {
	alpha, eta = s.Alpha, s.Eta
	m := models[s.Model]
	if tokens < tinyCorpus && !m.alwaysLearnsAlpha || m.fixedAlpha {
		alpha = cmp.Or(alpha, defaultAlpha)
	}
	if tokens < tinyCorpus || !m.learnsEta {
		eta = cmp.Or(eta, m.eta, defaultEta)
	}
	return alpha, eta
}

// Valid reports whether settings from a file are ones that could have been typed.
func (s Settings) Valid() bool {
	for key, x := range map[string]float64{"topics": float64(s.Topics), "alpha": s.Alpha, "eta": s.Eta, "iterations": float64(s.Iterations), "seed": float64(s.Seed)} {
		if p, _ := Params.Param(key); x != 0 && (x < p.Min || x > p.Max) {
			return false
		}
	}
	_, known := models[s.Model]
	return known || s.Model == ""
}

// Correlated reports whether the model has a logistic normal in place of α.
func (s Settings) Correlated() bool { return models[s.Model].correlated }

// Sampled reports whether the model is fitted by sampling, rather than by raising a bound.
func (s Settings) Sampled() bool { return models[s.Model].sampler }
