package ctm

import (
	"math"
	"slices"

	"marginalia/engine/ctm"
	"marginalia/engine/metric"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

var speeches = figure.Figure{
	Spec: wire.Spec{
		ID: "ctm-speeches", Steps: 300, Rates: []float64{10, 1, 100}, Seeded: true, Costly: true, Corpus: topics.Speeches,
		Params: []wire.Param{
			topics.CorpusParam, wire.Choice("method", "gibbs", "em"), wire.Integer("topics", 12, 2, 14),
			wire.Number("least", 0.3, 0.05, 0.9, 0.05).In(wire.ScopeView),
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		start, err := ctm.NewStart(in.Int("topics"), len(in.Corpus.Vocab), 0.01, in.Corpus.Docs, ctm.WarmSweeps, in.Random("start"))
		if err != nil {
			return nil, err
		}
		if in.Choice("method") == "em" {
			return &speechesRun{vocab: in.Corpus.Vocab, em: start.EM()}, nil
		}
		return &speechesRun{vocab: in.Corpus.Vocab, gibbs: start.Gibbs(in.Random("sampler"))}, nil
	},
	Checkpoints: 15,
}

// A speechesRun has either a sampler or an EM.
type speechesRun struct {
	vocab []string
	gibbs *ctm.Gibbs
	em    *ctm.EM
}

func (r *speechesRun) Step() {
	if r.em != nil {
		r.em.Pass()
	} else {
		r.gibbs.Sweep()
	}
}

func (r *speechesRun) Checkpoint() func() figure.Run {
	vocab := r.vocab
	if r.em != nil {
		resume := r.em.Checkpoint()
		return func() figure.Run { return &speechesRun{vocab: vocab, em: resume()} }
	}
	resume := r.gibbs.Checkpoint()
	return func() figure.Run { return &speechesRun{vocab: vocab, gibbs: resume()} }
}

func (r *speechesRun) fit() (topics.Fit, ctm.Prior, string) {
	if r.em != nil {
		return r.em, r.em.Prior, "em"
	}
	return r.gibbs, r.gibbs.Prior, "gibbs"
}

func (r *speechesRun) Frame(view *figure.View) wire.Frame {
	fit, prior, method := r.fit()
	all, say := ctm.Correlations(prior.Sigma()), view.Say
	// The topics stand in two arcs, so that each has a line of its own for its words.
	rows := (len(all) + 1) / 2
	at := func(k int) plot.Point {
		y := 1 - (2*float64(k%rows)+1)/float64(rows)
		return plot.Point{float64(2*(k/rows)-1) * math.Sqrt(1-y*y), y}
	}
	c := plot.New(plot.Bare(-2, 2), plot.Bare(-1, 1))
	var top []int
	strongest, links := -1.0, 0
	for k, row := range all {
		for j, value := range row[:k] {
			if strongest = max(strongest, value); value >= view.Number("least") {
				c.Line(plot.Approx.Width(float32(9*value*value+1)).Opacity(0.55), at(j), at(k))
				links++
			}
		}
		words, side, p := metric.Top(fit.Beta(k), 3), []plot.Side{plot.Left, plot.Right}[k/rows], at(k)
		top = slices.Concat(top, words)
		c.Dots(plot.Paper, 26, p)
		c.Dots(plot.Topic(k).Opacity(0.45), 24, p)
		c.Note(plot.Ink, p, plot.Centre, wire.HTML(plot.Number(k)))
		for i, v := range words {
			c.Note(plot.Ink, plot.Point{p[0] + math.Copysign(0.09, p[0]), p[1] + 0.075*float64(1-i)}, side, wire.Escape(r.vocab[v]))
		}
	}
	return wire.Frame{
		Layout:    `"graph" 1fr / 1fr`,
		Panels:    []wire.Panel{c.Panel("graph", say("graph-title"), 52, 32)},
		Narration: say(method, view.Step, links, wire.Fixed(strongest, 2)),
		Values:    map[string]any{"links": links, "strongest": strongest, "topWords": top},
	}
}
