package gaussianlda

import (
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

var exercises = []figure.Exercise{
	{ID: "lean", Pose: func(q figure.Quiz) wire.Question {
		key, from := []string{"a", "b", "c"}[q.Random.Index(3)], q.Between(1.2, 2, 0.1)
		to := from + 0.9*float64(2*q.Random.Index(2)-1)
		link := figure.Link("cholesky", key, wire.Given(to))
		before, after := q.Measure(figure.Link("cholesky", key, from)).One("area"), q.Measure(link).One("area")
		return q.Predict(3, figure.Trend(before, after, 1e-9), link, key, wire.Given(from), wire.Given(to), wire.Given(before), wire.Given(after))
	}},
	{ID: "distance", Pose: func(q figure.Quiz) wire.Question {
		a, b, c := q.Between(1, 2, 1), q.Between(0.5, 2, 0.5), q.Between(0.5, 2, 0.5)
		x := []float64{q.Between(1, 3, 1), q.Between(1, 3, 1)}
		link := figure.Link("cholesky", "a", a, "b", b, "c", c, "point", x)
		r := q.Measure(link).One("r")
		return q.Compute(r*r, link, wire.Given(a), wire.Given(b), wire.Given(c), wire.Given(x[0]), wire.Given(x[1]), r*r)
	}},
	{ID: "shrink", Pose: func(q figure.Quiz) wire.Question {
		for { // Look for a run in which a topic does shrink.
			seed := 1 + q.Random.Index(999)
			link := figure.Link("gaussian-lda-2d", "seed", seed, "topics", 4, "step", 480, "psi", 0.001)
			if smallest := q.Measure(link).One("smallest"); smallest < 0.25 {
				start := figure.Link("gaussian-lda-2d", "seed", seed, "topics", 4, "step", 480)
				goal := wire.Goal{Start: start, Free: []string{"psi"}, Tests: []wire.Test{{Value: "smallest", Min: 0, Max: 0.5}}}
				return q.Reach(goal, link, seed, smallest)
			}
		}
	}},
}
