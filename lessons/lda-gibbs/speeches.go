package ldagibbs

import (
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/lda"
	"marginalia/engine/metric"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

// burnIn is how many sweeps pass before the priors are learned: a random z says nothing about them.
const burnIn = 50

var speeches = figure.Figure{
	Spec: wire.Spec{
		ID: "lda-gibbs", Steps: 1000, Rates: []float64{30, 1, 5, 500}, Seeded: true, Costly: true, Corpus: topics.Speeches,
		Params: []wire.Param{topics.CorpusParam, topics.CountParam, topics.AlphaParam, topics.EtaParam, wire.Choice("priors", "fixed", "learned"), topics.SelectedParam},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		model := lda.Symmetric(in.Int("topics"), len(in.Corpus.Vocab), in.Number("alpha"), in.Number("eta"))
		sampler, err := lda.NewGibbs(model, in.Corpus.Docs, in.Random("sampler"))
		if err != nil {
			return nil, err
		}
		r := &speechesRun{text: in.Corpus, sampler: sampler, learn: in.Choice("priors") == "learned"}
		r.record()
		return r, nil
	},
	Checkpoints: 100, // Each holds only z.
}

type speechesRun struct {
	text    *corpus.Corpus
	sampler *lda.Gibbs
	learn   bool
	trace   []float64 // ln P(w, z) per token, after each sweep
}

func (r *speechesRun) Step() {
	r.sampler.Sweep()
	if r.learn && len(r.trace) > burnIn {
		r.sampler.LearnAlpha(1)
		r.sampler.LearnEta(1)
	}
	r.record()
}

func (r *speechesRun) record() {
	r.trace = append(r.trace, r.sampler.LogJoint()/float64(len(r.text.Words)))
}

func (r *speechesRun) Checkpoint() func() figure.Run {
	text, resume, learn, trace := r.text, r.sampler.Checkpoint(), r.learn, r.trace
	return func() figure.Run { return &speechesRun{text, resume(), learn, trace} }
}

func (r *speechesRun) Frame(view *figure.View) wire.Frame {
	say, k, logJoint := view.Say, view.Selected("topic", r.sampler.Topics()), r.trace[view.Step]
	cards, top := topics.Cards(r.sampler, r.text.Vocab, 6, k)
	var passages []wire.Line
	for _, d := range metric.Top(r.sampler.Uses(k), 3) {
		passages = append(passages, topics.Passage(r.text, d, k, r.sampler.Topic))
	}
	var topWord []float64
	for k, words := range top {
		topWord = append(topWord, r.sampler.Beta(k)[words[0]])
	}
	narration := say("start", len(r.text.Words), r.text.Len())
	switch {
	case r.learn && view.Step > burnIn:
		narration = say("learned", view.Step, slices.Min(r.sampler.Alpha), slices.Max(r.sampler.Alpha), r.sampler.Eta)
		for k, alpha := range r.sampler.Alpha {
			cards[k].Title = say("card-alpha", wire.Percent(r.sampler.Shares()[k], 0), wire.Fixed(alpha, 2))
		}
	case r.learn && view.Step > 0:
		narration = say("waiting", view.Step, burnIn)
	case view.Step > 0:
		narration = say("swept", view.Step, len(r.text.Words))
	}
	return wire.Frame{
		Layout: `"topics topics" auto "trace passages" minmax(8em, 1fr) / 5fr 6fr`,
		Panels: []wire.Panel{
			{Area: "topics", Title: say("topics-title"), Cards: cards},
			plot.Trace(plot.Sample, r.trace, 0, 125, 3.4, say("unit")).Panel("trace", say("trace-title", wire.Fixed(logJoint, 3)), 23, 12),
			{Area: "passages", Title: say("passages-title", plot.Number(k)), Lines: passages},
		},
		Narration: narration,
		Values: map[string]any{
			"logJoint": logJoint, "trace": r.trace, "shares": r.sampler.Shares(), "topWordProbability": topWord, "topWords": slices.Concat(top...),
			"tokens": len(r.text.Words), "documents": r.text.Len(), "words": len(r.text.Vocab), "alpha": r.sampler.Alpha, "eta": r.sampler.Eta,
		},
	}
}
