package gibbs

import (
	"math"

	"marginalia/engine/conjugate"
	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

var exercises = []figure.Exercise{
	{ID: "count", Pose: func(q figure.Quiz) wire.Question {
		a, b, tosses := q.Between(1, 5, 1), q.Between(1, 5, 1), 6+q.Random.Index(9)
		link := figure.Link("conjugate-prior", "a", a, "b", b, "seed", q.Random.Index(1000), "step", tosses)
		v := q.Measure(link)
		now := conjugate.Beta{A: v.One("a"), B: v.One("b")}
		both := math.Exp(now.LogEvidence(conjugate.Tosses{Heads: 2}))
		return q.Compute(both, link, int(a), int(b), int(v.One("heads")), int(v.One("tails")), int(now.A), int(now.A+now.B), int(now.A+1), int(now.A+now.B+1), both)
	}},
	{ID: "stubborn", Pose: func(q figure.Quiz) wire.Question {
		tosses, strength := 4+q.Random.Index(7), q.Between(4, 12, 1)
		start := figure.Link("conjugate-prior", "bias", 1, "step", tosses)
		link := figure.Link("conjugate-prior", "bias", 1, "step", tosses, "a", strength, "b", 2*strength)
		next := math.Round(100*q.Measure(link).One("next")) / 100
		goal := wire.Goal{Start: start, Free: []string{"a", "b"}, Tests: []wire.Test{{Value: "next", Min: next - 0.01, Max: next + 0.01}}}
		return q.Reach(goal, link, tosses, wire.Given(next), int(strength), int(2*strength))
	}},
	{ID: "move", Pose: func(q figure.Quiz) wire.Question {
		rho, y, u := q.Between(0.6, 0.9, 0.1), q.Between(1.5, 3, 0.5), q.Between(0.6, 0.95, 0.05)
		link := figure.Link("gibbs-2d", "rho", rho, "start", []float64{-2, y}, "u", u)
		v := q.Measure(link)
		return q.Compute(v.One("x"), link, wire.Given(rho), wire.Given(y), wire.Given(u), sample.Normal(0, 1).Quantile(u), rho*y, v.One("width"), v.One("x"))
	}},
	{ID: "mixing", Pose: func(q figure.Quiz) wire.Question {
		before := q.Between(0.5, 0.7, 0.05)
		after := -math.Round(100*before+25*float64(q.Random.Index(3)-1)) / 100
		link := figure.Link("gibbs-2d", "rho", after, "step", 2000)
		from, to := q.Measure(figure.Link("gibbs-2d", "rho", before)).One("efficiency"), q.Measure(figure.Link("gibbs-2d", "rho", after)).One("efficiency")
		return q.Predict(3, figure.Trend(from, to, 1e-9), link, wire.Given(before), wire.Given(after), 1000*from, 1000*to)
	}},
}
