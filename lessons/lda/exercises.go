package ldastory

import (
	"marginalia/engine/lda"
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

func dirichletAt(alpha []float64, settings ...any) string {
	return figure.Link("dirichlet", append([]any{"alpha1", alpha[0], "alpha2", alpha[1], "alpha3", alpha[2]}, settings...)...)
}

var exercises = []figure.Exercise{
	{ID: "scale", Pose: func(q figure.Quiz) wire.Question {
		before := []float64{q.Between(1, 3, 1), q.Between(1, 3, 1), q.Between(1, 3, 1)}
		factor := []float64{0.1, 10}[q.Random.Index(2)]
		after := []float64{factor * before[0], factor * before[1], factor * before[2]}
		link := dirichletAt(after, "step", 400)
		from, to := q.Measure(dirichletAt(before, "step", 400)).One("spread"), q.Measure(link).One("spread")
		return q.Predict(3, figure.Trend(from, to, 0.02), link, wire.Listed(before), wire.Listed(after), wire.Fixed(from, 2), wire.Fixed(to, 2))
	}},
	{ID: "word", Pose: func(q figure.Quiz) wire.Question {
		first, second := q.Between(0.1, 0.5, 0.1), q.Between(0.1, 0.4, 0.1)
		theta := []float64{first, second, 1 - first - second}
		beta := [][]float64{{q.Between(0.1, 0.3, 0.05)}, {q.Between(0.2, 0.5, 0.05)}, {0}}
		p := lda.WordProbability(theta, beta, 0)
		return q.Compute(first*beta[0][0]/p, "", wire.Listed(theta), wire.Given(beta[0][0]), wire.Given(beta[1][0]), first*beta[0][0], p, first*beta[0][0]/p)
	}},
	{ID: "steer", Pose: func(q figure.Quiz) wire.Question {
		alpha := []float64{q.Between(1, 4, 1), q.Between(1, 4, 1), q.Between(1, 4, 1)}
		counts := []float64{q.Between(12, 30, 1), 0, q.Between(3, 9, 1)}
		link := dirichletAt(alpha, "counts", counts)
		mean := q.Measure(link)["exactMean"]
		goal := wire.Goal{Start: dirichletAt(alpha), Free: []string{"counts", "step"}}
		for _, k := range []int{0, 2} {
			goal.Tests = append(goal.Tests, wire.Test{Value: "exactMean", Index: k, Min: mean[k] - 0.025, Max: mean[k] + 0.025})
		}
		return q.Reach(goal, link, wire.Listed(alpha), wire.Fixed(mean[0], 2), wire.Fixed(mean[2], 2), wire.Listed(counts))
	}},
}
