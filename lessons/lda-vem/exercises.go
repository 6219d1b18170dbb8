package ldavem

import (
	"math"
	"slices"

	"marginalia/engine/lda"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

var exercises = []figure.Exercise{
	{ID: "prior", Pose: func(q figure.Quiz) wire.Question {
		d, alphas := 1+q.Random.Index(4), []float64{q.Between(0.1, 0.4, 0.1), q.Between(2, 8, 1)}
		if q.Random.Index(2) == 0 {
			slices.Reverse(alphas)
		}
		var link string
		var leading [2]float64
		for i, alpha := range alphas {
			link = figure.Link("lda-estep", "document", d, "alpha", alpha, "step", 40)
			leading[i] = slices.Max(special.Normalised(q.Measure(link)["gamma"]))
		}
		return q.Predict(3, figure.Trend(leading[0], leading[1], 0.02), link, d, wire.Given(alphas[0]), wire.Given(alphas[1]), wire.Percent(leading[0], 0), wire.Percent(leading[1], 0))
	}},
	{ID: "phi", Pose: func(q figure.Quiz) wire.Question {
		beta := [][]float64{{q.Between(0.02, 0.2, 0.02)}, {q.Between(0.02, 0.2, 0.02)}}
		doc := lda.NewDocument([]float64{1, 1}, beta, []int32{0})
		doc.Gamma = []float64{q.Between(1, 4, 1), q.Between(5, 9, 1)}
		doc.UpdatePhi()
		first, second := special.Digamma(doc.Gamma[0]), special.Digamma(doc.Gamma[1])
		return q.Compute(doc.Phi[0][0], "", wire.Given(beta[0][0]), wire.Given(beta[1][0]), wire.Listed(doc.Gamma),
			wire.Fixed(first, 3), wire.Fixed(second, 3), beta[0][0]*math.Exp(first), beta[1][0]*math.Exp(second), doc.Phi[0][0])
	}},
	{ID: "halve", Pose: func(q figure.Quiz) wire.Question {
		source := []float64{q.Between(0.5, 1.2, 0.1), q.Between(0.5, 1.2, 0.1)}
		at := func(start []float64) string {
			return figure.Link("lda-newton", "source1", source[0], "source2", source[1], "start", start, "step", 1)
		}
		goal := wire.Goal{Start: at([]float64{0.2, 0.2}), Free: []string{"start"}, Tests: []wire.Test{{Value: "fraction", Min: 0, Max: 0.25}}}
		link := at([]float64{4, 4})
		return q.Reach(goal, link, wire.Listed(source), wire.Given(q.Measure(link).One("fraction")))
	}},
}
