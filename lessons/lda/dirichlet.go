package ldastory

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/sample"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

var dirichlet = figure.Figure{
	Spec: wire.Spec{
		ID: "dirichlet", Steps: 400, Rates: []float64{10, 2, 100}, Jumps: []int{100}, Seeded: true,
		Params: []wire.Param{
			wire.Scale("alpha1", 3, 0.02, 50), wire.Scale("alpha2", 3, 0.02, 50), wire.Scale("alpha3", 3, 0.02, 50),
			wire.List("counts", []float64{0, 0, 0}, 0, 100, 1),
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		r := &dirichletRun{alpha: []float64{in.Number("alpha1"), in.Number("alpha2"), in.Number("alpha3")}, random: in.Random("sampler")}
		floats.Add(r.alpha, in.List("counts"))
		for range shownDraws {
			r.Step()
		}
		return r, nil
	},
}

// shownDraws is how many of the latest draws appear as bars. A run opens with that many.
const shownDraws = 10

type dirichletRun struct {
	alpha  []float64 // with the counts added
	random *sample.Stream
	draws  [][]float64
}

func (r *dirichletRun) Step() { r.draws = append(r.draws, sample.Dirichlet(r.alpha, r.random)) }

func (r *dirichletRun) Frame(view *figure.View) wire.Frame {
	say, exact, latest := view.Say, special.Normalised(r.alpha), r.draws[len(r.draws)-1]
	mean, largest := make([]float64, 3), 0.0
	for _, theta := range r.draws {
		floats.AddScaled(mean, 1/float64(len(r.draws)), theta)
		largest += slices.Max(theta) / float64(len(r.draws))
	}
	triple := func(x []float64) wire.HTML {
		return say("triple", wire.Fixed(x[0], 2), wire.Fixed(x[1], 2), wire.Fixed(x[2], 2))
	}
	shape := "mixed"
	switch low, high := slices.Min(r.alpha), slices.Max(r.alpha); {
	case high < 1:
		shape = "corners"
	case low > 1:
		shape = "hill"
	case low == high:
		shape = "flat"
	}
	return wire.Frame{
		Layout: `"simplex bars" 1fr "update numbers" auto / 3fr 2fr`,
		Panels: []wire.Panel{
			r.simplex(exact, say).Panel("simplex", say("simplex-title"), 31, 25),
			r.bars().Panel("bars", say("bars-title"), 20, 18),
			{Area: "update", Equation: []wire.HTML{say("symbols"), say("numbers", wire.Listed(r.alpha), wire.Given(floats.Sum(r.alpha))), say("result", triple(exact))}},
			{Area: "numbers", Readouts: []wire.Readout{
				{Label: say("drawn-mean"), Value: wire.Fixed(mean[0], 2), Hint: say("of-draws", len(r.draws)), Role: plot.Sample.Role},
				{Label: say("largest"), Value: wire.Percent(largest, 0), Hint: say("on-average"), Role: plot.Sample.Role},
			}},
		},
		Narration: say(shape, triple(latest)),
		Values:    map[string]any{"theta": latest, "mean": mean, "exactMean": exact, "largest": largest, "spread": r.spread(mean[0])},
	}
}

// spread is the standard deviation of the drawn θ_1.
func (r *dirichletRun) spread(mean float64) (sd float64) {
	for _, theta := range r.draws {
		sd = math.Hypot(sd, theta[0]-mean)
	}
	return sd / math.Sqrt(float64(len(r.draws)))
}

func (r *dirichletRun) simplex(mean []float64, say wire.Say) *plot.Chart {
	c := plot.Simplex(func(logTheta []float64) float64 { return special.MeanLogDirichlet(r.alpha, logTheta) }, r.draws, 6, say)
	c.Ring(plot.Ink.Width(2), plot.Mix(r.draws[len(r.draws)-1]...), 14)
	c.Note(plot.Ink, plot.Mix(mean...), plot.Centre, "✚")
	return c
}

func (r *dirichletRun) bars() *plot.Chart {
	c := plot.New(plot.Bare(0, 1).Every(0.5), plot.Bare(0, shownDraws))
	for row, theta := range r.draws[len(r.draws)-shownDraws:] {
		low, from := float64(row)+0.12, 0.0
		for k, share := range theta {
			c.Rect(plot.Topic(k).Tint(), plot.Point{from, low}, plot.Point{from + share, low + 0.76})
			if share > 0.07 {
				c.Note(plot.Ink, plot.Point{from + share/2, low + 0.38}, plot.Centre, wire.HTML(plot.Number(k)))
			}
			from += share
		}
	}
	low, high := shownDraws-0.88, shownDraws-0.12
	c.Box(plot.Ink.Width(2), plot.Point{0, low}, plot.Point{1, high})
	return c
}
