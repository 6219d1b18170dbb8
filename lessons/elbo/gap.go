package elbo

import (
	"math"
	"slices"

	"marginalia/engine/meanfield"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

var elboGap = figure.Figure{
	Spec: wire.Spec{
		ID: "elbo-gap",
		Params: []wire.Param{
			wire.Choice("family", "two", "one"),
			wire.Number("share", 0.5, 0.05, 0.95, 0.01).When("family", "two"),
			wire.Number("reading", 0.2, -0.8, 0.8, 0.05),
			wire.List("centres", []float64{0.6, -2.2}, road.Min, road.Max, 0.01).WithoutControl(),
			wire.List("heights", []float64{0.3, 0.45}, 0.04, 4, 0.005).WithoutControl(),
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		centres, heights, shares := in.List("centres"), in.List("heights"), []float64{1}
		if in.Choice("family") == "two" {
			shares = []float64{in.Number("share"), 1 - in.Number("share")}
		}
		r := gapRun{model: walker(in.Number("reading"))}
		for k, share := range shares {
			r.q = append(r.q, meanfield.BumpOfHeight(share, centres[k], heights[k]))
		}
		return r, nil
	},
}

// road is the range of H that is drawn.
var road = wire.Range{Min: -3.5, Max: 3.5}

// The charts of the ELBO hold still, so that ln P(E) is seen to move with the reading. These are their ends, in nats.
const lowest, highest = -6.5, -1.8

// walker went about 2 km east or west, and has given one noisy reading of position.
func walker(reading float64) meanfield.MixtureModel {
	sd := math.Sqrt(1.0 / 3)
	return meanfield.MixtureModel{Prior: meanfield.Mixture{{Share: 0.5, Mean: 2, SD: sd}, {Share: 0.5, Mean: -2, SD: sd}}, Noise: 1, E: reading}
}

type gapRun struct {
	model meanfield.MixtureModel
	q     meanfield.Mixture
}

// Step does nothing: here the reader is the optimiser.
func (gapRun) Step() {}

func (r gapRun) Frame(view *figure.View) wire.Frame {
	say, evidence := view.Say, r.model.LogEvidence()
	elbo, kl := r.model.ELBO(r.q), r.model.KL(r.q)
	fit, entropy := r.q.Average(r.model.LogJoint), r.q.Entropy()
	slid := r.slid()
	narration := "two-bumps"
	switch {
	case kl < 0.005:
		narration = "closed"
	case len(r.q) == 1:
		narration = "one-bump"
	}
	nats := func(x float64) wire.HTML { return wire.Fixed(x, 2) }
	return wire.Frame{
		Layout: `"shape column" 3fr "slide column" 2fr "score sum" auto / 3fr 2fr`,
		Panels: []wire.Panel{
			r.shape(say).Panel("shape", say("shape-title"), 31, 14),
			column(elbo, kl, evidence, say).Panel("column", say("column-title"), 20, 16),
			{Area: "score", Equation: []wire.HTML{say("score-symbols"), say("score-numbers", nats(fit), wire.Operand(nats(entropy))), say("score-result", nats(elbo))}},
			{Area: "sum", Equation: []wire.HTML{say("sum-symbols"), say("sum-numbers", nats(elbo), nats(kl)), say("sum-result", nats(elbo+kl))}},
			r.slide(slid, elbo, evidence, say).Panel("slide", say("slide-title"), 31, 9),
		},
		Narration: say(narration),
		Values: map[string]any{
			"elbo": elbo, "kl": kl, "logEvidence": evidence, "fit": fit, "entropy": entropy,
			"slid": slid, "sd": r.q[0].SD, "exactShare": r.model.Posterior()[0].Share,
		},
	}
}

// shape draws Q over the posterior, with a handle on the peak of each bump.
func (r gapRun) shape(say wire.Say) *plot.Chart {
	c := plot.New(plot.Linear(road.Min, road.Max, say("position")).Every(1), plot.Linear(0, 1, "").Every(0.5))
	c.Margins[3] = 2.4
	c.Under(plot.Exact.Opacity(0.3), 0, plot.Curve(road, r.model.Posterior().Prob))
	curve := plot.Curve(road, r.q.Prob)
	for k, b := range r.q {
		// A bump may be narrower than the curve's spacing, so each adds points of its own.
		curve = append(curve, plot.Curve(wire.Range{Min: b.Mean - 4*b.SD, Max: b.Mean + 4*b.SD}, r.q.Prob)...)
		peak := plot.Point{b.Mean, min(b.Height(), c.Y.Max)}
		c.Handle(peak, say("bump-handle", k+1), wire.Target{Key: "centres", Index: k}, wire.Target{Key: "heights", Index: k})
		if len(r.q) > 1 {
			c.Guide(plot.Approx.Faint().Dashed(), plot.Curve(road, meanfield.Mixture{b}.Prob)...)
			c.Hint(plot.Drag, plot.Point{peak[0], min(peak[1]+0.03, 0.92)}, plot.Above, say("bump", k+1))
		}
	}
	slices.SortFunc(curve, func(a, b plot.Point) int { return slices.Compare(a[:], b[:]) })
	c.Line(plot.Approx.Width(3), curve...)
	return c
}

// slid is the ELBO that Q would have with its first bump at each of evenly spaced places on the road.
func (r gapRun) slid() []float64 {
	moved, elbos := slices.Clone(r.q), make([]float64, 57)
	for i := range elbos {
		moved[0].Mean = road.At(float64(i) / float64(len(elbos)-1))
		elbos[i] = r.model.ELBO(moved)
	}
	return elbos
}

// slide charts those ELBOs, under the ceiling of ln P(E).
func (r gapRun) slide(slid []float64, elbo, evidence float64, say wire.Say) *plot.Chart {
	c := plot.New(plot.Linear(road.Min, road.Max, "").Every(1), plot.Linear(lowest, highest, "").Every(2))
	c.Margins[3] = 2.4
	var curve []plot.Point
	for i, height := range slid {
		curve = append(curve, plot.Point{road.At(float64(i) / float64(len(slid)-1)), height})
	}
	c.Under(plot.Gap.Opacity(0.1), evidence, curve)
	c.Level(plot.Exact, evidence)
	c.Line(plot.Approx.Width(2), curve...)
	now := plot.Point{r.q[0].Mean, max(elbo, c.Y.Min)}
	c.Rule(plot.Gap, now, plot.Point{now[0], evidence})
	c.HandleX(now, say("slide-handle"), wire.Target{Key: "centres"})
	return c
}

// column stacks KL on the ELBO. Nothing makes the stack end at ln P(E) except the identity.
func column(elbo, kl, evidence float64, say wire.Say) *plot.Chart {
	const left, right = 0.1, 0.48
	c := plot.New(plot.Bare(0, 1), plot.Linear(lowest, highest, say("nats")))
	level := max(elbo, c.Y.Min)
	c.Rect(plot.Approx.Opacity(0.55), plot.Point{left, c.Y.Min}, plot.Point{right, level})
	c.Rect(plot.Gap.Opacity(0.45), plot.Point{left, level}, plot.Point{right, elbo + kl})
	c.Level(plot.Exact, evidence)
	c.Line(plot.Approx, plot.Point{left, level}, plot.Point{right, level})
	c.Note(plot.Exact, plot.Point{1, evidence}, plot.AboveLeft, say("evidence", wire.Fixed(evidence, 2)))
	c.Note(plot.Gap, plot.Point{right, min((level+evidence)/2, evidence-0.2)}, plot.Right, say("kl-mark", wire.Fixed(kl, 2)))
	c.Note(plot.Approx, plot.Point{right, min(max(level, c.Y.Min+0.1), evidence-0.6)}, plot.Right, say("elbo-mark", wire.Fixed(elbo, 2)))
	return c
}
