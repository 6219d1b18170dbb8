package compare

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"marginalia/engine/metric"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

const chainsSweeps, stable = 100, 0.2 // a column is stable when its spread is below this

var chains = figure.Figure{
	Spec: wire.Spec{
		ID: "lda-chains", Steps: chainsSweeps, Rates: []float64{8, 1, 30}, Seeded: true, Costly: true,
		Params: []wire.Param{
			wire.Integer("topics", 10, fewest, most).In(wire.ScopeView),
			wire.Choice("order", "number", "matched").In(wire.ScopeView),
		},
	},
	Start: startChains,
}

func (r *chainsRun) Frame(view *figure.View) wire.Frame {
	say, k, order := view.Say, view.Int("topics"), view.Choice("order")
	lined, steady, steadyBars := columns(r.with(k), order == "matched"), 0, 0
	var spreads []float64
	for i, c := range lined {
		if spreads = append(spreads, c.spread()); spreads[i] < stable {
			steady++
			if c.isBar() {
				steadyBars++
			}
		}
	}

	perplexity, coherent := ladder{planted: r.planted.perplexity}, ladder{planted: r.planted.coherence}
	for each := fewest; each <= most; each++ {
		s := r.scoreOf(r.best(each))
		perplexity.best, coherent.best = append(perplexity.best, s.perplexity), append(coherent.best, s.coherence)
	}
	for _, sampler := range r.with(k) {
		s := r.scoreOf(sampler)
		perplexity.chains, coherent.chains = append(perplexity.chains, s.perplexity), append(coherent.chains, s.coherence)
	}

	spread, narration := stat.Mean(spreads, nil), say("start", r.training.Len())
	if view.Step > 0 {
		narration = say("story."+order, view.Step, wire.Fixed(spread, 2), steady, k, wire.Given(stable))
	}
	perplexities := perplexity.axis(plot.Linear(perplexity.planted-2, topics.Pixels+1, ""), plot.Linear(perplexity.planted-1, perplexity.planted+5, ""))
	coherences := coherent.axis(plot.Linear(-0.05, 0.19, "").Every(0.1), plot.Linear(coherent.planted-0.05, coherent.planted+0.02, ""))
	return wire.Frame{
		Layout: `"tiles perplexity" 1fr "tiles coherence" 1fr / 7fr 3fr`,
		Panels: []wire.Panel{
			tiles(lined, say).Panel("tiles", say("tiles-title."+order), 27, 23),
			perplexity.chart(k, perplexities, say).Panel("perplexity", say("perplexity-title", perplexity.best[k-fewest]), 15, 12),
			coherent.chart(k, coherences, say).Panel("coherence", say("coherence-title", wire.Fixed(coherent.best[k-fewest], 2)), 15, 12),
		},
		Narration: narration,
		Values: map[string]any{
			"spread": spread, "spreads": spreads, "stable": steady, "stableBars": steadyBars,
			"perplexity": perplexity.best[k-fewest], "perplexityByK": perplexity.best, "chainPerplexity": perplexity.chains, "plantedPerplexity": perplexity.planted,
			"coherence": coherent.best[k-fewest], "coherenceByK": coherent.best, "chainCoherence": coherent.chains, "plantedCoherence": coherent.planted,
		},
	}
}

// tiles has a row for each chain, then their mean, the planted bar matched to that, and the spread.
func tiles(lined []column, say wire.Say) *plot.Chart {
	const pitch = 1.42 // of the chains' rows, which leaves room for the topics' numbers
	const spreadRow, meanRow, plantedRow = -chainsPerK*pitch - 0.3, -chainsPerK*pitch - 0.9, -chainsPerK*pitch - 1.9
	width := max(float64(len(lined)), 10)
	c := plot.New(plot.Bare(-0.5, width-0.5), plot.Bare(plantedRow-topics.TileSize, 0))
	c.Margins = [4]float64{0.3, 0.2, 0.3, 4}
	name := func(pen plot.Pen, y float64, text wire.HTML) { c.Note(pen, plot.Point{-0.5, y}, plot.Left, text) }
	for row := range chainsPerK {
		name(plot.Ink, -pitch*float64(row)-topics.TileSize/2, say("chain", row+1))
	}
	name(plot.Gap, spreadRow, say("spread"))
	name(plot.Sample, meanRow-topics.TileSize/2, say("mean"))
	name(plot.Exact, plantedRow-topics.TileSize/2, say("planted"))

	var means [][]float64
	for i, col := range lined {
		x := float64(i)
		for row, k := range col.numbers {
			y := -pitch * float64(row)
			topics.Tile(c, plot.Topic(k), plot.Point{x, y}, col.topics[row])
			c.Note(plot.Muted, plot.Point{x, y - 1.06}, plot.Centre, wire.HTML(plot.Number(k)))
		}
		means = append(means, col.mean())
		topics.Tile(c, plot.Sample, plot.Point{x, meanRow}, means[i])
		verdict := say("stable")
		if col.spread() >= stable {
			verdict = wire.Fixed(col.spread(), 1)
			c.Bar(plot.Gap.Opacity(math.Round(8*col.spread())/20), x, 0.94, spreadRow-0.3, spreadRow+0.3)
		}
		c.Hint(plot.Ink, plot.Point{x, spreadRow}, plot.Centre, verdict)
	}
	bars := topics.Bars()
	for i, bar := range metric.Match(means, bars) {
		if bar >= 0 {
			topics.Tile(c, plot.Exact, plot.Point{float64(i), plantedRow}, bars[bar])
		}
	}
	return c
}

// A ladder is one measure of the best chain at each K, of every chain at the K on show, and of the planted bars.
type ladder struct {
	best, chains []float64
	planted      float64
}

// axis closes in once the first sweeps are over, so that the chains' dots can be told apart.
func (l ladder) axis(wide, near plot.Axis) plot.Axis {
	if slices.Min(l.best) < near.Min || slices.Max(l.best) > near.Max {
		return wide
	}
	return near
}

func (l ladder) chart(k int, y plot.Axis, say wire.Say) *plot.Chart {
	c := plot.New(plot.Linear(fewest-0.5, most+0.5, say("k-axis")).Every(1), y)
	c.Level(plot.Exact.Thin().Dashed(), l.planted)
	side := plot.AboveRight
	if y.Share(l.planted) < 0.5 {
		side = plot.BelowRight
	}
	c.Note(plot.Exact, plot.Point{c.X.Min, l.planted}, side, say("planted"))
	c.Rect(plot.Drag.Opacity(0.12), plot.Point{float64(k) - 0.5, y.Min}, plot.Point{float64(k) + 0.5, y.Max})
	var line, dots []plot.Point
	for i, value := range l.best {
		line = append(line, plot.Point{float64(fewest + i), value})
	}
	for _, value := range l.chains {
		dots = append(dots, plot.Point{float64(k), value})
	}
	c.Guide(plot.Sample, line...)
	c.Dots(plot.Sample.Opacity(0.6), 7, dots...)
	c.HandleX(plot.Point{float64(k), y.Max}, say("k-handle"), wire.Target{Key: "topics"})
	return c
}
