package ldagibbs

import (
	"slices"

	"gonum.org/v1/gonum/stat"

	"marginalia/engine/corpus"
	"marginalia/engine/lda"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

const (
	barsSweeps = 200
	barsTokens = 24_000 // held fixed, so that shorter documents do not mean less text
)

var bars = figure.Figure{
	Spec: wire.Spec{
		ID: "lda-bars", Steps: barsSweeps, Rates: []float64{15, 2, 60}, Seeded: true,
		Params: []wire.Param{wire.Integer("topics", 10, 2, 15), wire.Integer("length", 100, 1, 100)},
	},
	Lengthy: true,
	Start: func(in figure.Setup) (figure.Run, error) {
		r, length := &barsRun{planted: topics.Bars()}, in.Int("length")
		r.docs = lda.GenerateCollapsed(slices.Repeat([]float64{1}, len(r.planted)), r.planted, barsTokens/length, length, in.Random("data"))
		var err error
		if r.sampler, err = lda.NewGibbs(lda.Symmetric(in.Int("topics"), topics.Pixels, 1, 0.1), r.docs, in.Random("sampler")); err != nil {
			return nil, err
		}
		r.match()
		return r, nil
	},
}

type barsRun struct {
	planted   [][]float64
	docs      corpus.Docs
	sampler   *lda.Gibbs
	partner   []int                      // the topic that each bar is paired with, or −1
	distances []float64                  // from each bar to that topic
	history   [2 * topics.Side][]float64 // those, smallest first, after each sweep
	trace     []float64                  // and their mean
}

func (r *barsRun) Step() {
	r.sampler.Sweep()
	r.match()
}

func (r *barsRun) Checkpoint() func() figure.Run {
	saved, resume := *r, r.sampler.Checkpoint()
	saved.sampler = nil
	return func() figure.Run {
		resumed := saved
		resumed.sampler = resume()
		return &resumed
	}
}

func (r *barsRun) match() {
	r.partner, r.distances = topics.MatchBars(r.planted, topics.Betas(r.sampler))
	for rank, distance := range slices.Sorted(slices.Values(r.distances)) {
		r.history[rank] = append(r.history[rank], distance)
	}
	r.trace = append(r.trace, stat.Mean(r.distances, nil))
}

func (r *barsRun) Frame(view *figure.View) wire.Frame {
	say, distance, found := view.Say, r.trace[view.Step], 0
	for _, d := range r.distances {
		if d < topics.Recovered {
			found++
		}
	}
	story := "swept"
	if view.Step == 0 {
		story = "start"
	}
	return wire.Frame{
		Layout: `"docs trace" 1fr "rows columns" 1fr / 1fr 1fr`,
		Panels: []wire.Panel{
			r.documentsAndSpares(say).Panel("docs", say("docs-title", r.docs.Len()), 25, 13.5),
			r.pairs(0, say).Panel("rows", say("rows-title"), 25, 12.5),
			r.pairs(topics.Side, say).Panel("columns", say("columns-title"), 25, 12.5),
			r.progress(say).Panel("trace", say("trace-title", wire.Fixed(distance, 2)), 25, 13),
		},
		Narration: say(story, view.Step, found, wire.Given(topics.Recovered), len(r.docs.Words)),
		Values: map[string]any{
			"found": found, "distance": distance, "distances": r.distances, "trace": r.trace,
			"documents": r.docs.Len(), "tokens": len(r.docs.Words), "shares": r.sampler.Shares(),
		},
	}
}

func (r *barsRun) progress(say wire.Say) *plot.Chart {
	c := plot.New(plot.Linear(0, barsSweeps, say("unit")), plot.Linear(0, 1, "").Every(0.5))
	c.Margins[1] = 3.4
	c.Rect(plot.Exact.Opacity(0.12), plot.Point{0, 0}, plot.Point{barsSweeps, topics.Recovered})
	c.Note(plot.Exact, plot.Point{c.X.Max, topics.Recovered / 2}, plot.Right, say("found-band"))
	for _, distances := range r.history {
		c.Guide(plot.Gap.Faint().Thin(), plot.Series(distances)...)
	}
	c.Track(plot.Gap, plot.Series(r.trace)...)
	return c
}

// documentsAndSpares gives the last row of documents to any topics that no bar took.
// A panel of their own would shift the whole figure as K passes ten.
func (r *barsRun) documentsAndSpares(say wire.Say) *plot.Chart {
	if r.sampler.Topics() <= len(r.planted) {
		return r.documents(3, 2+topics.TileSize)
	}
	c, x := r.documents(2, 3.6), 0.0
	c.Note(plot.Ink, plot.Point{-0.5, -2.13}, plot.Right, say("spare-title"))
	for k := range r.sampler.Topics() {
		if !slices.Contains(r.partner, k) {
			r.drawTopic(c, k, plot.Point{x, -2.38}, say)
			x++
		}
	}
	return c
}

func (r *barsRun) documents(rows int, depth float64) *plot.Chart {
	c := topics.Shelf(topics.Side, depth)
	for d := range rows * topics.Side {
		topics.DocumentTile(c, plot.Point{float64(d % topics.Side), -float64(d / topics.Side)}, r.docs.Doc(d))
	}
	return c
}

// pairs draws Side of the bars, from the given one on, each above its topic.
func (r *barsRun) pairs(first int, say wire.Say) *plot.Chart {
	c := topics.Shelf(topics.Side, 2.55)
	for i := range topics.Side {
		x, bar := float64(i), first+i
		topics.Tile(c, plot.Exact, plot.Point{x, 0}, r.planted[bar])
		if r.partner[bar] < 0 {
			c.Note(plot.Gap, plot.Point{x, -1 - topics.TileSize/2}, plot.Centre, say("none"))
			continue
		}
		r.drawTopic(c, r.partner[bar], plot.Point{x, -1}, say)
		pen, verdict := plot.Gap, "missed"
		if r.distances[bar] < topics.Recovered {
			pen, verdict = plot.Ink, "found"
		}
		c.Note(pen, plot.Point{x, -2.36}, plot.Centre, say(verdict, wire.Fixed(r.distances[bar], 2)))
	}
	return c
}

func (r *barsRun) drawTopic(c *plot.Chart, k int, at plot.Point, say wire.Say) {
	topics.Tile(c, plot.Topic(k), at, r.sampler.Beta(k))
	c.Note(plot.Muted, plot.Point{at[0], at[1] - 1.05}, plot.Centre, say("numbered", plot.Number(k)))
}
