package gibbs

import (
	"math"

	"marginalia/engine/conjugate"
	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

var coin = figure.Figure{
	Spec: wire.Spec{
		ID: "conjugate-prior", Steps: 100, Rates: []float64{1, 3, 20}, Jumps: []int{10}, Seeded: true,
		Params: []wire.Param{wire.Scale("a", 2, 0.2, 50), wire.Scale("b", 2, 0.2, 50), wire.Number("bias", 0.7, 0, 1, 0.01)},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		return &coinRun{
			prior: conjugate.Beta{A: in.Number("a"), B: in.Number("b")}, bias: in.Number("bias"), random: in.Random("data"),
			counts: []conjugate.Tosses{{}}, toss: conjugate.Tosses{Heads: 1}, product: 1,
		}, nil
	},
}

type coinRun struct {
	prior   conjugate.Beta
	bias    float64
	random  *sample.Stream
	counts  []conjugate.Tosses // after each toss
	toss    conjugate.Tosses   // the latest; before the first, a supposed head
	product float64            // of the chances that the count rule gave each toss
}

func (r *coinRun) Step() {
	n := r.counts[len(r.counts)-1]
	chance := r.prior.After(n).NextHeads()
	r.toss = conjugate.Tosses{Heads: 1}
	if r.random.Uniform() > r.bias {
		r.toss, chance = conjugate.Tosses{Tails: 1}, 1-chance
	}
	r.product *= chance
	r.counts = append(r.counts, conjugate.Tosses{Heads: n.Heads + r.toss.Heads, Tails: n.Tails + r.toss.Tails})
}

func (r *coinRun) Frame(view *figure.View) wire.Frame {
	say, n := view.Say, r.counts[view.Step]
	before, now := r.prior.After(r.counts[max(view.Step-1, 0)]), r.prior.After(n)
	area, evidence := math.Exp(before.LogEvidence(r.toss)), math.Exp(r.prior.LogEvidence(n))
	side := "heads"
	if r.toss.Tails > 0 {
		side = "tails"
	}
	narration := say(side+"-story", view.Step, wire.Fixed(area, 3), wire.Given(now.A), wire.Given(now.B))
	if view.Step == 0 {
		narration = say("start", wire.Fixed(area, 3))
	}

	belief, likelihood, product := r.factors(before)
	product.Note(plot.Sample, plot.Point{0.5, product.Y.Max}, plot.Centre, say("area", wire.Fixed(area, 3)))
	return wire.Frame{
		Layout: `"before before toss toss product product" 2fr "belief belief belief belief belief belief" 3fr ` +
			`"counts counts counts counts counts counts" 3.3em "rule rule rule numbers numbers numbers" auto / 1fr 1fr 1fr 1fr 1fr 1fr`,
		Panels: []wire.Panel{
			belief.Panel("before", say("before-title", wire.Given(before.A), wire.Given(before.B)), 17, 8),
			likelihood.Panel("toss", say(side+"-title"), 17, 8),
			product.Panel("product", say("product-title"), 17, 8),
			r.beliefs(say).Panel("belief", say("belief-title", int(n.Heads), int(n.Tails), wire.Given(now.A), wire.Given(now.B)), 52, 12),
			countBar(r.prior, n, say).Panel("counts", say("counts-title"), 52, 1.8),
			{Area: "rule", Equation: []wire.HTML{
				say("symbols"),
				say("numbers", wire.Given(r.prior.A), int(n.Heads), wire.Given(r.prior.B), view.Step),
				say("result", wire.Fixed(now.NextHeads(), 3)),
			}},
			{Area: "numbers", Title: say("evidence-title"), Readouts: []wire.Readout{
				{Label: say("by-areas"), Value: wire.Short(r.product), Role: plot.Sample.Role},
				{Label: say("by-ratio"), Value: wire.Short(evidence), Role: plot.Exact.Role},
			}},
		},
		Narration: narration,
		Values: map[string]any{
			"heads": n.Heads, "tails": n.Tails, "a": now.A, "b": now.B, "area": area,
			"next": now.NextHeads(), "product": r.product, "evidence": evidence,
		},
	}
}
