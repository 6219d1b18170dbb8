package ldavem

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/lda"
	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

const newtonSteps = 14

var newton = figure.Figure{
	Spec: wire.Spec{
		ID: "lda-newton", Steps: newtonSteps, Rates: []float64{1, 2}, Seeded: true,
		Params: []wire.Param{
			wire.List("start", []float64{2.2, 3.6}, 0.05, 4, 0.05),
			wire.Number("source1", 0.8, 0.2, 2, 0.1),
			wire.Number("source2", 1.6, 0.2, 2, 0.1),
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		f := documentsFrom([]float64{in.Number("source1"), in.Number("source2")}, in.Random("data"))
		start := in.List("start")
		best, _ := f.Maximise(start)
		return &newtonRun{f: f, best: best, path: [][]float64{start}}, nil
	},
}

// documentsFrom is the objective after an E step on 200 long documents whose proportions came from source.
func documentsFrom(source []float64, random *sample.Stream) lda.AlphaObjective {
	const documents, tokens = 200, 200
	gammas := make([][]float64, documents)
	for d := range gammas {
		gammas[d] = floats.AddScaledTo(make([]float64, len(source)), source, tokens, sample.Dirichlet(source, random))
	}
	return lda.NewAlphaObjective(gammas)
}

type newtonRun struct {
	f        lda.AlphaObjective
	best     []float64
	path     [][]float64
	fraction float64 // t of the last step
}

func (r *newtonRun) Step() {
	var next []float64
	next, r.fraction = r.f.Step(r.path[len(r.path)-1])
	r.path = append(r.path, next)
}

func (r *newtonRun) Frame(view *figure.View) wire.Frame {
	say, alpha := view.Say, r.path[view.Step]
	from := r.path[max(view.Step-1, 0)]
	direction := r.f.Direction(from)
	full := floats.AddTo(make([]float64, 2), from, direction)
	var slopes []float64
	for _, point := range r.path {
		slopes = append(slopes, floats.Norm(r.f.Gradient(point), math.Inf(1))/r.f.D)
	}

	pair := func(x []float64) wire.HTML { return say("pair", wire.Fixed(x[0], 3), wire.Fixed(x[1], 3)) }
	equation := []wire.HTML{say("symbols"), say("numbers", pair(from), wire.Given(r.fraction), pair(direction)), say("result", pair(alpha))}
	narration := say("full")
	switch {
	case view.Step == 0:
		equation, narration = []wire.HTML{say("symbols"), say("proposal", pair(direction)), say("begin", pair(alpha))}, say("start")
	case slopes[view.Step] < 1e-10:
		narration = say("arrived")
	case floats.Min(full) <= 0:
		narration = say("negative", wire.Given(r.fraction))
	case r.fraction < 1:
		narration = say("overshot", wire.Given(r.fraction))
	}
	return wire.Frame{
		Layout: `"hill slope" 1fr "hill numbers" auto "update update" auto / 3fr 2fr`,
		Panels: []wire.Panel{
			r.hill(from, full, say).Panel("hill", say("hill-title"), 31, 27),
			{Area: "update", Equation: equation},
			slopeChart(slopes, say).Panel("slope", say("slope-title"), 20, 20),
			{Area: "numbers", Readouts: []wire.Readout{
				{Label: say("objective"), Value: wire.Fixed(r.f.Value(alpha), 3), Hint: say("higher"), Role: plot.Approx.Role},
				{Label: say("peak"), Value: wire.Fixed(r.f.Value(r.best), 3), Hint: say("nats"), Role: plot.Exact.Role},
			}},
		},
		Narration: narration,
		Values: map[string]any{
			"alpha": alpha, "best": r.best, "fullStep": full, "fraction": r.fraction,
			"objective": r.f.Value(alpha), "gradient": slopes[view.Step], "gradients": slopes,
		},
	}
}

func (r *newtonRun) hill(from, full []float64, say wire.Say) *plot.Chart {
	const low, high = -1, 4.2
	c := plot.New(plot.Linear(low, high, say("alpha1")), plot.Linear(low, high, say("alpha2")))
	height := func(x, y float64) float64 {
		if x <= 0 || y <= 0 {
			return math.NaN()
		}
		return r.f.Value([]float64{x, y}) / r.f.D
	}
	for _, drop := range []float64{0.01, 0.05, 0.15, 0.4, 0.9, 1.8} {
		c.Fill(plot.Exact.Opacity(0.1), plot.Contour(height, plot.Point(r.best), plot.Point(r.best), drop)...)
	}
	c.Fill(plot.Gap.Opacity(0.08), plot.Point{low, low}, plot.Point{low, high}, plot.Point{0, high}, plot.Point{0, 0}, plot.Point{high, 0}, plot.Point{high, low})
	c.Note(plot.Gap, plot.Point{high, low}, plot.AboveLeft, say("forbidden"))
	c.Dots(plot.Exact, 11, plot.Point(r.best))
	c.Note(plot.Ink, plot.Point{r.best[0], r.best[1] - 0.03}, plot.BelowRight, say("maximum"))

	if len(r.path) == 1 || r.fraction < 1 && !slices.Equal(from, r.best) {
		// A step that leaves the chart is cut at its edge.
		shown := 1.0
		for k := range full {
			if full[k] < low || full[k] > high {
				shown = min(shown, (min(max(full[k], low), high)-from[k])/(full[k]-from[k]))
			}
		}
		c.Arrow(plot.Gap.Width(1.8).Dashed(), plot.Point(from), plot.Point{from[0] + shown*(full[0]-from[0]), from[1] + shown*(full[1]-from[1])})
	}
	var path []plot.Point
	for _, alpha := range r.path {
		path = append(path, plot.Point(alpha))
	}
	c.Line(plot.Approx, path...)
	c.Dots(plot.Approx, 7, path...)
	c.HandlePoint(path[0], say("start-handle"), "start")
	return c
}

func slopeChart(slopes []float64, say wire.Say) *plot.Chart {
	const rounding = -15
	c := plot.New(plot.Linear(0, newtonSteps, say("unit")), plot.Decades(rounding, 2, ""))
	logs := make([]float64, len(slopes))
	for i, slope := range slopes {
		logs[i] = max(math.Log10(slope), rounding)
	}
	c.Line(plot.Approx, plot.Series(logs)...)
	c.Dots(plot.Approx, 7, plot.Series(logs)...)
	return c
}
