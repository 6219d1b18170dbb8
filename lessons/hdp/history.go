package hdp

import (
	"math"
	"slices"

	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

// firstSweeps is what the charts span at first, while most topics are born.
const firstSweeps = sweeps / 8

// overSweeps starts one of the three charts, which share their axis of sweeps.
func (r *birthsRun) overSweeps(y plot.Axis) *plot.Chart {
	c := plot.New(plot.Steps(len(r.ids)-1, firstSweeps, ""), y)
	c.Margins[1], c.Margins[3] = 3.2, 2.6
	return c
}

// lives stacks the topics' shares over time, oldest at the bottom. A band starts at a birth.
func (r *birthsRun) lives() *plot.Chart {
	const hairline = 0.003 // A band that is never wider than this would not show.
	c, now := r.overSweeps(plot.Linear(0, 1, "").Every(1)), len(r.ids)-1
	every := int(c.X.Max) / firstSweeps // sweeps between the edges' corners
	lower, upper, order := map[int][]plot.Point{}, map[int][]plot.Point{}, []int{}
	widest := map[int]float64{}
	for x := 0; x < now+2*every; x += every {
		sweep, below := min(x, now), 0.0
		for k, id := range r.ids[sweep] {
			if lower[id] == nil {
				order = append(order, id)
			}
			at, above := float64(min(x, max(now, every))), below+r.shares[sweep][k]
			lower[id], upper[id] = append(lower[id], plot.Point{at, below}), append(upper[id], plot.Point{at, above})
			below, widest[id] = above, max(widest[id], r.shares[sweep][k])
		}
	}
	for _, id := range order {
		if last := len(upper[id]) - 1; last > 0 && widest[id] > hairline {
			if end := upper[id][last]; end[1]-lower[id][last][1] > 0.05 && int(end[0]) >= now {
				c.Hint(plot.Ink, plot.Point{end[0], (end[1] + lower[id][last][1]) / 2}, plot.Right, wire.HTML(plot.Number(id)))
			}
			slices.Reverse(upper[id])
			c.Fill(plot.Topic(id).Opacity(0.75), append(lower[id], upper[id]...)...)
		}
	}
	return c
}

// counts follows how many topics there are, and how many of them are not scraps.
func (r *birthsRun) counts(say wire.Say) *plot.Chart {
	c, truth := r.overSweeps(plot.Linear(0, max(30, 10*math.Ceil(slices.Max(r.all)/10)), "")), float64(len(r.planted))
	// The line stops short of the labels, once the run is long enough to show it.
	c.Guide(plot.Exact.Thin().Dashed(), plot.Point{0, truth}, plot.Point{max(float64(len(r.all)-1), c.X.Max/2), truth})
	c.Hint(plot.Sample, c.Track(plot.Sample.Width(1.6), plot.Series(r.all)...), plot.Right, say("all"))
	c.Hint(plot.Ink, c.Track(plot.Ink, plot.Series(r.large)...), plot.Right, say("large"))
	return c
}

func (r *birthsRun) alphas(say wire.Say) *plot.Chart {
	c := r.overSweeps(plot.Decades(-1, 2, ""))
	top, doc := c.Track(plot.Sample.Width(1.6), plot.Series(r.alphaTop)...), c.Track(plot.Doc, plot.Series(r.alphaDoc)...)
	// The labels part when the lines are too close for both.
	middle := (top[1] + doc[1]) / 2
	apart := math.Copysign(max(math.Abs(top[1]-middle), 0.35), top[1]-middle)
	c.Note(plot.Sample, plot.Point{top[0], middle + apart}, plot.Right, say("alpha-top"))
	c.Note(plot.Doc, plot.Point{doc[0], middle - apart}, plot.Right, say("alpha-doc"))
	return c
}
