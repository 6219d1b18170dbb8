package ldastory

import (
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

// plates draws LDA's plate diagram with the variable being drawn lit, or else Q: the same
// hidden variables with their edges cut, each hanging from a parameter of its own.
func plates(drawing string, isQ bool, say wire.Say) *plot.Chart {
	const row, above, size, across, down = 0.5, 0.78, 32, 0.055, 0.12
	c := plot.Diagram(plot.Bare(0, 1), plot.Bare(0, 1))
	for _, box := range []struct {
		left, right, low, high float64
		name                   string
	}{{0.1, 0.7, 0.01, 0.99, "plate-documents"}, {0.3, 0.68, 0.19, 0.94, "plate-tokens"}, {0.72, 0.9, 0.19, 0.94, "plate-topics"}} {
		c.Box(plot.Muted.Thin(), plot.Point{box.left, box.low}, plot.Point{box.right, box.high})
		c.Note(plot.Muted, plot.Point{box.right, box.low}, plot.AboveLeft, say(box.name))
	}

	x := map[string]float64{"alpha": 0.02, "theta": 0.2, "z": 0.39, "w": 0.58, "beta": 0.81, "eta": 0.98}
	for _, edge := range [][2]string{{"alpha", "theta"}, {"theta", "z"}, {"z", "w"}, {"beta", "w"}, {"eta", "beta"}} {
		from, to, pen := x[edge[0]], x[edge[1]], plot.Ink.Thin()
		inset := across
		if from > to {
			inset = -across
		}
		if isQ {
			pen = plot.Muted.Thin().Dashed().Opacity(0.5)
			c.Note(plot.Gap, plot.Point{(from + to) / 2, row}, plot.Centre, "✕")
		} else if edge[1] == drawing {
			pen = plot.Sample
		}
		c.Arrow(pen, plot.Point{from + inset*0.9, row}, plot.Point{to - inset, row})
	}

	for _, node := range []string{"alpha", "theta", "z", "w", "beta", "eta"} {
		at, ink := plot.Point{x[node], row}, plot.Ink
		own, hidden := map[string]string{"theta": "gamma", "z": "phi", "beta": "lambda"}[node]
		switch {
		case !isQ && node == drawing:
			c.Dots(plot.Sample, size, at)
			ink = plot.Paper
		case node == "w":
			c.Dots(plot.Exact.Opacity(0.35), size, at)
			c.Ring(plot.Ink.Thin(), at, size)
		case hidden && isQ:
			c.Ring(plot.Approx, at, size)
			c.Note(plot.Approx, plot.Point{at[0], above + 0.06}, plot.Centre, say("node-"+own))
			c.Arrow(plot.Approx, plot.Point{at[0], above}, plot.Point{at[0], row + down})
		case hidden:
			c.Ring(plot.Ink.Thin(), at, size)
		}
		c.Note(ink, at, plot.Centre, say("node-"+node))
	}
	return c
}
