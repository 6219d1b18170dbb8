package gaussianlda

import (
	"math"
	"slices"

	"marginalia/engine/glda"
	"marginalia/engine/niw"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

var oneToken = figure.Figure{
	Spec: wire.Spec{
		ID: "gaussian-lda-2d", Steps: 2400, Rates: []float64{1, 2, 10, 50, 500}, Jumps: []int{48}, Seeded: true,
		Params: []wire.Param{
			wire.Integer("topics", 3, 1, 4),
			wire.Scale("alpha", 0.3, 0.01, 10),
			wire.Scale("psi", 4, 0.001, 1000),
			topics.TokenParam,
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		text, err := newToy(in.Say)
		if err != nil {
			return nil, err
		}
		alpha := slices.Repeat([]float64{in.Number("alpha")}, in.Int("topics"))
		sampler, err := glda.NewGibbs(alpha, text.vectors, text.Docs, toyPrior(in.Number("psi")), in.Random("topics"))
		return &tokenRun{text: text, sampler: sampler}, err
	},
}

type tokenRun struct {
	text    toy
	sampler *glda.Gibbs
	draw    glda.Draw
}

func (r *tokenRun) Step() { r.draw = r.sampler.Step() }

func (r *tokenRun) Frame(view *figure.View) wire.Frame {
	say := view.Say
	token, drawn := topics.Turn(view, r.draw.Token, len(r.text.Words))
	draw, without := r.sampler.Conditional(token)
	if drawn {
		draw = r.draw
	}
	v, chances := r.text.Words[token], special.Normalised(draw.Weights)
	x, before, after := r.text.vectors[v], without[draw.To], r.sampler.Posterior(draw.To)

	c := r.text.chart(r.sampler.Topic, len(without))
	r.text.drawTopics(c, r.sampler, draw.To)
	c.Guide(plot.Topic(draw.To).Width(1.5).Dashed(), outline(before)...)
	r.text.point(c, plot.Point(before.Mu), int(v), r.sampler.Topic)

	table := topics.WeightTable(say)
	weights, smallest := make([]float64, len(without)), math.Inf(1) // smallest is among the topics in use
	for k, share := range r.sampler.Shares() {
		if share > 0 {
			smallest = min(smallest, area(r.sampler.Posterior(k)))
		}
		density := math.Exp(draw.LogDensity[k])
		weights[k] = draw.Doc[k] * density
		table.Rows = append(table.Rows, wire.Row{Current: drawn && k == draw.To, Cells: []wire.Cell{
			topics.Chip(k), {Text: wire.Given(draw.Doc[k]), Role: plot.Doc.Role}, {Text: wire.Short(density), Role: plot.Word.Role},
			{Text: say("weight-numbers", weights[k], wire.Percent(chances[k], 0)), Role: plot.Topic(k).Role, Bar: chances[k]},
		}})
	}
	r2, gap := before.Distance2(x), []float64{x[0] - before.Mu[0], x[1] - before.Mu[1]}
	return wire.Frame{
		Layout: `"text text" max-content "map factors" minmax(max-content, 1fr) "map density" 6em "map update" 7em "strip strip" 6.5em / 8fr 7fr`,
		Panels: []wire.Panel{
			{Area: "text", Lines: []wire.Line{topics.Line(r.text.Corpus, r.text.Owner(token), token, r.sampler.Topic, say)}},
			c.Panel("map", say("map-title", plot.Number(draw.To)), 27, 22),
			{Area: "factors", Table: table},
			{Area: "density", Title: say("density-title", plot.Number(draw.To)), Equation: []wire.HTML{
				say("density-symbols"),
				say("density-numbers", math.Exp(before.LogPeak()), r2*before.Kappa/(before.Kappa+1), wire.Given((before.Nu+1)/2), math.Exp(draw.LogDensity[draw.To])),
			}},
			{Area: "update", Title: say("update-title", plot.Number(draw.To)), Equation: []wire.HTML{
				say("update-symbols"), say("update-numbers", pair(before.Mu), pair(gap), wire.Given(after.Kappa)), say("update-result", pair(after.Mu), area(before), area(after)),
			}},
			plot.Strip{Weights: weights, U: draw.U, Thrown: drawn}.Panel("strip", "", say, 52),
		},
		Narration: say(topics.Outcome(drawn, draw.From, draw.To), r.text.Vocab[v], plot.Number(draw.From), plot.Number(draw.To), wire.Percent(chances[draw.To], 0)),
		Values: map[string]any{
			"token": token + 1, "from": draw.From + 1, "to": draw.To + 1, "probabilities": chances, "certainty": slices.Max(chances),
			"doc": draw.Doc, "logDensity": draw.LogDensity, "smallest": smallest, "growth": area(after) / area(before),
			"shares": r.sampler.Shares(), "themes": topics.ThemeAgreement(r.text.Corpus, say, r.sampler.Topic), "logJoint": r.sampler.LogJoint(),
		},
	}
}

// area is |L|, the factor by which a topic's L multiplies areas.
func area(topic *niw.Posterior) float64 { return topic.L[0][0] * topic.L[1][1] }

func pair(x []float64) wire.HTML { return "(" + wire.Fixed(x[0], 2) + ", " + wire.Fixed(x[1], 2) + ")" }
