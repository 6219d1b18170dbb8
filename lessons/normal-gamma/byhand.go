package normalgamma

import (
	"math"
	"slices"

	"marginalia/engine/meanfield"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

// knobs are Q's four numbers. With a above 1, q(τ) has a peak to draw contours round.
var knobs = []wire.Param{
	wire.Number("m", 0.3, -1, 3, 0.01).Typed(-farthest, farthest),
	wire.Number("p", 6, 0.5, 12, 0.01).Typed(1e-3, 1e6),
	wire.Number("a", 6, 1.1, 8, 0.01).Typed(1.1, 1e6),
	wire.Number("b", 4, 0.5, 8, 0.01).Typed(1e-3, 1e6),
}

var byHand = figure.Figure{
	Spec: wire.Spec{ID: "normal-gamma-by-hand", Params: slices.Concat(knobs, quietPrior(), []wire.Param{modelParams[4].WithoutControl()})},
	Start: func(in figure.Setup) (figure.Run, error) {
		r := byHandRun{model: modelOf(in.Params)}
		for i, knob := range knobs {
			r.set[i] = in.Number(knob.Key)
		}
		return r, nil
	},
}

// A setting holds a value for each knob.
type setting [4]float64

func (s setting) q() meanfield.Q { return meanfield.Q{M: s[0], P: s[1], A: s[2], B: s[3]} }

type byHandRun struct {
	model meanfield.Model
	set   setting
}

// Step does nothing, since the reader is the optimiser.
func (byHandRun) Step() {}

func (r byHandRun) Frame(view *figure.View) wire.Frame {
	say, q, exact := view.Say, r.set.q(), r.model.Posterior()
	elbo, best, evidence := r.model.ELBO(q), r.model.ELBO(r.model.FixedPoint()), r.model.LogEvidence()
	behind := max(best-elbo, 0)

	p := newPlane(r.model, say)
	p.approximation(q)
	p.HandleX(p.held([]plot.Point{{q.M, q.MeanTau()}})[0], say("handle", "m"), wire.Target{Key: "m"})
	panels := []wire.Panel{p.Panel("plane", say("plane-title"), 25, 23)}
	// The hills share a height, which zooms in as the gap closes, fourfold so that it seldom jumps.
	depth := 0.5
	for depth < 1.3*(evidence-elbo) {
		depth *= 4
	}
	for i, knob := range knobs {
		hill := r.hill(i, plot.Linear(evidence-depth, evidence+depth/20, ""), best, say)
		panels = append(panels, hill.Panel(knob.Key, say("hill-"+knob.Key), 13, 8))
	}

	narration := say("climb", behind)
	if behind < 0.001 {
		narration = say("level", evidence-best)
	} else if behind < 0.05 {
		narration = say("close", behind)
	}
	return wire.Frame{
		Layout: `"plane m p" 1fr "plane a b" 1fr "sum numbers numbers" auto / 2fr 1fr 1fr`,
		Panels: append(panels,
			wire.Panel{Area: "sum", Equation: []wire.HTML{
				say("symbols"), say("numbers", wire.Fixed(r.model.MeanLogJoint(q), 3), wire.Operand(wire.Fixed(q.Entropy(), 3))), say("result", wire.Fixed(elbo, 3)),
			}},
			wire.Panel{Area: "numbers", Readouts: []wire.Readout{
				{Label: say("yours"), Value: wire.Fixed(elbo, 3), Hint: say("higher"), Role: plot.Approx.Role},
				{Label: say("optimiser"), Value: wire.Fixed(best, 3), Hint: say("dashed")},
			}},
		),
		Narration: narration,
		Values: map[string]any{
			"elbo": elbo, "best": best, "behind": behind, "logEvidence": evidence, "kl": evidence - elbo,
			"meanLogJoint": r.model.MeanLogJoint(q), "entropy": q.Entropy(), "meanTau": q.MeanTau(), "exactMeanTau": exact.A / exact.B,
			"widthMu": q.MarginalMu().Sigma / exact.SpreadMu(), "widthTau": q.MarginalTau().StdDev() / exact.MarginalTau().StdDev(),
			"bestMeanLogJoint": r.model.MeanLogJoint(r.model.FixedPoint()), "nextP": r.model.UpdateMu(q).P, "nextB": r.model.UpdateTau(q).B,
		},
	}
}

// hill charts the ELBO as one knob turns and the other three stay where they are.
func (r byHandRun) hill(i int, heights plot.Axis, best float64, say wire.Say) *plot.Chart {
	knob, fixed := knobs[i], r.model.FixedPoint()
	goal := setting{fixed.M, fixed.P, fixed.A, fixed.B}[i]
	// The slider's range, widened where other data or a typed value call for it.
	over := wire.Range{Min: min(knob.Low, r.set[i], goal-math.Abs(goal)/2), Max: max(knob.High, r.set[i], goal+math.Abs(goal)/2)}
	elbo := func(value float64) float64 {
		turned := r.set
		turned[i] = value
		return r.model.ELBO(turned.q())
	}
	c := plot.New(sparse(plot.Linear(over.Min, over.Max, "")), sparse(heights))
	c.Margins[0] = 1.1
	evidence, here := r.model.LogEvidence(), plot.Point{r.set[i], elbo(r.set[i])}
	curve := plot.SmallCurve(over, elbo)
	c.Under(plot.Approx.Opacity(0.1), heights.Min, curve)
	c.Guide(plot.Approx, curve...)
	c.Level(plot.Exact, evidence)
	c.Level(plot.Ink.Thin().Dashed(), best)
	c.Guide(plot.Gap, here, plot.Point{here[0], evidence})
	if i == 0 {
		c.Hint(plot.Exact, plot.Point{over.Max, evidence}, plot.AboveLeft, say("evidence", wire.Fixed(evidence, 3)))
		c.Hint(plot.Gap, plot.Point{here[0], (here[1] + evidence) / 2}, plot.Left, say("kl"))
	}
	c.HandleX(here, say("handle", knob.Key), wire.Target{Key: knob.Key})
	return c
}

// sparse drops every other tick of an axis that has too many for a small chart.
func sparse(axis plot.Axis) plot.Axis {
	if all := axis.Ticks; len(all) > 4 {
		axis.Ticks = nil
		for i := 0; i < len(all); i += 2 {
			axis.Ticks = append(axis.Ticks, all[i])
		}
	}
	return axis
}
