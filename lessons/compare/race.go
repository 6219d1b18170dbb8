package compare

import (
	"cmp"
	"slices"
	"strings"

	"marginalia/engine/metric"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

const raceSteps, pairsShown = 40, 8

var race = figure.Figure{
	Spec: wire.Spec{
		ID: "lda-race", Steps: raceSteps, Rates: []float64{4, 1, 20}, Seeded: true, Costly: true, Corpus: topics.Speeches,
		Params: []wire.Param{
			topics.CorpusParam,
			wire.Integer("topics", 8, 2, 20),
			wire.Scale("alpha", 0.1, 0.01, 10),
			wire.Scale("eta", 0.01, 0.001, 1),
			wire.Integer("rounds", 5, 2, 20),
		},
	},
	Start: startRace,
}

// A couple is a Gibbs topic and the EM topic that is matched with it.
type couple struct {
	gibbs, em int
	distance  float64
}

func (r *raceRun) Frame(view *figure.View) wire.Frame {
	say, sampled, fitted := view.Say, topics.Betas(r.gibbs), topics.Betas(r.em)
	var couples []couple
	for k, partner := range metric.Match(sampled, fitted) {
		couples = append(couples, couple{k, partner, metric.Distance(sampled[k], fitted[partner])})
	}
	slices.SortStableFunc(couples, func(a, b couple) int { return cmp.Compare(a.distance, b.distance) })
	var distances []float64
	for _, c := range couples {
		distances = append(distances, c.distance)
	}

	table := &wire.Table{Head: []wire.HTML{"", say("gibbs-head"), say("distance-head"), "", say("em-head")}}
	shown := min(len(couples), pairsShown)
	for row := range shown {
		c := couples[row*(len(couples)-1)/(shown-1)]
		table.Rows = append(table.Rows, wire.Row{Cells: []wire.Cell{
			topics.Chip(c.gibbs), r.words(sampled[c.gibbs]),
			{Text: wire.Fixed(c.distance, 2), Role: plot.Gap.Role, Bar: c.distance},
			topics.Chip(c.em), r.words(fitted[c.em]),
		}})
	}

	gibbs, em := r.gibbsCurve[len(r.gibbsCurve)-1][1], r.emCurve[len(r.emCurve)-1][1]
	gibbsCoherence, emCoherence := coherence(sampled, 10, r.index), coherence(fitted, 10, r.index)
	narration := say("start", r.training.Len(), r.heldOut.Len())
	if view.Step > 0 {
		narration = say("raced", r.sweeps, r.passes, r.passCost())
	}
	return wire.Frame{
		Layout: `"curves scores" minmax(10em, 1fr) "pairs pairs" max-content / 3fr 2fr`,
		Panels: []wire.Panel{
			r.curves(say).Panel("curves", say("curves-title"), 31, 14),
			{Area: "scores", Readouts: []wire.Readout{
				{Label: say("gibbs-perplexity"), Value: wire.Fixed(gibbs, 0), Hint: say("perplexity-hint"), Role: plot.Sample.Role},
				{Label: say("em-perplexity"), Value: wire.Fixed(em, 0), Hint: say("perplexity-hint"), Role: plot.Approx.Role},
				{Label: say("gibbs-coherence"), Value: wire.Fixed(gibbsCoherence, 3), Hint: say("coherence-hint"), Role: plot.Sample.Role},
				{Label: say("em-coherence"), Value: wire.Fixed(emCoherence, 3), Hint: say("coherence-hint"), Role: plot.Approx.Role},
			}},
			{Area: "pairs", Title: say("pairs-title", shown, len(couples)), Table: table},
		},
		Narration: narration,
		Values: map[string]any{
			"gibbs": gibbs, "em": em, "baseline": r.baseline, "gibbsCoherence": gibbsCoherence, "emCoherence": emCoherence,
			"distances": distances, "sweeps": r.sweeps, "passes": r.passes, "passCost": r.passCost(),
			"training": r.training.Len(), "heldOut": r.heldOut.Len(), "words": len(r.vocab),
		},
	}
}

func (r *raceRun) words(topic []float64) wire.Cell {
	var words []string
	for _, v := range metric.Top(topic, 4) {
		words = append(words, r.vocab[v])
	}
	return wire.Cell{Text: wire.Escape(strings.Join(words, ", "))}
}

// coherence is the mean over topics of the NPMI of their most probable words.
func coherence(beta [][]float64, words int, docs metric.Index) (mean float64) {
	for _, topic := range beta {
		mean += docs.NPMI(metric.Top(topic, words)) / float64(len(beta))
	}
	return mean
}

func (r *raceRun) curves(say wire.Say) *plot.Chart {
	const end = raceSteps * sweepsPerStep
	low, high := max(0, min(0.6*r.baseline, r.baseline-1000)), 1.1*r.baseline // On a small corpus the curves fall further.
	for _, p := range slices.Concat(r.gibbsCurve, r.emCurve[1:]) {
		low, high = min(low, p[1]), max(high, p[1])
	}
	c := plot.New(plot.Linear(0, end, say("work")), plot.Linear(low, high, ""))
	c.Margins[1] = 3.2
	c.Level(plot.Exact.Thin(), r.baseline)
	c.Note(plot.Exact, plot.Point{end, r.baseline}, plot.AboveLeft, say("baseline", wire.Fixed(r.baseline, 0)))

	// EM's random start is nearly uniform, which lies far above the axis.
	gibbs, em := r.gibbsCurve[len(r.gibbsCurve)-1], r.emCurve[len(r.emCurve)-1]
	em[1] = min(em[1], c.Y.Max)
	gibbsSide, emSide, emName := plot.BelowRight, plot.AboveRight, "em"
	if em[1] < gibbs[1] {
		gibbsSide, emSide = emSide, gibbsSide
	} else if em[1] == c.Y.Max {
		gibbsSide, emSide, emName = plot.Right, plot.Right, "em-above"
	}
	c.Note(plot.Sample, c.Track(plot.Sample, r.gibbsCurve...), gibbsSide, say("gibbs"))
	c.Line(plot.Approx.Dashed(), r.emCurve...)
	c.Dots(plot.Approx, 7, em)
	c.Note(plot.Approx, em, emSide, say(emName))
	return c
}
