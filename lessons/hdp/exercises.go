package hdp

import (
	"math"

	"marginalia/engine/hdp"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

var exercises = []figure.Exercise{
	{ID: "dishes", Pose: func(q figure.Quiz) wire.Question {
		from, to, top := q.Between(0.2, 1, 0.2), q.Between(5, 15, 1), q.Between(2, 6, 1)
		if q.Random.Index(2) == 0 {
			from, to = to, from
		}
		link := func(alphaDoc float64) string {
			return figure.Link("restaurant-franchise", "alphaDoc", alphaDoc, "alphaTop", top, "step", customers)
		}
		before, after := q.Measure(link(from)).One("meanDishes"), q.Measure(link(to)).One("meanDishes")
		return q.Predict(3, figure.Trend(before, after, 0.1), link(to), wire.Given(top), wire.Given(from), wire.Given(to), before, after)
	}},
	{ID: "novel", Pose: func(q figure.Quiz) wire.Question {
		seated, tables := 3+q.Random.Index(7), 10+q.Random.Index(10)
		f := hdp.Franchise{
			AlphaDoc: q.Between(1, 4, 1), AlphaTop: q.Between(2, 6, 1),
			Restaurants: [][]hdp.Table{{{Customers: seated}}}, Served: []int{tables},
		}
		table, dish := f.Offer(0)
		opens, invents := special.Normalised(table.Weights)[1], special.Normalised(dish.Weights)[1]
		return q.Compute(opens*invents, "", seated, tables, wire.Given(f.AlphaDoc), wire.Given(f.AlphaTop), opens, invents, opens*invents)
	}},
	{ID: "leftover", Pose: func(q figure.Quiz) wire.Question {
		for { // Look for a stick whose starting length is outside the goal.
			seed, alpha := 1+q.Random.Index(999), q.Between(7, 18, 1)
			start, link := figure.Link("stick-breaking", "seed", seed, "step", breaks), figure.Link("stick-breaking", "seed", seed, "step", breaks, "alphaTop", alpha)
			low := math.Floor(20*q.Measure(link).One("left")) / 20
			if q.Measure(start).One("left") < low {
				goal := wire.Goal{Start: start, Free: []string{"alphaTop"}, Tests: []wire.Test{{Value: "left", Min: low, Max: low + 0.05}}}
				return q.Reach(goal, link, seed, wire.Given(low), wire.Given(low+0.05), wire.Given(alpha))
			}
		}
	}},
}
