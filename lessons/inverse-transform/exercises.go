package inversetransform

import (
	"math"

	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

var exercises = []figure.Exercise{
	{ID: "scale", Pose: func(q figure.Quiz) wire.Question {
		weights := []float64{q.Between(1, 3, 1), q.Between(1, 3, 1), q.Between(1, 3, 1)}
		factor, spared := q.Between(2, 3, 1), q.Random.Index(3)
		after := []float64{factor * weights[0], factor * weights[1], factor * weights[2]}
		if spared < 2 { // Otherwise all three grow alike.
			after[spared] = weights[spared]
		}
		link := figure.Link("inverse-discrete", "weights", after, "step", 10_000)
		from := q.Measure(figure.Link("inverse-discrete", "weights", weights))["probabilities"][0]
		to := q.Measure(link)["probabilities"][0]
		return q.Predict(3, figure.Trend(from, to, 1e-9), link, wire.Listed(weights), wire.Listed(after), wire.Percent(from, 1), wire.Percent(to, 1))
	}},
	{ID: "pick", Pose: func(q figure.Quiz) wire.Question {
		weights := []float64{q.Between(1, 9, 1), q.Between(1, 9, 1), 0, q.Between(1, 9, 1), q.Between(1, 9, 1)}
		u := q.Between(0.103, 0.903, 0.1)
		link := figure.Link("inverse-discrete", "weights", weights, "u", u)
		v := q.Measure(link)
		return q.Compute(v.One("picked"), link, wire.Listed(weights), u, wire.Listed(v["sums"]), v.One("target"), int(v.One("picked")))
	}},
	{ID: "exponential", Pose: func(q figure.Quiz) wire.Question {
		rate, u := q.Between(0.5, 4, 0.5), q.Between(0.15, 0.95, 0.05)
		x := sample.Exponential(rate).Quantile(u)
		return q.Compute(x, "", wire.Given(rate), wire.Given(u), -math.Log1p(-u), x)
	}},
	{ID: "aim", Pose: func(q figure.Quiz) wire.Question {
		mean, sd := q.Between(-1.5, 1.5, 0.1), q.Between(0.5, 1.8, 0.1)
		target := mean + sd*[]float64{-2, -1, 1, 2}[q.Random.Index(4)]
		u := math.Round(1000*sample.Normal(mean, sd).CDF(target)) / 1000
		start := figure.Link("inverse-normal", "mean", mean, "sd", sd, "u", 0.5)
		goal := wire.Goal{Start: start, Tests: []wire.Test{{Value: "x", Min: target - 0.1, Max: target + 0.1}}}
		link := figure.Link("inverse-normal", "mean", mean, "sd", sd, "u", u)
		return q.Reach(goal, link, wire.Given(mean), wire.Given(sd), wire.Given(target), wire.Given((target-mean)/sd), wire.Given(u))
	}},
}
