package gaussianlda

import (
	"math"
	"slices"

	"marginalia/engine/glda"
	"marginalia/engine/lda"
	"marginalia/engine/sample"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

var unseen = figure.Figure{
	Spec: wire.Spec{
		ID: "unseen-word",
		Params: []wire.Param{
			wire.Choice("model", "lda", "gaussian").In(wire.ScopeView),
			wire.Number("x", 0.8, 0, 10, 0.1).In(wire.ScopeView),
			wire.Number("y", 3.7, 0, 8, 0.1).In(wire.ScopeView),
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		text, err := newToy(in.Say)
		if err != nil {
			return nil, err
		}
		// The vocabulary has one word more than the documents use.
		model, random := lda.Symmetric(3, len(text.Vocab)+1, 0.3, 0.1), sample.NewStream(1, "sampler")
		plain, err := lda.NewGibbs(model, text.Docs, random)
		if err != nil {
			return nil, err
		}
		z := make([]uint16, len(text.Words))
		for range 20 * len(z) {
			draw := plain.Step()
			z[draw.Token] = uint16(draw.To)
		}
		// Both models get the same tokens in each topic, so they differ only in what they make of them.
		gaussian, err := glda.NewGibbsAt(model.Alpha, text.vectors, text.Docs, toyPrior(2), z, random)
		return &unseenRun{text, plain, gaussian}, err
	},
}

type unseenRun struct {
	text     toy
	plain    *lda.Gibbs
	gaussian *glda.Gibbs
}

func (*unseenRun) Step() {}

func (r *unseenRun) Frame(view *figure.View) wire.Frame {
	say, model, x := view.Say, view.Choice("model"), plot.Point{view.Number("x"), view.Number("y")}
	table := &wire.Table{Head: []wire.HTML{say("topic"), say("top-words"), say("factor." + model)}}
	weights := make([]float64, 3)
	for k, share := range r.plain.Shares() {
		beta := r.plain.Beta(k)
		weights[k] = beta[len(r.text.Vocab)]
		numbers := say("numbers", wire.Fixed(share*float64(len(r.text.Words)), 0), weights[k])
		if model == "gaussian" {
			weights[k] = math.Exp(r.gaussian.Posterior(k).LogPredictive(x[:]))
			numbers = wire.Short(weights[k])
		}
		words, _ := topWords(beta, r.text.Vocab, 20)
		table.Rows = append(table.Rows, wire.Row{Cells: []wire.Cell{topics.Chip(k), {Text: words}, {Text: numbers}}})
	}
	chances := special.Normalised(weights)
	best := slices.Index(chances, slices.Max(chances))

	c := r.text.chart(r.plain.Topic, 3)
	if model == "gaussian" {
		r.text.drawTopics(c, r.gaussian, best, x, plot.Point{x[0], x[1] - 0.5})
	}
	r.text.name(c, -1, r.plain.Topic)
	c.Handle(x, say("handle"), wire.Target{Key: "x"}, wire.Target{Key: "y"})
	c.Note(plot.Drag, plot.Point{x[0], x[1] - 0.2}, plot.Below, say("word"))

	return wire.Frame{
		Layout: `"map chances" minmax(14em, 1fr) "table table" max-content / 2fr 1fr`,
		Panels: []wire.Panel{
			c.Panel("map", say("map-title"), 34, 21),
			chanceBars(chances, say).Panel("chances", say("chance"), 17, 12),
			{Area: "table", Title: say("table-title"), Table: table},
		},
		Narration: say("story."+model, plot.Number(best), wire.Percent(chances[best], 0)),
		Values: map[string]any{
			"probabilities": chances, "certainty": chances[best], "shares": r.plain.Shares(),
			"river": chances[r.plain.Topic(0)], "money": chances[r.plain.Topic(r.text.Starts[1])],
			"themes": topics.ThemeAgreement(r.text.Corpus, say, r.plain.Topic),
		},
	}
}

func chanceBars(chances []float64, say wire.Say) *plot.Chart {
	c := plot.New(plot.Numbered(len(chances)).Named(say("topic")), plot.Bare(0, 1).Labelled("0%", "100%"))
	c.Margins[0] = 1.6
	for k, chance := range chances {
		c.Bar(plot.Topic(k).Opacity(0.75), float64(k), 0.7, 0, chance)
		c.Note(plot.Ink, plot.Point{float64(k), chance}, plot.Above, wire.Percent(chance, 0))
	}
	return c
}
