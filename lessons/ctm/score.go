package ctm

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/ctm"
	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

var oneScore = figure.Figure{
	Spec: wire.Spec{
		ID: "polya-gamma", Steps: 4000, Rates: []float64{1, 10, 500}, Jumps: []int{200}, Seeded: true,
		Params: []wire.Param{
			wire.Integer("count", 1, 0, 20), wire.Integer("others", 11, 0, 300),
			wire.Number("rest", 1.5, -2, 2, 0.1), wire.Choice("slip", "none", "shift"),
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		score := ctm.Score{Count: in.Int("count"), Length: in.Int("count") + in.Int("others"), Rest: in.Number("rest"), Precision: 0.25}
		return &scoreRun{score: score, slip: in.Choice("slip") == "shift", random: in.Random("sampler"), xs: []float64{2}}, nil
	},
}

// A scoreRun splits Score.Redraw into its two draws: ω on odd steps, and x on even ones.
type scoreRun struct {
	score      ctm.Score
	slip       bool
	random     *sample.Stream
	xs, omegas []float64
}

func (r *scoreRun) given(omega float64) (mean, sd float64) {
	s := r.score
	if r.slip {
		s.Rest = 0
	}
	return s.Given(omega)
}

func (r *scoreRun) Step() {
	if n := len(r.omegas); n < len(r.xs) {
		r.omegas = append(r.omegas, r.score.Omega(r.xs[n]).Draw(r.random))
	} else {
		mean, sd := r.given(r.omegas[n-1])
		r.xs = append(r.xs, mean+sd*sample.StandardNormal(r.random))
	}
}

func (r *scoreRun) Frame(view *figure.View) wire.Frame {
	say, s, x := view.Say, r.score, r.xs[len(r.xs)-1]
	grid := floats.Span(make([]float64, 601), -15, 15)
	density, exactMean, exactSD := s.Exact(grid)
	axis, peak := plot.Linear(exactMean-4*exactSD, exactMean+4*exactSD, ""), slices.Max(density)
	axis = plot.Linear(min(axis.Min, 1.5), max(axis.Max, 2.5), say("x-axis"))
	omega, _ := s.Omega(x).Moments()
	story := "start"
	if view.Step > 0 {
		omega, story = r.omegas[len(r.omegas)-1], []string{"drew-x", "drew-omega"}[view.Step%2]
	}
	mean, sd := r.given(omega)

	usual, _ := s.Omega(exactMean).Moments()
	_, usualSD := r.given(usual)
	top := max(1.8*peak, 0.5/usualSD) // A bell's peak is 0.4/sd.
	c := plot.New(axis.Named(""), plot.Bare(0, top))
	var exact []plot.Point
	for i, p := range density {
		if axis.Min-0.1 < grid[i] && grid[i] < axis.Max+0.1 {
			exact = append(exact, plot.Point{grid[i], p})
		}
	}
	c.Area(plot.Exact.Width(1.6), 0, exact)
	plot.NewHistogram(wire.Range{Min: exactMean - 5*exactSD, Max: exactMean + 5*exactSD}, 30, 30).Add(r.xs[1:]...).Draw(c, plot.Sample.Opacity(0.6), func(from, to, density float64) (plot.Point, plot.Point) {
		return plot.Point{from, 0}, plot.Point{to, density}
	})
	bell := sample.Normal(mean, sd)
	c.Line(plot.Slice, plot.Curve(axis.Range, bell.Prob)...)
	c.Dots(plot.Ink, 10, plot.Point{x, 0})
	// The two labels face away from each other.
	away, bellSide, exactSide := 1.0, plot.AboveLeft, plot.AboveRight
	if mean > exactMean {
		away, bellSide, exactSide = -1, exactSide, bellSide
	}
	c.Hint(plot.Slice, plot.Point{axis.At(axis.Share(mean - 0.6*away*sd)), min(bell.Prob(mean-0.6*sd), 0.83*top)}, bellSide, say("bell"))
	c.Hint(plot.Exact, plot.Point{exactMean + 1.5*away*exactSD, 0.5 * peak}, exactSide, say("exact"))

	plane := r.plane(axis, view.Step, plot.Point{x, omega}, say)
	plane.Margins[3], c.Margins[3] = 2.5, 2.5
	shift := omega * s.Rest
	if r.slip {
		shift = 0
	}
	drawnMean := floats.Sum(r.xs) / float64(len(r.xs))
	return wire.Frame{
		Layout: `"density density" 2fr "plane plane" 3fr "update numbers" auto / 3fr 2fr`,
		Panels: []wire.Panel{
			c.Panel("density", say("density-title"), 52, 10), plane.Panel("plane", say("plane-title"), 52, 15),
			{Area: "update", Equation: []wire.HTML{
				say("symbols"), say("numbers", s.Count, wire.Given(float64(s.Length)/2), wire.Operand(wire.Fixed(shift, 2)), wire.Fixed(omega, 2)),
				say("result", wire.Fixed(mean, 2), wire.Fixed(sd, 2)),
			}},
			{Area: "numbers", Readouts: []wire.Readout{
				{Label: say("drawn-mean"), Value: wire.Fixed(drawnMean, 2), Role: plot.Sample.Role},
				{Label: say("exact-mean"), Value: wire.Fixed(exactMean, 2), Role: plot.Exact.Role},
			}},
		},
		Narration: say(story, wire.Fixed(x, 2), wire.Fixed(omega, 2)),
		Values:    map[string]any{"x": x, "omega": omega, "miss": math.Abs(drawnMean - exactMean), "stride": sd / exactSD},
	}
}

// plane shows the chain as the Gibbs lesson does: a dot for each sweep, the recent moves faint,
// and the last one in ink.
func (r *scoreRun) plane(axis plot.Axis, step int, now plot.Point, say wire.Say) *plot.Chart {
	const mostDots, recent = 150, 10
	c := plot.New(axis, plot.Linear(0, 0.35*float64(r.score.Length)+1, "ω"))
	means := plot.Curve(axis.Range, func(x float64) float64 { m, _ := r.score.Omega(x).Moments(); return m })
	c.Guide(plot.Exact.Width(1.6).Dashed(), means...)
	c.Hint(plot.Exact, means[len(means)-1], plot.BelowLeft, say("mean-omega"))
	var dots, path []plot.Point
	for n := max(1, len(r.xs)-mostDots); n < len(r.xs); n++ {
		dots = append(dots, plot.Point{r.xs[n], r.omegas[n-1]})
	}
	for then := max(1, step-recent); then < step; then++ {
		path = append(path, plot.Point{r.xs[then/2], r.omegas[(then-1)/2]})
	}
	path = append(path, now)
	c.Cloud(plot.Sample.Opacity(0.55), 4.5, dots...)
	c.Line(plot.Sample.Faint(), path...)
	c.Trail(plot.Ink, path[max(len(path)-2, 0)], now)
	return c
}
