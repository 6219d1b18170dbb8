package hdp

import (
	"slices"

	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

// lives stacks the topics' shares over time, oldest at the bottom. A band starts at a birth.
func (r *birthsRun) lives() *plot.Chart {
	const every = 6 // sweeps between the edges' corners
	c, now := plot.New(plot.Linear(0, sweeps, ""), plot.Linear(0, 1, "").Every(1)), len(r.ids)-1
	lower, upper, order := map[int][]plot.Point{}, map[int][]plot.Point{}, []int{}
	for x := 0; x < now+2*every; x += every {
		sweep, below := min(x, now), 0.0
		for k, id := range r.ids[sweep] {
			if lower[id] == nil {
				order = append(order, id)
			}
			at, above := float64(min(x, max(now, every))), below+r.shares[sweep][k]
			lower[id], upper[id] = append(lower[id], plot.Point{at, below}), append(upper[id], plot.Point{at, above})
			below = above
		}
	}
	for _, id := range order {
		if last := len(upper[id]) - 1; last > 0 {
			if end := upper[id][last]; end[1]-lower[id][last][1] > 0.05 && int(end[0]) >= now {
				c.Hint(plot.Ink, plot.Point{end[0], (end[1] + lower[id][last][1]) / 2}, plot.Right, wire.HTML(plot.Number(id)))
			}
			slices.Reverse(upper[id])
			c.Fill(plot.Topic(id).Opacity(0.75), append(lower[id], upper[id]...)...)
		}
	}
	c.Margins[1], c.Margins[3] = 2.6, 2.6
	return c
}

// traces charts two series over the sweeps, with the margins of the chart above them.
func traces(y plot.Axis, first plot.Pen, a []float64, second plot.Pen, b []float64) *plot.Chart {
	c := plot.New(plot.Linear(0, sweeps, ""), y)
	for i, pen := range []plot.Pen{first, second} {
		points := plot.Series([][]float64{a, b}[i])
		c.Line(pen.Width(1.6), points...)
		c.Dots(pen, 6, points[len(points)-1])
	}
	c.Margins[1], c.Margins[3] = 2.6, 2.6
	return c
}
