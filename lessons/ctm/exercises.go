package ctm

import (
	"marginalia/engine/ctm"
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

var exercises = []figure.Exercise{
	{ID: "omega", Pose: func(q figure.Quiz) wire.Question {
		from, to := q.Between(1, 4, 0.5), q.Between(-5, -1, 0.5)
		score := ctm.Score{Length: 10}
		before, _ := score.Omega(from).Moments()
		after, _ := score.Omega(to).Moments()
		return q.Predict(3, figure.Trend(before, after, 1e-9), "", wire.Given(from), wire.Given(to), before, after)
	}},
	{ID: "bell", Pose: func(q figure.Quiz) wire.Question {
		s, omega := ctm.Score{Count: 6 + q.Random.Index(4), Length: 10, Rest: q.Between(0.5, 2, 0.5), Precision: 1}, q.Between(1, 3, 0.5)
		mean, _ := s.Given(omega)
		return q.Compute(mean, "", s.Count, wire.Given(s.Rest), wire.Given(omega), mean)
	}},
	{ID: "steer", Pose: func(q figure.Quiz) wire.Question {
		rho := q.Between(0, 0.7, 0.05)
		link := figure.Link("logistic-normal", "step", 400, "rho", rho)
		seen := q.Measure(link).One("seen")
		goal := wire.Goal{
			Start: figure.Link("logistic-normal", "step", 400), Free: []string{"rho", "spread"},
			Tests: []wire.Test{{Value: "seen", Min: seen - 0.05, Max: seen + 0.05}},
		}
		return q.Reach(goal, link, wire.Fixed(seen, 2), wire.Given(rho))
	}},
}
