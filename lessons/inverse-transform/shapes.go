package inversetransform

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

// skyline is the density that the reader is given to draw over.
var skyline = []float64{0, 0.1, 0.5, 0.9, 0.5, 0.1, 0, 0, 0, 0.5, 0.5, 0.5, 0.5, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0}

var shapes = figure.Figure{
	Spec: drawing("inverse-shapes",
		wire.Choice("shape", "exponential", "cauchy", "mixture", "drawn"),
		wire.List("heights", skyline, 0, 1, 0.02).WithoutControl(),
	),
	Start: func(in figure.Setup) (figure.Run, error) {
		law, over := sample.Exponential(1), wire.Range{Min: -5, Max: 5}
		switch in.Choice("shape") {
		case "exponential":
			over.Min = 0
		case "cauchy":
			law, over = sample.Cauchy{}, wire.Range{Min: -10, Max: 10}
		case "mixture":
			law = &sample.Mixture{Weight: 0.4, First: sample.Normal(-2, 0.5), Second: sample.Normal(1.5, 1)}
		case "drawn":
			if floats.Sum(in.List("heights")) < 1e-100 {
				return nil, wire.NewProblem("zero-total", "heights")
			}
			law = sample.NewPolyline(over.Min, over.Max, in.List("heights"))
		}
		return shapesRun{newDraws(law, over, in.Random("sampler"))}, nil
	},
}

type shapesRun struct{ *draws }

// shownHalvings is how many steps of a bisection are drawn.
const shownHalvings = 5

func (r shapesRun) Frame(view *figure.View) wire.Frame {
	say, shape, over := view.Say, view.Choice("shape"), r.xs.Over
	u, narration := r.shown(view)
	x, shownU := r.law.Quantile(u), wire.Fixed(u, 3)
	var peak float64
	for _, point := range plot.Curve(over, r.law.Prob) {
		peak = max(peak, point[1])
	}
	outside := (float64(r.n) - floats.Sum(r.xs.Counts)) / float64(max(r.n, 1))
	exactOutside := 1 - r.law.CDF(over.Max) + r.law.CDF(over.Min)
	values := map[string]any{"u": u, "x": x, "cdfGap": r.cdfGap(), "counts": r.xs.Counts, "outside": outside}

	main := r.chart(say, u, 1.1*peak, false)
	layout, panels := `"main main" 1fr "work work" 9em "update numbers" auto / 1fr 1fr`, []wire.Panel{main.Panel("main", "", 52, 20)}
	numbers, result := say(shape+"-numbers", shownU), say("result", wire.Fixed(x, 3))
	readouts := []wire.Readout{
		{Label: say("integral"), Value: say(shape + "-integral")},
		{Label: say("inverse"), Value: say(shape + "-inverse")},
	}
	switch law := r.law.(type) {
	case *sample.Mixture:
		chart, b := bisection(law, u, main.X.Range, say)
		panels = append(panels, chart.Panel("work", say("bisection-title"), 52, 7.5))
		numbers = say("mixture-numbers", wire.Given(b.Low), shownU, wire.Given(b.High))
		result = say("mixture-result", wire.Fixed(x, 3), sample.Halvings)
		values["bracket"] = []float64{b.Low, b.High}
	case *sample.Polyline:
		chart, piece := sketchPad(view.List("heights"), over, main.X.Range, x, say), law.Locate(u)
		panels = append(panels, chart.Panel("work", say("sketch-title"), 52, 7.5))
		numbers = say("drawn-numbers", piece.Before, wire.Given(piece.Height), wire.Given(piece.Slope), shownU, law.Total())
		result = say("drawn-result", wire.Given(piece.Start), wire.Fixed(x-piece.Start, 3), wire.Fixed(x, 3))
	default:
		layout = `"main main main" 1fr "update numbers missed" auto / 2fr 2fr 1fr`
		missed := wire.Readout{Label: say("outside"), Value: "–", Hint: say("exactly", wire.Percent(exactOutside, 1)), Role: plot.Sample.Role}
		if r.n > 0 {
			missed.Value = wire.Percent(outside, 1)
		}
		panels = append(panels, wire.Panel{Area: "missed", Readouts: []wire.Readout{missed}})
	}
	return wire.Frame{
		Layout: layout,
		Panels: append(panels,
			wire.Panel{Area: "update", Equation: []wire.HTML{say(shape + "-symbols"), numbers, result}},
			wire.Panel{Area: "numbers", Readouts: readouts},
		),
		Narration: say(narration, shownU, wire.Fixed(x, 2), wire.Percent(u, 1), r.n),
		Values:    values,
	}
}

// bisection stacks the first brackets under the main chart's x axis, and returns the last of them.
func bisection(law sample.Law, u float64, across wire.Range, say wire.Say) (*plot.Chart, sample.Bracket) {
	c, b := plot.New(plot.Axis{Range: across}, plot.Bare(-shownHalvings-0.5, 0.5)), sample.Enclose(law, u)
	c.Margins[0], c.Margins[2] = 0, 0
	// Each test is written beside the half that it leaves. Those all lie on x's side of 0.
	x, free := law.Quantile(u), plot.Left
	if law.CDF(0) >= u {
		free = plot.Right
	}
	for row := range shownHalvings + 1 {
		y := -float64(row)
		c.Rect(plot.Approx.Opacity(0.35), plot.Point{b.Low, y - 0.3}, plot.Point{b.High, y + 0.3})
		if row == shownHalvings {
			break
		}
		middle, verdict := b.Middle(), "too-high"
		c.Rule(plot.Ink, plot.Point{middle, y - 0.4}, plot.Point{middle, y + 0.4})
		if b = b.Halve(law, u); b.Low == middle {
			verdict = "too-low"
		}
		c.Hint(plot.Ink, plot.Point{0, y - 1}, free, say(verdict, wire.Given(middle), wire.Fixed(law.CDF(middle), 3)))
	}
	c.Upright(plot.Drag.Width(2), x)
	return c, b
}

// sketchPad shows the heights as handles, with the area to the left of x shaded.
func sketchPad(heights []float64, over, across wire.Range, x float64, say wire.Say) *plot.Chart {
	c := plot.New(plot.Axis{Range: across}, plot.Bare(-0.08, 1.08))
	c.Sketch, c.Margins[0], c.Margins[2] = true, 0.2, 0.2
	points := make([]plot.Point, len(heights))
	for k, height := range heights {
		points[k] = plot.Point{over.At(float64(k) / float64(len(heights)-1)), height}
		c.HandleY(points[k], say("height-handle", k+1), wire.Target{Key: "heights", Index: k})
	}
	law := sample.NewPolyline(over.Min, over.Max, heights)
	left := points[:int(math.Ceil(over.Share(x)*float64(len(points)-1)))]
	c.Rect(plot.Muted.Opacity(0.07), plot.Point{over.Min, 0}, plot.Point{over.Max, 1})
	c.Area(plot.Exact, 0, points)
	c.Under(plot.Drag.Opacity(0.3), 0, append(left[:len(left):len(left)], plot.Point{x, law.Prob(x) * law.Total()}))
	return c
}
