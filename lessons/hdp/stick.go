package hdp

import (
	"math"
	"slices"

	"marginalia/engine/hdp"
	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

const breaks = 12

var stick = figure.Figure{
	Spec: wire.Spec{ID: "stick-breaking", Steps: breaks, Rates: []float64{1, 4}, Seeded: true, Params: []wire.Param{wire.Scale("alphaTop", 3, 0.2, 20)}},
	Start: func(in figure.Setup) (figure.Run, error) {
		return &stickRun{alpha: in.Number("alphaTop"), random: in.Random("sampler"), left: []float64{1}}, nil
	},
}

type stickRun struct {
	alpha             float64
	random            *sample.Stream
	fractions, pieces []float64 // b_k and π_k
	left              []float64 // the stick's length before each break, and now
}

func (r *stickRun) Step() {
	b, left := hdp.Fraction(r.alpha, r.random.Uniform()), r.left[len(r.pieces)]
	r.fractions, r.pieces, r.left = append(r.fractions, b), append(r.pieces, b*left), append(r.left, (1-b)*left)
}

func (r *stickRun) Frame(view *figure.View) wire.Frame {
	say, n := view.Say, view.Step
	numbers, result, story := say("numbers-start"), say("result-start", hdp.MeanPiece(r.alpha, 0)), say("start", wire.Percent(hdp.MeanPiece(r.alpha, 0), 0))
	if k := n - 1; n > 0 {
		numbers, result = say("numbers", n, r.fractions[k], r.left[k]), say("result", n, r.pieces[k], hdp.MeanPiece(r.alpha, k))
		story = say("story", n, wire.Percent(r.fractions[k], 0), r.left[n])
	}
	return wire.Frame{
		Layout: `"stick pieces" 1fr "stick sum" max-content / 4fr 3fr`,
		Panels: []wire.Panel{
			r.cascade(say).Panel("stick", say("stick-title"), 29, 27),
			r.sizes(say).Panel("pieces", say("pieces-title"), 22, 19),
			{Area: "sum", Equation: []wire.HTML{say("symbols"), numbers, result}},
		},
		Narration: story,
		Values:    map[string]any{"pieces": append([]float64{}, r.pieces...), "fractions": append([]float64{}, r.fractions...), "left": r.left[n]},
	}
}

// cascade draws the whole stick on top, and under it what was left at each break.
func (r *stickRun) cascade(say wire.Say) *plot.Chart {
	c, n := plot.New(plot.Linear(0, 1, ""), plot.Bare(-breaks-1, 1.6)), len(r.pieces)
	c.X.Min = -0.26 // room for each break's topic and fraction
	rest := func(k int, top, bottom float64) {
		c.Rect(plot.Muted.Opacity(0.25), plot.Point{1 - r.left[k], top}, plot.Point{1, bottom})
	}
	rest(n, 1.4, 0.2)
	if r.left[n] > 0.25 {
		c.Note(plot.Ink, plot.Point{1 - r.left[n]/2, 0.8}, plot.Centre, say("unused"))
	}
	for k := range breaks {
		y := -float64(k) - 1
		c.Rect(plot.Muted.Opacity(0.05), plot.Point{0, y + 0.3}, plot.Point{1, y - 0.3})
		c.Badge(k, plot.Point{-0.22, y}, 19)
		if k == n {
			rest(k, y+0.3, y-0.3)
		}
		if k >= n { // A break to come, where it would fall on average.
			from := 1 - r.left[n]*math.Pow(1-hdp.MeanPiece(r.alpha, 0), float64(k-n))
			c.Rect(plot.Topic(k).Opacity(0.22), plot.Point{from, y + 0.3}, plot.Point{from + r.left[n]*hdp.MeanPiece(r.alpha, k-n), y - 0.3})
			continue
		}
		from, to := 1-r.left[k], 1-r.left[k+1]
		rest(k+1, y+0.3, y-0.3)
		c.Rect(plot.Topic(k), plot.Point{from, y + 0.3}, plot.Point{to, y - 0.3})
		c.Rect(plot.Topic(k).Tint(), plot.Point{from, 1.4}, plot.Point{to, 0.2})
		if k == n-1 {
			c.Rect(plot.Topic(k).Opacity(0.15), plot.Point{from, 0.2}, plot.Point{to, y})
		}
		if r.pieces[k] > 0.05 {
			c.Hint(plot.Ink, plot.Point{(from + to) / 2, 0.8}, plot.Centre, wire.HTML(plot.Number(k)))
		}
		c.Note(plot.Ink, plot.Point{0, y}, plot.Left, wire.Percent(r.fractions[k], 0))
	}
	return c
}

func (r *stickRun) sizes(say wire.Say) *plot.Chart {
	tallest := slices.Max(append([]float64{2 * hdp.MeanPiece(r.alpha, 0)}, r.pieces...))
	c := plot.New(plot.Numbered(breaks).Named(say("topic")), plot.Linear(0, min(1, math.Ceil(10*tallest)/10), ""))
	for k := range breaks {
		c.Bar(plot.Exact.Opacity(0.3), float64(k), 0.9, 0, hdp.MeanPiece(r.alpha, k))
		if k < len(r.pieces) {
			c.Bar(plot.Topic(k), float64(k), 0.45, 0, r.pieces[k])
		}
	}
	if k := len(r.pieces) - 1; k >= 0 {
		c.Box(plot.Ink.Width(1.6), plot.Point{float64(k) - 0.225, 0}, plot.Point{float64(k) + 0.225, r.pieces[k]})
	}
	return c
}
