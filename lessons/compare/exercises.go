package compare

import (
	"math"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/metric"
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

var exercises = []figure.Exercise{
	{ID: "surprise", Pose: func(q figure.Quiz) wire.Question {
		for { // Look for a bold model that is better on average, and a clear winner either way.
			even, bold := q.Between(0.05, 0.15, 0.01), []float64{q.Between(0.3, 0.5, 0.1), q.Between(0.01, 0.05, 0.01)}
			first, second := perplexityOf(even, even), perplexityOf(bold[0], bold[1])
			if gap := math.Log(first / second); math.Abs(gap) > 0.2 {
				right := figure.Trend(first, second, 0)
				return q.Predict(3, right, "", wire.Given(even), wire.Given(bold[0]), wire.Given(bold[1]), first, second)
			}
		}
	}},
	{ID: "pairing", Pose: func(q figure.Quiz) wire.Question {
		for { // Look for topics of three words whose two pairings differ clearly.
			a, b := [][]float64{tenths(q), tenths(q)}, [][]float64{tenths(q), tenths(q)}
			straight := metric.Distance(a[0], b[0]) + metric.Distance(a[1], b[1])
			crossed := metric.Distance(a[0], b[1]) + metric.Distance(a[1], b[0])
			if math.Abs(straight-crossed) > 0.25 && min(straight, crossed) > 0.15 {
				partner := metric.Match(a, b)
				total := metric.Distance(a[0], b[partner[0]]) + metric.Distance(a[1], b[partner[1]])
				return q.Compute(total, "", wire.Listed(a[0]), wire.Listed(a[1]), wire.Listed(b[0]), wire.Listed(b[1]),
					wire.Given(straight), wire.Given(crossed), wire.Given(total))
			}
		}
	}},
	{ID: "npmi", Pose: func(q figure.Quiz) wire.Question {
		const documents = 100
		both, first, second := 6+q.Random.Index(5), 10+5*q.Random.Index(3), 10+5*q.Random.Index(3)
		docs := slices.Concat(
			slices.Repeat([][]int{{0, 1}}, both), slices.Repeat([][]int{{0}}, first-both),
			slices.Repeat([][]int{{1}}, second-both), make([][]int, documents-first-second+both))
		npmi, share := metric.NewIndex(corpus.Pack(docs)).NPMI([]int{0, 1}), func(n int) wire.HTML { return wire.Given(float64(n) / documents) }
		return q.Compute(npmi, "", first, second, both, share(first), share(second), share(both), npmi)
	}},
	{ID: "agree", Pose: func(q figure.Quiz) wire.Question {
		k, limit := []int{7, 8, 12, 13}[q.Random.Index(4)], q.Between(0.07, 0.1, 0.01)
		goal := wire.Goal{
			Start: figure.Link("lda-chains", "topics", k), Free: []string{"step"},
			Tests: []wire.Test{{Value: "spread", Min: 0, Max: limit}, {Value: "perplexity", Min: 0, Max: 20}},
		}
		return q.Reach(goal, figure.Link("lda-chains", "order", "matched", "step", chainsSweeps), k, wire.Given(limit))
	}},
}

// perplexityOf scores a one-topic model on two tokens to which it gives these probabilities.
func perplexityOf(first, second float64) float64 {
	// Tokens 1 and 3 of a held-out document are the ones that are scored.
	perplexity, _ := metric.Perplexity([]float64{1}, [][]float64{{first, second, 1 - first - second}}, corpus.Pack([][]int{{2, 0, 2, 1}}))
	return perplexity
}

// tenths draws a distribution over three words, in multiples of 0.1.
func tenths(q figure.Quiz) []float64 {
	first := q.Random.Index(9)
	second := q.Random.Index(11 - first)
	return []float64{float64(first) / 10, float64(second) / 10, float64(10-first-second) / 10}
}
