package elbo

import (
	"math"

	"marginalia/engine/meanfield"
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

var exercises = []figure.Exercise{
	{ID: "score", Pose: func(q figure.Quiz) wire.Question {
		off, on, belief := q.Between(0.05, 0.2, 0.05), q.Between(0.25, 0.4, 0.05), q.Between(0.1, 0.4, 0.1)
		table, guess := meanfield.Table{math.Log(off), math.Log(on)}, meanfield.Bits{belief}.Product()
		return q.Compute(table.ELBO(guess), "", wire.Given(off), wire.Given(on), wire.Given(guess[0]), wire.Given(belief),
			table.ELBO(guess), table.LogEvidence(), table.KL(guess))
	}},
	{ID: "close", Pose: func(q figure.Quiz) wire.Question {
		reading := q.Between(-0.6, 0.6, 0.1)
		exact, tidy := walker(reading).Posterior(), wire.Number("", 0, -4, 4, 0.01).Snap
		link := figure.Link("elbo-gap", "reading", reading, "share", tidy(exact[0].Share),
			"centres", []float64{tidy(exact[0].Mean), tidy(exact[1].Mean)}, "heights", []float64{tidy(exact[0].Height()), tidy(exact[1].Height())})
		goal := wire.Goal{
			Start: figure.Link("elbo-gap", "reading", reading), Free: []string{"family", "share", "centres", "heights"},
			Tests: []wire.Test{{Value: "kl", Min: -1, Max: 0.025}},
		}
		return q.Reach(goal, link, wire.Given(reading), wire.Given(tidy(exact[0].Share)))
	}},
	{ID: "update", Pose: func(q figure.Quiz) wire.Question {
		noise, from := q.Between(0.25, 1, 0.25), q.Between(-1.5, 1.5, 0.5)
		link := figure.Link("mean-field-2d", "noise", noise, "start", []float64{0, from}, "step", 2)
		means := q.Measure(link)["means"]
		return q.Compute(means[1], link, wire.Given(noise), wire.Given(from), means[0], means[1])
	}},
	{ID: "width", Pose: func(q figure.Quiz) wire.Question {
		noises, direction := []float64{0.1, 0.25, 0.5, 1, 2}, []string{"qp", "qp", "pq"}[q.Random.Index(3)]
		first := q.Random.Index(len(noises))
		from, to := noises[first], noises[(first+1+q.Random.Index(len(noises)-1))%len(noises)]
		link := func(noise float64) string {
			return figure.Link("mean-field-2d", "direction", direction, "noise", noise, "step", 60)
		}
		before, after := q.Measure(link(from)).One("width"), q.Measure(link(to)).One("width")
		return q.Predict(3, figure.Trend(before, after, 1e-6), link(to), q.Say(direction), wire.Given(from), wire.Given(to), wire.Percent(before, 0), wire.Percent(after, 0))
	}},
}
