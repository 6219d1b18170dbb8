package gaussianlda

import (
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/glda"
	"marginalia/engine/lda"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

// The corpora that come with word vectors. The last document of each is not for training: it lists words that the others lack.
const (
	Speeches = "sotu-vectors" // the early ones
	News     = "news-vectors"
)

// plainSweeps is how many sweeps LDA takes in a step. They cost far less than Gaussian ones.
const plainSweeps = 5

var speeches = figure.Figure{
	Spec: wire.Spec{
		ID: "gaussian-lda", Steps: 80, Rates: []float64{8, 1, 30}, Seeded: true, Costly: true, Corpus: Speeches,
		Params: []wire.Param{
			wire.Choice(wire.CorpusKey, Speeches, News).Localised(),
			wire.Integer("topics", 10, 2, 12),
			topics.AlphaParam,
			wire.Integer("unseen", 13, 1, 24).In(wire.ScopeView).WithoutControl(),
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		text := in.Corpus
		last := text.Len() - 1
		r := &speechesRun{text: text, docs: corpus.Docs{Words: text.Words[:text.Starts[last]], Starts: text.Starts[:last+1]}}
		var err error
		if r.vectors, err = vectorsOf(text.Vocab, in.Vectors); err != nil {
			return nil, err
		}
		prior, err := glda.DefaultPrior(r.vectors)
		if err != nil {
			return nil, err
		}
		model := lda.Symmetric(in.Int("topics"), len(text.Vocab), in.Number("alpha"), 0.01)
		if r.plain, err = lda.NewGibbs(model, r.docs, in.Random("lda")); err != nil {
			return nil, err
		}
		if r.gaussian, err = glda.NewGibbs(model.Alpha, r.vectors, r.docs, prior, in.Random("sampler")); err != nil {
			return nil, err
		}
		r.record()
		return r, nil
	},
}

type speechesRun struct {
	text     *corpus.Corpus
	docs     corpus.Docs // those for training
	vectors  [][]float64
	plain    *lda.Gibbs
	gaussian *glda.Gibbs
	history  [][]placing // for each step, and each unseen word
}

// A placing is each topic's chance for one word, under the two models.
type placing struct{ plain, gaussian []float64 }

func (r *speechesRun) Step() {
	r.gaussian.Sweep()
	for range plainSweeps {
		r.plain.Sweep()
	}
	r.record()
}

func (r *speechesRun) record() {
	var now []placing
	beta := topics.Betas(r.plain)
	for _, v := range r.text.Doc(r.docs.Len()) {
		weights := make([]float64, len(beta))
		for k := range beta {
			weights[k] = beta[k][v]
		}
		now = append(now, placing{special.Normalised(weights), r.gaussian.Place(r.vectors[v])})
	}
	r.history = append(r.history, now)
}

func (r *speechesRun) Checkpoint() func() figure.Run {
	text, docs, vectors, history := r.text, r.docs, r.vectors, r.history
	plain, gaussian := r.plain.Checkpoint(), r.gaussian.Checkpoint()
	return func() figure.Run { return &speechesRun{text, docs, vectors, plain(), gaussian(), history} }
}

func (r *speechesRun) Frame(view *figure.View) wire.Frame {
	const perLine = 4
	say, words := view.Say, r.text.Doc(r.docs.Len())
	chosen, now := view.Selected("unseen", len(words)), r.history[view.Step]
	lines := make([]wire.Line, (len(words)+perLine-1)/perLine)
	var placed []int
	var certainty float64
	for i, v := range words {
		chances := now[i].gaussian
		k := slices.Index(chances, slices.Max(chances))
		token := topics.Token(r.text.Vocab[v], k)
		token.Current, token.Click = i == chosen, figure.Select("unseen", i)
		lines[i/perLine].Tokens, placed = append(lines[i/perLine].Tokens, token), append(placed, k)
		certainty += chances[k] / float64(len(words))
	}

	v := words[chosen]
	word, chances, plainChances := r.text.Vocab[v], now[chosen].gaussian, now[chosen].plain
	plain, plainTop := r.table(r.plain, plainChances, word, say)
	gaussian, top := r.table(r.gaussian, chances, word, say)

	narration := say("start", len(r.docs.Words), r.docs.Len())
	if view.Step > 0 {
		narration = say("swept", word, wire.Percent(slices.Max(plainChances), 0), wire.Percent(chances[placed[chosen]], 0), plot.Number(placed[chosen]))
	}
	return wire.Frame{
		Layout: `"unseen trace" max-content "lda gaussian" 1fr / 1fr 1fr`,
		Panels: []wire.Panel{
			{Area: "unseen", Title: say("unseen-title"), Lines: lines},
			r.trace(chosen, say).Panel("trace", say("trace-title", word), 25, 10),
			{Area: "lda", Title: say("lda-title"), Table: plain},
			{Area: "gaussian", Title: say("gaussian-title"), Table: gaussian},
		},
		Narration: narration,
		Values: map[string]any{
			"tokens": len(r.docs.Words), "documents": r.docs.Len(), "logJoint": r.gaussian.LogJoint() / float64(len(r.docs.Words)),
			"unseen": int(v), "probabilities": chances, "ldaProbabilities": plainChances, "certainty": certainty,
			"neighbours": top[placed[chosen]], "topWords": slices.Concat(top...), "ldaTopWords": slices.Concat(plainTop...),
		},
	}
}

// trace follows the chance that each model gives to its best topic for one unseen word.
func (r *speechesRun) trace(word int, say wire.Say) *plot.Chart {
	var plain, gaussian []float64
	for _, then := range r.history {
		plain, gaussian = append(plain, 100*slices.Max(then[word].plain)), append(gaussian, 100*slices.Max(then[word].gaussian))
	}
	c := plot.New(plot.Steps(len(plain)-1, 40, say("unit")), plot.Bare(0, 100).Every(50))
	c.Margins[1] = 4.4
	c.Note(plot.Muted, c.Track(plot.Muted.Dashed(), plot.Series(plain)...), plot.Right, say("lda"))
	now := c.Track(plot.Sample, plot.Series(gaussian)...)
	if now[1] > 60 { // Above it there may be no room.
		c.Note(plot.Sample, now, plot.BelowRight, say("gaussian"))
	} else { // The two start level.
		c.Note(plot.Sample, plot.Point{now[0], max(now[1], plain[len(plain)-1]+8)}, plot.AboveRight, say("gaussian"))
	}
	return c
}

// table lists a model's topics, each on a bar of its chance for the chosen word.
func (r *speechesRun) table(fit topics.Fit, chances []float64, word string, say wire.Say) (table *wire.Table, top [][]int) {
	table = &wire.Table{Head: []wire.HTML{say("topic"), say("top-words"), wire.Escape(word)}}
	for k, chance := range chances {
		text, words := topWords(fit.Beta(k), r.text.Vocab, 31)
		table.Rows = append(table.Rows, wire.Row{Current: chance > 0.5, Cells: []wire.Cell{
			topics.Chip(k), {Text: text, Role: plot.Topic(k).Role, Bar: chance}, {Text: wire.Percent(chance, 0)},
		}})
		top = append(top, words)
	}
	return table, top
}
