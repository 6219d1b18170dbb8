package inversetransform

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/sample"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

const heaviest = 10

var discrete = figure.Figure{
	Spec: drawing("inverse-discrete", wire.List("weights", []float64{3, 7, 1, 5, 4}, 0, heaviest, 0.1).Length(1, 8)),
	Start: func(in figure.Setup) (figure.Run, error) {
		weights := in.List("weights")
		if sample.CheckWeights(weights) != nil || floats.Sum(weights) < 1e-300 {
			return nil, wire.NewProblem("zero-total", "weights")
		}
		return &discreteRun{weights: weights, counts: make([]float64, len(weights)), random: in.Random("sampler")}, nil
	},
}

type discreteRun struct {
	weights, counts []float64
	random          *sample.Stream
	u               float64
}

func (r *discreteRun) Step() {
	r.u = r.random.Uniform()
	r.counts[sample.Pick(r.weights, r.u)]++
}

func (r *discreteRun) Frame(view *figure.View) wire.Frame {
	say := view.Say
	u, dragged := view.Probe("u")
	narration := "dragged"
	if view.Step > 0 && !dragged {
		u, narration = r.u, "drawn"
	}
	sums, picked := sample.RunningSums(r.weights), sample.Pick(r.weights, u)
	total := sums[len(sums)-1]
	exact := special.Normalised(r.weights)
	shares := floats.ScaleTo(make([]float64, len(exact)), 1/float64(max(view.Step, 1)), r.counts)

	return wire.Frame{
		Layout: `"weights shares" 1fr "strip strip" 7.5em "code loop" auto / 1fr 1fr`,
		Panels: []wire.Panel{
			r.weightsChart(say).Panel("weights", say("weights-title"), 25, 12),
			sharesChart(exact, shares).Panel("shares", say("shares-title"), 25, 12),
			plot.Strip{Weights: r.weights, U: u, Thrown: true, Probe: "u"}.Panel("strip", say("strip-title"), say, 52),
			{Area: "code", Note: say("code")},
			{Area: "loop", Equation: []wire.HTML{
				say("symbols"),
				say("numbers", wire.Fixed(u, 3), total, u*total),
				say("result", plot.Number(picked), sums[picked], u*total),
			}},
		},
		Narration: say(narration, wire.Fixed(u, 3), plot.Number(picked), wire.Percent(exact[picked], 1), view.Step),
		Values: map[string]any{
			"u": u, "target": u * total, "picked": picked + 1, "sums": sums, "counts": r.counts,
			"frequencies": shares, "probabilities": exact, "error": floats.Distance(shares, exact, math.Inf(1)),
		},
	}
}

func (r *discreteRun) weightsChart(say wire.Say) *plot.Chart {
	c := plot.New(plot.Numbered(len(r.weights)), plot.Bare(0, heaviest).Every(5))
	c.Margins[0] = 1.3
	for k, weight := range r.weights {
		at := float64(k)
		c.Bar(plot.Topic(k).Opacity(0.6), at, 0.64, 0, weight)
		c.Hint(plot.Ink, plot.Point{at + 0.05, weight}, plot.AboveRight, wire.Given(weight))
		c.HandleY(plot.Point{at, weight}, say("weight-handle", plot.Number(k)), wire.Target{Key: "weights", Index: k})
	}
	return c
}

func sharesChart(exact, shares []float64) *plot.Chart {
	top := min(1, math.Ceil(slices.Max(exact)*5+0.5)/5)
	c := plot.New(plot.Numbered(len(exact)), plot.Bare(0, top).Every(0.2))
	c.Margins[0] = 1.3
	for k, share := range shares {
		at := float64(k)
		c.Bar(plot.Exact.Opacity(0.28), at, 0.76, 0, exact[k])
		c.Bar(plot.Sample.Opacity(0.85), at, 0.36, 0, share)
		if floats.Sum(shares) > 0 {
			c.Hint(plot.Sample, plot.Point{at, min(max(share, exact[k]), top)}, plot.Above, wire.Fixed(share, 2))
		}
	}
	return c
}
