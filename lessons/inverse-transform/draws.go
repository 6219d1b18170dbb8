package inversetransform

import (
	"math"

	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

// drawing is the declaration that this lesson's figures share: one step is one draw.
func drawing(id string, params ...wire.Param) wire.Spec {
	return wire.Spec{
		ID: id, Params: append(params, wire.Number("u", 0.75, 0.001, 0.999, 0.001).In(wire.ScopeProbe).WithoutControl()),
		Steps: 100_000, Rates: []float64{2, 10, 100, 1000, 20_000}, Jumps: []int{10, 10_000}, Seeded: true,
	}
}

// draws is a run of inverse-transform draws from a continuous law.
type draws struct {
	law          sample.Law
	random       *sample.Stream
	us, xs       *plot.Histogram
	n            int
	recent       [6]float64 // the latest u, by n modulo 6
	sum, squares float64
}

func newDraws(law sample.Law, over wire.Range, random *sample.Stream) *draws {
	return &draws{law: law, random: random, us: plot.NewHistogram(wire.Range{Max: 1}, 20, 120), xs: plot.NewHistogram(over, 50, 120)}
}

func (d *draws) Step() {
	u, x := sample.Transform(d.law, d.random)
	d.n++
	d.recent[d.n%len(d.recent)] = u
	d.us.AddOne(u)
	d.xs.AddOne(x)
	d.sum += x
	d.squares += x * x
}

// shown is the latest u, or else the one that the reader has set, and the label that tells its story.
func (d *draws) shown(view *figure.View) (u float64, narration string) {
	if u, dragged := view.Probe("u"); dragged || d.n == 0 {
		return u, "dragged"
	}
	return d.recent[d.n%len(d.recent)], "drawn"
}

// cdfGap is the largest distance, at the bins' edges, between the share of draws and the exact probability.
func (d *draws) cdfGap() (gap float64) {
	var below float64
	for bin, count := range d.xs.Counts {
		below += count
		exact := d.law.CDF(d.xs.Over.Min+float64(bin+1)*d.xs.Width()) - d.law.CDF(d.xs.Over.Min)
		gap = max(gap, math.Abs(below/float64(max(d.n, 1))-exact))
	}
	return gap
}

// chart shows u going across to the CDF and dropping onto the pile. The CDF takes the heights
// 0 to 1; the pile of x stands on a floor below it, and the pile of u to its left.
// A density of peak just fits under the CDF.
func (d *draws) chart(say wire.Say, u, peak float64, ladder bool) *plot.Chart {
	const floor, room = -0.78, 0.7
	over := d.xs.Over
	wall, depth := over.Min, 0.075*(over.Max-over.Min)
	x := plot.Linear(over.Min, over.Max, "")
	x.Min -= 2.3 * depth
	c := plot.New(x, plot.Bare(floor, 1))
	c.Margins[0] = 1.7
	path := func(u, down float64) []plot.Point {
		x := min(max(d.law.Quantile(u), over.Min), over.Max)
		return []plot.Point{{wall, u}, {x, u}, {x, down}}
	}
	height := func(density float64) float64 { return floor + room*min(density/peak, 1.1) }

	density := plot.Curve(over, func(x float64) float64 { return height(d.law.Prob(x)) })
	c.Area(plot.Exact.Width(1.6), floor, density)
	d.xs.Draw(c, plot.Sample.Opacity(0.75), func(from, to, density float64) (plot.Point, plot.Point) {
		return plot.Point{from, floor}, plot.Point{to, height(density)}
	})
	c.Rect(plot.Exact.Wash(), plot.Point{wall, 0}, plot.Point{wall - depth, 1})
	d.us.Draw(c, plot.Sample.Opacity(0.75), func(from, to, density float64) (plot.Point, plot.Point) {
		return plot.Point{wall, from}, plot.Point{wall - depth*min(density, 2.3), to}
	})

	c.Guide(plot.Muted.Thin().Opacity(0.6), plot.Point{wall, 1}, plot.Point{wall, 0}, plot.Point{over.Max, 0})
	for rung := 0.025; ladder && rung < 1; rung += 0.05 {
		c.Guide(plot.Muted.Thin().Opacity(0.7), path(rung, floor)...)
	}
	for back := 1; !ladder && back < min(d.n, len(d.recent)); back++ {
		c.Guide(plot.Sample.Faint(), path(d.recent[(d.n-back)%len(d.recent)], floor)...)
	}
	c.Line(plot.Ink, plot.Curve(over, d.law.CDF)...)

	c.Note(plot.Muted, plot.Point{wall, 0}, plot.Below, "0")
	c.Note(plot.Muted, plot.Point{wall, 1}, plot.Above, "1")
	c.Hint(plot.Sample, plot.Point{wall + depth/4, 1}, plot.AboveRight, say("uniform-pile"))
	c.Note(plot.Ink, plot.Point{over.Max, 1}, plot.AboveLeft, say("cdf"))
	labelled, beside := d.law.Quantile(0.08), plot.AboveLeft
	if over.Share(labelled) < 0.1 { // There is no room on the left.
		labelled, beside = min(d.law.Quantile(0.88), over.At(0.7)), plot.AboveRight
	}
	if _, drawn := d.law.(*sample.Polyline); !drawn { // The reader's own shape may leave no room at all.
		c.Hint(plot.Exact, plot.Point{max(labelled, wall), min(height(d.law.Prob(labelled))+0.1, -0.3)}, beside, say("density"))
	}

	trail := path(u, floor)
	c.Trail(plot.Drag, trail...)
	c.Note(plot.Drag, plot.Point{wall + depth/8, u}, plot.AboveRight, say("u-is", wire.Fixed(u, 3)))
	side := plot.AboveRight
	if over.Share(trail[1][0]) > 0.85 {
		side = plot.AboveLeft
	} else if u < 0.2 {
		side = plot.BelowLeft
	}
	c.Note(plot.Drag, plot.Point{trail[1][0], 0}, side, say("x-is", wire.Fixed(d.law.Quantile(u), 2)))
	c.HandleY(trail[0], say("strip-handle"), wire.Target{Key: "u"})
	return c
}
