package ctm

import (
	"cmp"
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

// numberedLinks is how many of the strongest links show their correlation.
const numberedLinks = 5

type link struct {
	path  []plot.Point
	value float64
}

// chord bows towards the centre, so that a link between neighbours does not graze a third topic.
func chord(from, to plot.Point) []plot.Point {
	path := make([]plot.Point, 21)
	for i := range path {
		t := float64(i) / 20
		for axis := range 2 {
			path[i][axis] = (1-t)*(1-t)*from[axis] + t*(1-t)*0.35*(from[axis]+to[axis]) + t*t*to[axis]
		}
	}
	return path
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
	var links []link
	strongest := -1.0
	for k, row := range all {
		for j, value := range row[:k] {
			if strongest = max(strongest, value); value >= view.Number("least") {
				links = append(links, link{chord(at(j), at(k)), value})
			}
		}
	}
	slices.SortStableFunc(links, func(a, b link) int { return cmp.Compare(b.value, a.value) })
	for _, l := range links {
		c.Rule(plot.Approx.Width(float32(12*l.value*l.value+0.8)).Opacity(min(0.1+l.value, 0.85)), l.path...)
	}
	var top []int
	for k := range all {
		words, side, p := metric.Top(fit.Beta(k), 3), []plot.Side{plot.Left, plot.Right}[k/rows], at(k)
		top = slices.Concat(top, words)
		c.Badge(k, p, 28)
		for i, v := range words {
			c.Note([]plot.Pen{plot.Ink, plot.Muted}[min(i, 1)], plot.Point{p[0] + math.Copysign(0.1, p[0]), p[1] + 0.075*float64(1-i)}, side, wire.Escape(r.vocab[v]))
		}
	}
	for _, l := range links[:min(len(links), numberedLinks)] {
		c.Hint(plot.Ink, l.path[len(l.path)/2], plot.Above, wire.Fixed(l.value, 2))
	}
	return wire.Frame{
		Layout:    `"graph" 1fr / 1fr`,
		Panels:    []wire.Panel{c.Panel("graph", say("graph-title"), 52, 32)},
		Narration: say(method, view.Step, len(links), wire.Fixed(strongest, 2)),
		Values:    map[string]any{"links": len(links), "strongest": strongest, "topWords": top},
	}
}
