package bounds

import (
	"marginalia/engine/bound"
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

var exercises = []figure.Exercise{
	{ID: "line", Pose: func(q figure.Quiz) wire.Question {
		lambda, x := q.Between(0.6, 1.8, 0.2), q.Between(2, 4.5, 0.5)
		link := figure.Link("tangent-bound", "lambda", lambda, "x", x)
		v := q.Measure(link)
		return q.Compute(v.One("gap"), link, wire.Given(lambda), wire.Given(x), v.One("conjugate"), v.One("upper"), v.One("exact"), v.One("gap"))
	}},
	{ID: "touch", Pose: func(q figure.Quiz) wire.Question {
		x := q.Between(-2.5, 1, 0.25)
		lambda := bound.LogLogistic.Tightest(x, 0, 1)
		start := figure.Link("tangent-bound", "f", "log-logistic", "x", x, "lambda", 0.1)
		link := figure.Link("tangent-bound", "f", "log-logistic", "x", x, "lambda", wire.Number("", 0, 0, 1, 0.01).Snap(lambda))
		goal := wire.Goal{Start: start, Free: []string{"lambda", "step"}, Tests: []wire.Test{{Value: "gap", Min: 0, Max: 0.001}}}
		return q.Reach(goal, link, wire.Given(x), lambda)
	}},
	{ID: "switch", Pose: func(q figure.Quiz) wire.Question {
		// The patient has a cough, and one more finding comes on. Does that help a cause or explain it away?
		evidence := []float64{0, 0, 1, 0, 0}
		i, j := []int{0, 1, 3, 4}[q.Random.Index(4)], 2*q.Random.Index(2)
		before := q.Measure(figure.Link("noisy-or", "findings", evidence))["posterior"][j]
		evidence[i] = 1
		link := figure.Link("noisy-or", "findings", evidence, "step", 20)
		after := q.Measure(link)["posterior"][j]
		return q.Predict(3, figure.Trend(before, after, 0.001), link, q.Say(findings[i]), q.Say(causes[j]), wire.Percent(before, 1), wire.Percent(after, 1))
	}},
}
