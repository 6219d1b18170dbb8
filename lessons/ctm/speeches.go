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

// pairsRanked is how many of the strongest pairs are listed.
const pairsRanked = 12

// A pair is two topics and their correlation.
type pair struct {
	j, k  int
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
	c := plot.Diagram(plot.Bare(-1.9, 1.9), plot.Bare(-1, 1))
	var pairs []pair
	for k, row := range all {
		for j, value := range row[:k] {
			pairs = append(pairs, pair{j, k, value})
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.value, a.value) })
	ranking, strongest, links := &wire.Table{Head: []wire.HTML{"", "", say("correlation")}}, pairs[0].value, 0
	for rank, p := range pairs {
		pen := plot.Muted
		if p.value >= view.Number("least") {
			pen, links = plot.Approx, links+1
			c.Rule(pen.Width(float32(12*p.value*p.value+0.8)).Opacity(min(0.1+p.value, 0.85)), chord(at(p.j), at(p.k))...)
		}
		if rank < pairsRanked {
			ranking.Rows = append(ranking.Rows, wire.Row{Cells: []wire.Cell{
				topics.Chip(p.j), topics.Chip(p.k), {Text: wire.Fixed(p.value, 2), Role: pen.Role, Bar: p.value},
			}})
		}
	}
	var top []int
	for k := range all {
		words, side, p := metric.Top(fit.Beta(k), 3), []plot.Side{plot.Left, plot.Right}[k/rows], at(k)
		top = slices.Concat(top, words)
		c.Badge(k, p, 28)
		for i, v := range words {
			c.Note([]plot.Pen{plot.Ink, plot.Muted}[min(i, 1)], plot.Point{p[0] + math.Copysign(0.11, p[0]), p[1] + 0.075*float64(1-i)}, side, wire.Escape(r.vocab[v]))
		}
	}
	return wire.Frame{
		Layout:    `"graph pairs" 1fr / 1fr 12em`,
		Panels:    []wire.Panel{c.Panel("graph", say("graph-title"), 39, 31), {Area: "pairs", Title: say("pairs-title"), Table: ranking}},
		Narration: say(method, view.Step, links, wire.Fixed(strongest, 2)),
		Values:    map[string]any{"links": links, "strongest": strongest, "topWords": top},
	}
}
