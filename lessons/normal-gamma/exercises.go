package normalgamma

import (
	"marginalia/engine/meanfield"
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

// someData draws n whole-number observations.
func someData(q figure.Quiz, n int) []float64 {
	x := make([]float64, n)
	for i := range x {
		x[i] = q.Between(-3, 5, 1)
	}
	return x
}

var exercises = []figure.Exercise{
	{ID: "gap", Pose: func(q figure.Quiz) wire.Question {
		n := 3 + q.Random.Index(3)
		before, after := someData(q, n), someData(q, n+2*(q.Random.Index(3)-1))
		link := figure.Link("normal-gamma", "data", after, "step", 40)
		from, to := q.Measure(figure.Link("normal-gamma", "data", before, "step", 40)).One("kl"), q.Measure(link).One("kl")
		return q.Predict(3, figure.Trend(from, to, 1e-6), link, wire.Listed(before), wire.Listed(after), from, to)
	}},
	{ID: "update", Pose: func(q figure.Quiz) wire.Question {
		x, tau := someData(q, 3), q.Between(0.5, 2, 0.5)
		model := meanfield.NewModel(meanfield.NormalGamma{Kappa: 1, A: 1, B: 1}, x)
		first := model.UpdateMu(model.Guess(0, tau))
		second := model.UpdateTau(first)
		link := figure.Link("normal-gamma", "kappa0", 1, "data", x, "start_tau", tau, "step", 2)
		return q.Compute(second.B, link, wire.Listed(x), wire.Given(tau), wire.Given(first.M), wire.Given(first.P), model.Mean, model.S, model.Residual(first), second.B)
	}},
	{ID: "level", Pose: func(q figure.Quiz) wire.Question {
		x := []float64{q.Between(-0.5, 0.5, 0.5), q.Between(0.5, 2, 0.5), q.Between(1.5, 3, 0.5)}
		best := meanfield.NewModel(meanfield.NormalGamma{Kappa: 1, A: 1, B: 1}, x).FixedPoint()
		start := figure.Link("normal-gamma-by-hand", "kappa0", 1, "data", x)
		link := figure.Link("normal-gamma-by-hand", "kappa0", 1, "data", x, "m", best.M, "p", knobs[1].Snap(best.P), "a", best.A, "b", knobs[3].Snap(best.B))
		goal := wire.Goal{Start: start, Free: []string{"m", "p", "a", "b"}, Tests: []wire.Test{{Value: "behind", Min: 0, Max: 0.01}}}
		return q.Reach(goal, link, wire.Listed(x), best.M, wire.Given(best.A), best.P, best.B)
	}},
	{ID: "close", Pose: func(q figure.Quiz) wire.Question {
		start := figure.Link("normal-gamma", "step", 40)
		x := someData(q, 9+q.Random.Index(12))
		link := figure.Link("normal-gamma", "data", x, "step", 40)
		limit := float64(int(1000*q.Measure(link).One("kl"))+1) / 1000
		goal := wire.Goal{Start: start, Free: []string{"data", "step"}, Tests: []wire.Test{{Value: "kl", Min: 0, Max: limit}}}
		return q.Reach(goal, link, wire.Given(limit), len(x))
	}},
}
