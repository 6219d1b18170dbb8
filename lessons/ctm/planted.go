package ctm

import (
	"marginalia/engine/corpus"
	"marginalia/engine/ctm"
	"marginalia/engine/lda"
	"marginalia/engine/matrix"
	"marginalia/engine/metric"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

var planted = figure.Figure{
	Spec: wire.Spec{
		ID: "ctm", Steps: 500, Rates: []float64{25, 1, 100}, Seeded: true, Costly: true,
		Params: []wire.Param{wire.Number("rho", 0.8, -0.9, 0.9, 0.1), wire.Integer("length", 60, 2, 100)},
	},
	Checkpoints: 125,
	Start: func(in figure.Setup) (figure.Run, error) {
		const k = topics.Side
		r := &plantedRun{beta: topics.Bars()[:k], sigma: matrix.Scalar(k, 3)}
		for j := range 4 { // Topics 1 and 2 are a pair, and so are 3 and 4.
			r.sigma[j][j^1] = 3 * in.Number("rho")
		}
		prior, err := ctm.NewPrior(make([]float64, k), r.sigma)
		if err != nil {
			return nil, err
		}
		docs := ctm.Generate(prior, r.beta, 240, in.Int("length"), in.Random("data"))
		r.warmed = func() (fits, error) { return startFits(in, docs, ctm.WarmSweeps) }
		r.fits, err = startFits(in, docs, 0)
		return r, err
	},
}

type plantedRun struct {
	beta, sigma ctm.Matrix
	fits
	warmed func() (fits, error) // nil after the first step
}

// fits are the three methods at work on one text.
type fits struct {
	lda   *lda.Gibbs
	gibbs *ctm.Gibbs
	em    *ctm.EM
}

// startFits starts them all from the topics that some sweeps of LDA give.
func startFits(in figure.Setup, docs corpus.Docs, sweeps int) (f fits, err error) {
	const k, eta = topics.Side, 0.1
	start, err := ctm.NewStart(k, topics.Pixels, eta, docs, sweeps, in.Random("warm start"))
	if err != nil {
		return f, err
	}
	f.gibbs, f.em = start.Gibbs(in.Random("sampler")), start.EM()
	z := make([]uint16, len(docs.Words))
	for i := range z {
		z[i] = uint16(f.gibbs.Topic(i))
	}
	f.lda, err = lda.NewGibbsAt(lda.Symmetric(k, topics.Pixels, 0.1, eta), docs, z, in.Random("lda"))
	return f, err
}

func (r *plantedRun) Checkpoint() func() figure.Run {
	beta, sigma, warmed := r.beta, r.sigma, r.warmed
	plain, gibbs, em := r.lda.Checkpoint(), r.gibbs.Checkpoint(), r.em.Checkpoint()
	return func() figure.Run { return &plantedRun{beta, sigma, fits{plain(), gibbs(), em()}, warmed} }
}

// Step is two sweeps or passes of each algorithm, as the sampler needs hundreds.
// The first also takes in the warm start, so that a slider at step 0 need not wait for it.
func (r *plantedRun) Step() {
	if r.warmed != nil {
		var err error
		if r.fits, err = r.warmed(); err != nil {
			panic(err) // The driver reports it.
		}
		r.warmed = nil
	}
	for range 2 {
		r.lda.Sweep()
		r.lda.LearnAlpha(1)
		r.gibbs.Sweep()
		r.em.Pass()
	}
}

func (r *plantedRun) Frame(view *figure.View) wire.Frame {
	frame := wire.Frame{Layout: `"planted lda" 1fr "gibbs em" 1fr / 1fr 1fr`, Values: map[string]any{}}
	add := func(name string, sigma, beta ctm.Matrix) wire.HTML {
		const last = topics.Side - 1
		to, all := metric.Match(r.beta, beta), ctm.Correlations(sigma)
		c := plot.Diagram(plot.Bare(-0.5, last+0.5), plot.Bare(-0.5, last+0.5))
		for j, a := range to {
			for k, b := range to {
				x, y, value, pen := float64(k), float64(last-j), all[a][b], plot.Approx
				if j == k { // The diagonal names each row and column.
					c.Badge(k, plot.Point{x, y}, 24)
					continue
				} else if value < 0 {
					pen = plot.Gap
				}
				c.Bar(pen.Opacity(0.5*max(value, -value)), x, 0.96, y-0.46, y+0.46)
				c.Note(plot.Ink, plot.Point{x, y}, plot.Centre, wire.Fixed(value, 2))
			}
		}
		pairs := (all[to[0]][to[1]] + all[to[2]][to[3]]) / 2
		frame.Panels, frame.Values[name] = append(frame.Panels, c.Panel(name, view.Say(name), 25, 14)), pairs
		return wire.Fixed(pairs, 2)
	}
	frame.Narration = view.Say("story", add("planted", r.sigma, r.beta), add("lda", ctm.DirichletSigma(r.lda.Alpha), topics.Betas(r.lda)),
		add("gibbs", r.gibbs.Prior.Sigma(), topics.Betas(r.gibbs)), add("em", r.em.Prior.Sigma(), topics.Betas(r.em)))
	return frame
}
