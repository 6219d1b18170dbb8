package ldavem

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"marginalia/engine/corpus"
	"marginalia/engine/lda"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

// A pass is three steps, which update these in turn.
const (
	local = iota // φ and γ, in every document
	beta
	alpha
	phases
)

var wholeLoop = figure.Figure{
	Spec: wire.Spec{
		ID: "lda-vem", Steps: 100 * phases, Rates: []float64{15, 1, 3, 100}, Seeded: true, Costly: true, Corpus: topics.Speeches,
		Params: []wire.Param{
			topics.CorpusParam, topics.CountParam, topics.AlphaParam, topics.EtaParam.When("model", "smoothed"),
			wire.Choice("model", "smoothed", "plain"),
			wire.Choice("learn", "alpha", "none"),
			wire.Integer("rounds", 10, 1, 50),
		},
	},
	Checkpoints: 12, // Each holds every topic twice over.
	Start: func(in figure.Setup) (figure.Run, error) {
		model := lda.Symmetric(in.Int("topics"), len(in.Corpus.Vocab), in.Number("alpha"), in.Number("eta"))
		if in.Choice("model") == "plain" {
			model.Eta = 0
		}
		em, err := lda.NewEM(model, in.Corpus.Docs, lda.RandomTopics(1, in.Random("start")))
		if err != nil {
			return nil, err
		}
		return &loopRun{text: in.Corpus, em: em, rounds: in.Int("rounds"), learn: in.Choice("learn") == "alpha", terms: []lda.Terms{em.Terms()}}, nil
	},
}

type loopRun struct {
	text   *corpus.Corpus
	em     *lda.EM
	rounds int
	learn  bool
	terms  []lda.Terms // after each step
}

func (r *loopRun) Step() {
	switch phase := (len(r.terms) - 1) % phases; {
	case phase == local:
		r.em.EStep(r.rounds)
	case phase == beta:
		r.em.UpdateTopics()
	case r.learn:
		r.em.UpdateAlpha()
	}
	r.terms = append(r.terms, r.em.Terms())
}

func (r *loopRun) Checkpoint() func() figure.Run {
	saved, resume := *r, r.em.Checkpoint()
	saved.em = nil
	return func() figure.Run {
		resumed := saved
		resumed.em = resume()
		return &resumed
	}
}

// inUse shows the topics that the E step works with, which change only in the M step.
type inUse struct{ *lda.EM }

func (u inUse) Beta(k int) []float64 { return special.Normalised(u.Weights.Column(k)) }

func (r *loopRun) Frame(view *figure.View) wire.Frame {
	say, tokens := view.Say, float64(len(r.text.Words))
	phase := (view.Step - 1) % phases // −1 before the first step
	var trace []float64
	for _, terms := range r.terms {
		trace = append(trace, terms.ELBO()/tokens)
	}
	terms := r.terms[view.Step].List()
	change := floats.SubTo(make([]float64, len(terms)), terms, r.terms[max(view.Step-1, 0)].List())
	meanAlpha := stat.Mean(r.em.Alpha, nil)
	story := []string{"start", "local", "beta-" + view.Choice("model"), "learn-" + view.Choice("learn")}[phase+1]
	cards, top := topics.Cards(inUse{r.em}, r.text.Vocab, 4, -1)

	// The first pass leaps so far that it would flatten the rest.
	chart := plot.Trace(plot.Approx, trace, min(view.Step, beta+1), 75, 0.8, say("unit"))
	return wire.Frame{
		Layout: `"loop terms" 5.8em "trace terms" minmax(9.1em, 1fr) "topics topics" auto / 11fr 10fr`,
		Panels: []wire.Panel{
			loopDiagram(phase, r.em.Eta > 0, say).Panel("loop", "", 27, 6.6),
			{Area: "topics", Cards: cards},
			chart.Panel("trace", say("trace-title"), 27, 10),
			{Area: "terms", Table: r.termsTable(view.Step, say)},
		},
		Narration: say(story, 1+(view.Step-1)/phases, r.text.Len(), r.rounds, meanAlpha),
		Values: map[string]any{
			"elbo": trace[view.Step], "trace": trace, "terms": terms, "change": change,
			"topWords": slices.Concat(top...), "alpha": r.em.Alpha, "meanAlpha": meanAlpha, "shares": r.em.Shares(), "tokens": len(r.text.Words),
		},
	}
}

// termsTable gives each term per token, and how the last step changed it.
func (r *loopRun) termsTable(step int, say wire.Say) *wire.Table {
	table := &wire.Table{Head: []wire.HTML{say("term-head"), say("value-head"), say("change-head")}}
	tokens, now, before := float64(len(r.text.Words)), r.terms[step], r.terms[max(step-1, 0)]
	largest := max(floats.Distance(now.List(), before.List(), math.Inf(1)), math.Abs(now.ELBO()-before.ELBO()), 1e-4*tokens)
	add := func(name wire.HTML, now, before float64, role wire.Role) {
		change := wire.Cell{Text: wire.Fixed((now-before)/tokens, 4), Role: plot.Gap.Role, Bar: math.Abs(now-before) / largest}
		if now == before {
			change = wire.Cell{Text: "·"}
		} else if now > before {
			change.Text, change.Role = "+"+change.Text, plot.Approx.Role
		}
		table.Rows = append(table.Rows, wire.Row{Current: role != "", Cells: []wire.Cell{
			{Text: name}, {Text: wire.Fixed(now/tokens, 4), Role: role}, change,
		}})
	}
	for i, value := range now.List() {
		if i < 5 || r.em.Eta > 0 {
			add(say("term"+plot.Number(i)), value, before.List()[i], "")
		}
	}
	add(say("elbo"), now.ELBO(), before.ELBO(), plot.Approx.Role)
	return table
}

// loopDiagram draws the four updates in their cycle, and lights those of the phase.
func loopDiagram(phase int, smoothed bool, say wire.Say) *plot.Chart {
	const row, size, gap = 0.52, 34, 0.06
	c := plot.Diagram(plot.Bare(0, 1), plot.Bare(0, 1))
	penOf := func(lit bool) plot.Pen {
		if lit {
			return plot.Approx
		}
		return plot.Muted.Thin()
	}
	topicsName := say("node-beta")
	if smoothed {
		topicsName = say("node-lambda")
	}
	for i, name := range []wire.HTML{say("node-phi"), say("node-gamma"), topicsName, say("node-alpha")} {
		at, ink := plot.Point{0.12 + 0.253*float64(i), row}, plot.Ink
		if lit := max(i-1, local) == phase; lit {
			c.Dots(plot.Approx, size, at)
			ink = plot.Paper
		} else {
			c.Ring(plot.Muted.Thin(), at, size)
		}
		c.Note(ink, at, plot.Centre, name)
		if i > 0 {
			c.Arrow(penOf(i-1 == phase), plot.Point{at[0] - 0.253 + gap, row}, plot.Point{at[0] - gap, row})
		}
	}
	c.Arrow(penOf(phase == local), plot.Point{0.373 - gap, row - 0.11}, plot.Point{0.12 + gap, row - 0.11})
	c.Arrow(penOf(false), plot.Point{0.879, 0.31}, plot.Point{0.879, 0.06}, plot.Point{0.12, 0.06}, plot.Point{0.12, 0.31})
	c.Rect(plot.Doc.Opacity(0.09), plot.Point{0, 0.18}, plot.Point{0.49, 1})
	c.Rect(plot.Word.Opacity(0.09), plot.Point{0.51, 0.18}, plot.Point{1, 1})
	c.Note(plot.Doc, plot.Point{0.245, 1}, plot.Below, say("local-box"))
	c.Note(plot.Word, plot.Point{0.755, 1}, plot.Below, say("global-box"))
	return c
}
