package ldagibbs

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/lda"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

var exercises = []figure.Exercise{
	{ID: "winner", Pose: func(q figure.Quiz) wire.Question {
		for { // Look for a token whose document and word disagree, with a clear winner.
			f, chances := tokenWithCounts(q)
			if (f[0].Doc > f[1].Doc) != (f[0].Word > f[1].Word) && (f[0].Ndk-f[1].Ndk)*(f[0].Nkv-f[1].Nkv) < 0 && math.Abs(chances[0]-0.5) > 0.15 {
				return q.Predict(2, floats.MaxIdx(chances), "", f[0].Ndk, f[1].Ndk, f[0].Nkv, f[1].Nkv, f[0].Nk, f[1].Nk, f[0].Doc*f[0].Word, f[1].Doc*f[1].Word)
			}
		}
	}},
	{ID: "chance", Pose: func(q figure.Quiz) wire.Question {
		f, chances := tokenWithCounts(q)
		// The question gives the counts with the token still in topic 1.
		return q.Compute(chances[0], "", f[0].Ndk+1, f[1].Ndk, f[0].Nkv+1, f[1].Nkv, f[0].Nk+1, f[1].Nk, f[0].Doc*f[0].Word, f[1].Doc*f[1].Word, chances[0])
	}},
	{ID: "doubt", Pose: func(q figure.Quiz) wire.Question {
		text := topics.Toy(q.Say)
		for { // Look for a settled state in which some token's document and word disagree.
			seed, token := 1+q.Random.Index(999), 1+q.Random.Index(len(text.Words))
			start := figure.Link("lda-gibbs-token", "seed", seed, "step", 480)
			v := q.Measure(figure.Link("lda-gibbs-token", "seed", seed, "step", 480, "token", token))
			doubt := slices.Max(v["probabilities"])
			if doubt < 0.72 && slices.Max(q.Measure(start)["probabilities"]) > 0.8 {
				goal := wire.Goal{Start: start, Tests: []wire.Test{{Value: "certainty", Min: 0, Max: 0.75}}}
				link := figure.Link("lda-gibbs-token", "seed", seed, "step", 480, "token", token)
				return q.Reach(goal, link, seed, text.Vocab[text.Words[token-1]], text.Owner(token-1)+1, wire.Percent(doubt, 0))
			}
		}
	}},
	{ID: "hide", Pose: func(q figure.Quiz) wire.Question {
		seed, slip, eta := 1+q.Random.Index(999), leftIn, 10.0
		if q.Random.Index(2) == 0 {
			slip, eta = bareEta, 0.05
		}
		const alpha = 10.0
		start := figure.Link("lda-exact", "seed", seed, "slip", slip, "step", auditSteps)
		goal := wire.Goal{Start: start, Free: []string{"alpha", "eta"}, Tests: []wire.Test{{Value: "miss", Min: 0, Max: tolerance}}}
		link := figure.Link("lda-exact", "seed", seed, "slip", slip, "step", auditSteps, "alpha", alpha, "eta", eta)
		return q.Reach(goal, link, seed, q.Say(slip), wire.Given(alpha), wire.Given(eta))
	}},
}

// tokenWithCounts builds a two-topic corpus with random counts, and weighs its first token,
// which is in topic 1. V = 10, α = 1 and η = 0.1.
func tokenWithCounts(q figure.Quiz) (factors []lda.Factors, chances []float64) {
	docs, z := [][]int{{0}, {}}, [][]uint16{{0}, {}}
	for k := range uint16(2) {
		add := func(d, word, n int) {
			docs[d], z[d] = append(docs[d], slices.Repeat([]int{word}, n)...), append(z[d], slices.Repeat([]uint16{k}, n)...)
		}
		add(0, 1, q.Random.Index(8))
		add(1, 0, 1+q.Random.Index(6))
		add(1, 2, 5+q.Random.Index(20))
	}
	sampler, err := lda.NewGibbsAt(lda.Symmetric(2, 10, 1, 0.1), corpus.Pack(docs), slices.Concat(z...), q.Random)
	if err != nil {
		panic(err)
	}
	draw := sampler.Conditional(0)
	return draw.Factors, special.Normalised(draw.Weights)
}
