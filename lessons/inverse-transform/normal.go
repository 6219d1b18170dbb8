package inversetransform

import (
	"math"

	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

var normal = figure.Figure{
	Spec: drawing("inverse-normal",
		wire.Number("mean", 0, -2, 2, 0.1),
		wire.Number("sd", 1, 0.4, 2, 0.05),
		wire.Choice("ladder", "off", "on").In(wire.ScopeView),
	),
	Start: func(in figure.Setup) (figure.Run, error) {
		law := sample.Normal(in.Number("mean"), in.Number("sd"))
		return normalRun{newDraws(law, wire.Range{Min: -5, Max: 5}, in.Random("sampler"))}, nil
	},
}

type normalRun struct{ *draws }

func (r normalRun) Frame(view *figure.View) wire.Frame {
	say, mean, sd := view.Say, view.Number("mean"), view.Number("sd")
	u, narration := r.shown(view)
	x, standard := r.law.Quantile(u), sample.Normal(0, 1).Quantile(u)

	n := float64(max(r.n, 1))
	drawnMean := r.sum / n
	drawnSD := math.Sqrt(max(r.squares/n-drawnMean*drawnMean, 0))
	once := func(draws int, value float64) wire.HTML {
		if r.n < draws {
			return "–"
		}
		return wire.Fixed(value, 3)
	}
	return wire.Frame{
		Layout: `"main main" 1fr "update numbers" auto / 1fr 1fr`,
		Panels: []wire.Panel{
			r.chart(say, u, max(0.42, r.law.Prob(mean)), view.Choice("ladder") == "on").Panel("main", "", 52, 27),
			{Area: "update", Equation: []wire.HTML{
				say("symbols"),
				say("numbers", wire.Given(mean), wire.Given(sd), wire.Fixed(u, 3)),
				say("result", wire.Fixed(x, 3)),
			}},
			{Area: "numbers", Readouts: []wire.Readout{
				{Label: say("mean"), Value: once(1, drawnMean), Hint: say("exactly", wire.Given(mean)), Role: plot.Sample.Role},
				{Label: say("spread"), Value: once(2, drawnSD), Hint: say("exactly", wire.Given(sd)), Role: plot.Sample.Role},
			}},
		},
		Narration: say(narration, wire.Fixed(u, 3), wire.Fixed(x, 2), wire.Percent(u, 1), r.n),
		Values: map[string]any{
			"u": u, "x": x, "z": standard, "mean": drawnMean, "sd": drawnSD, "cdfGap": r.cdfGap(), "counts": r.xs.Counts,
			// How far apart two values of u that differ by 0.05 land.
			"apartInMiddle": r.law.Quantile(0.55) - r.law.Quantile(0.5), "apartInTail": r.law.Quantile(0.95) - r.law.Quantile(0.9),
		},
	}
}
