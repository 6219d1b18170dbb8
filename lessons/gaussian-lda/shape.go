package gaussianlda

import (
	"math"

	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

var shape = figure.Figure{
	Spec: wire.Spec{
		ID: "cholesky",
		Params: []wire.Param{
			wire.Number("a", 2, 0.2, 3, 0.1).In(wire.ScopeView),
			wire.Number("b", 1, -3, 3, 0.1).In(wire.ScopeView),
			wire.Number("c", 0.8, 0.2, 3, 0.1).In(wire.ScopeView),
			wire.List("point", []float64{-1, 1.5}, -4, 4, 0.1).In(wire.ScopeView).WithoutControl(),
		},
	},
	Start: func(figure.Setup) (figure.Run, error) {
		cloud, random := make(shapeRun, 200), sample.NewStream(1, "data")
		for i := range 2 * len(cloud) {
			_, cloud[i/2][i%2] = sample.Transform(sample.Normal(0, 1), random)
		}
		return cloud, nil
	},
}

// A shapeRun is a round cloud of standard normal points.
type shapeRun []plot.Point

func (shapeRun) Step() {}

func (r shapeRun) Frame(view *figure.View) wire.Frame {
	say, a, b, c, x := view.Say, view.Number("a"), view.Number("b"), view.Number("c"), view.List("point")
	y := plot.Point{x[0] / a, (x[1] - b*x[0]/a) / c}
	r2 := y[0]*y[0] + y[1]*y[1]

	round, stretched := r.chart(1, 0, 1), r.chart(a, b, c)
	round.Guide(plot.Drag.Thin().Dashed(), plot.Point{}, y)
	round.Cloud(plot.Drag, 10, y)
	if max(math.Abs(y[0]), math.Abs(y[1])) < 4 {
		round.Hint(plot.Drag, plot.Point{y[0], y[1] + 0.15}, plot.Above, "y")
	}
	stretched.Guide(plot.Drag.Thin().Dashed(), plot.Point{}, plot.Point(x))
	stretched.Hint(plot.Drag, plot.Point{x[0], x[1] + 0.25}, plot.Above, "x")
	stretched.HandlePoint(plot.Point(x), say("point-handle"), "point")
	stretched.Handle(plot.Point{a, b}, say("first-handle"), wire.Target{Key: "a"}, wire.Target{Key: "b"})
	stretched.HandleY(plot.Point{0, c}, say("second-handle"), wire.Target{Key: "c"})

	given := func(v float64) wire.HTML { return wire.Operand(wire.Given(v)) }
	return wire.Frame{
		Layout: `"round stretched" minmax(14em, 27em) "shape distance" minmax(max-content, 1fr) / 1fr 1fr`,
		Panels: []wire.Panel{
			round.Panel("round", say("round-title"), 25, 25),
			stretched.Panel("stretched", say("stretched-title"), 25, 25),
			{Area: "shape", Title: say("shape-title"), Equation: []wire.HTML{
				say("factor", wire.Given(a), wire.Given(b), wire.Given(c)),
				say("covariance", wire.Given(a*a), wire.Given(a*b), wire.Given(b*b+c*c)),
				say("area", wire.Given(a), wire.Given(c), wire.Given(a*c)),
			}},
			{Area: "distance", Title: say("distance-title"), Equation: []wire.HTML{
				say("first", wire.Given(x[0]), given(a), wire.Fixed(y[0], 2)),
				say("second"), say("second-numbers", wire.Given(x[1]), wire.Operand(wire.Fixed(b*y[0], 2)), given(c), wire.Fixed(y[1], 2)),
				say("squared", r2),
			}},
		},
		Narration: say("story", math.Hypot(x[0], x[1]), math.Sqrt(r2)),
		Values:    map[string]any{"area": a * c, "covariance": a * b, "r": math.Sqrt(r2), "ruler": math.Hypot(x[0], x[1])},
	}
}

// chart draws the cloud, its rings at r = 1 and 2, and the unit square, all sent through L.
func (r shapeRun) chart(a, b, c float64) *plot.Chart {
	axis := plot.Bare(-4.4, 4.4).Every(2)
	chart, cloud := plot.New(axis, axis), make([]plot.Point, len(r))
	for i, y := range r {
		cloud[i] = plot.Point{a * y[0], b*y[0] + c*y[1]}
	}
	chart.Cloud(plot.Sample.Opacity(0.55), 4.5, cloud...)
	for _, radius := range []float64{1, 2} {
		chart.Guide(plot.Exact.Width(1.6), ellipse([]float64{0, 0}, [][]float64{{a}, {b, c}}, radius)...)
	}
	chart.Fill(plot.Approx.Opacity(0.3), plot.Point{}, plot.Point{a, b}, plot.Point{a, b + c}, plot.Point{0, c})
	chart.Arrow(plot.Approx, plot.Point{}, plot.Point{a, b})
	chart.Arrow(plot.Approx, plot.Point{}, plot.Point{0, c})
	return chart
}
