package bounds

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/bound"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

// The labels of the nodes.
var (
	causes   = []string{"flu", "cold", "hay-fever"}
	findings = []string{"fever", "aches", "cough", "sneezing", "itchy-eyes"}
)

// clinic is the example network, with every link multiplied by strength. Its numbers are made up.
func clinic(evidence []float64, strength float64) bound.Network {
	n := bound.Network{
		Prior: []float64{0.1, 0.2, 0.15},
		Leak:  slices.Repeat([]float64{0.05}, len(findings)),
		A:     [][]float64{{2, 0.3, 0}, {1, 0.2, 0}, {1, 1.2, 0.3}, {0, 1.5, 1.2}, {0, 0, 1}},
	}
	for i, e := range evidence {
		n.On = append(n.On, e >= 0.5)
		floats.Scale(strength, n.A[i])
	}
	return n
}

// diagram draws the causes, under bars of their probabilities, and the findings as switches.
func (r *noisyOrRun) diagram(lambda []float64, say wire.Say) *plot.Chart {
	const findingRow, causeRow, floor, tallest, node = 0.17, 0.53, 0.68, 0.26, 30
	c := plot.Diagram(plot.Bare(0, 1), plot.Bare(0, 1))
	across := func(k, of int) float64 { return (float64(k) + 0.5) / float64(of) }

	exact, beliefs := r.joint.Marginals(len(causes)), r.net.Beliefs(lambda)
	for j, name := range causes {
		x := across(j, len(causes))
		bar := func(pen plot.Pen, middle, p float64) {
			c.Bar(pen.Opacity(0.35), middle, 0.08, floor, floor+tallest*p)
			c.Note(pen, plot.Point{middle, floor + tallest*p}, plot.Above, wire.Percent(p, 0))
		}
		bar(plot.Exact, x-0.052, exact[j])
		bar(plot.Approx, x+0.052, beliefs[j])
		c.Box(plot.Approx.Width(2), plot.Point{x + 0.012, floor}, plot.Point{x + 0.092, floor + tallest*beliefs[j]})
		c.Rule(plot.Muted.Thin(), plot.Point{x - 0.11, floor}, plot.Point{x + 0.11, floor})
		c.Note(plot.Ink, plot.Point{x, floor}, plot.Below, say(name))
		c.Cover(plot.Paper, plot.Point{x, causeRow}, node)
		c.Ring(plot.Ink.Width(1.6), plot.Point{x, causeRow}, node)
		c.Note(plot.Ink, plot.Point{x, causeRow}, plot.Centre, "?")
	}

	evidence := make([]float64, len(findings))
	for _, i := range r.bounded {
		evidence[i] = 1
	}
	for i, name := range findings {
		at := plot.Point{across(i, len(findings)), findingRow + 0.03}
		link, fill, text, state := plot.Muted.Opacity(0.35), plot.Paper, plot.Drag, "off"
		if r.net.On[i] {
			link, fill, text, state = plot.Approx.Opacity(0.35), plot.Drag, plot.Paper, "on"
			if i == r.bounded[r.current] {
				link = plot.Approx
			}
			c.Note(plot.Approx, plot.Point{at[0], 0.03}, plot.Centre, say("lambda", wire.Fixed(lambda[i], 2)))
		}
		for j, a := range r.net.A[i] {
			if a > 0 {
				c.Guide(link.Width(float32(0.6+1.8*a)), plot.Point{across(j, len(causes)), causeRow}, at)
			}
		}
		c.Cover(fill, at, node)
		c.Ring(plot.Drag.Width(2), at, node)
		c.Note(text, at, plot.Centre, say(state))
		c.Note(plot.Ink, plot.Point{at[0], 0.1}, plot.Centre, say(name))
		flipped := slices.Clone(evidence)
		flipped[i] = 1 - flipped[i]
		c.Button(at, say("switch-"+state, say(name)), wire.Setting{Key: "findings", Value: wire.FormatList(flipped)})
	}
	return c
}
