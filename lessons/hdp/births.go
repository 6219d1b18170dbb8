package hdp

import (
	"math"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/hdp"
	"marginalia/engine/lda"
	"marginalia/engine/metric"
	"marginalia/lessons/figure"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

const sweeps, mostTopics = 600, 50

var births = figure.Figure{
	Spec: wire.Spec{
		ID: "hdp", Steps: sweeps, Rates: []float64{30, 3, 150}, Seeded: true, Costly: true,
		Params: []wire.Param{
			plantedParam, wire.Scale("eta", 0.1, 0.01, 30), wire.Integer("start", 1, 1, 40),
			wire.Choice("beside", "traces", "lda"), guessParam.When("beside", "lda"),
		},
	},
	Checkpoints: 120,
	Start: func(in figure.Setup) (figure.Run, error) {
		planted, docs := plant(in, "data")
		r, settings := &birthsRun{planted: planted}, hdp.Defaults()
		settings.Eta, settings.StartTopics, settings.MaxTopics = in.Number("eta"), in.Int("start"), mostTopics
		var err error
		if r.sampler, err = hdp.NewGibbs(topics.Pixels, docs, settings, in.Random("sampler")); err != nil {
			return nil, err
		}
		if in.Choice("beside") == "lda" {
			_, r.unseen = plant(in, "unseen")
			r.rival, err = guessed(in.Int("topics"), settings.Eta, docs, in.Random("sampler"))
		}
		r.record()
		return r, err
	},
}

type birthsRun struct {
	planted            [][]float64
	unseen             corpus.Docs
	sampler            *hdp.Gibbs
	rival              *lda.Gibbs // nil unless the reader asked for it
	ids                [][]int    // this and the rest have an entry for each sweep
	shares             [][]float64
	all, large         []float64 // numbers of topics
	alphaDoc, alphaTop []float64 // base-10 logarithms
}

func (r *birthsRun) Step() {
	r.sampler.Sweep()
	if r.rival != nil {
		r.rival.Sweep()
	}
	r.record()
}

func (r *birthsRun) Checkpoint() func() figure.Run {
	saved, sampler, rival := *r, r.sampler.Checkpoint(), func() *lda.Gibbs { return nil }
	if r.rival != nil {
		rival = r.rival.Checkpoint()
	}
	saved.sampler, saved.rival = nil, nil
	return func() figure.Run {
		resumed := saved
		resumed.sampler, resumed.rival = sampler(), rival()
		return &resumed
	}
}

func (r *birthsRun) record() {
	g := r.sampler
	r.ids, r.shares = append(r.ids, g.IDs()), append(r.shares, g.Shares())
	r.all, r.large = append(r.all, float64(g.Topics())), append(r.large, float64(large(g.Shares())))
	r.alphaDoc, r.alphaTop = append(r.alphaDoc, math.Log10(g.AlphaDoc)), append(r.alphaTop, math.Log10(g.AlphaTop))
}

func (r *birthsRun) Frame(view *figure.View) wire.Frame {
	say, g, fit, story, title := view.Say, r.sampler, judge(r.sampler, r.planted), "swept", "topics-title"
	if g.Capped() {
		story = "capped"
	} else if view.Step == 0 {
		story = "start"
	}
	if g.Topics() > across*down {
		title = "largest-title"
	}
	frame := wire.Frame{
		Layout:    `"topics lives" 5fr "topics count" 4fr "topics alphas" 4fr / 1fr 1fr`,
		Panels:    []wire.Panel{fit.gallery(newShelf(across, down), g.IDs(), r.planted, say).Panel("topics", say(title, g.Topics(), across*down), 25, 27)},
		Narration: say(story, view.Step, g.Births(), g.Births()-g.Topics(), len(fit.found), len(r.planted), mostTopics),
		Values: map[string]any{
			"found": len(fit.found), "topics": g.Topics(), "large": large(fit.shares), "shares": fit.shares, "births": g.Births(),
			"trace": r.all, "alphaDoc": g.AlphaDoc, "alphaTop": g.AlphaTop,
		},
	}
	if r.rival == nil {
		frame.Panels = append(frame.Panels,
			r.lives().Panel("lives", say("lives-title"), 25, 9.5),
			r.counts(say).Panel("count", say("count-title", g.Topics(), large(fit.shares)), 25, 7.5),
			r.alphas(say).Panel("alphas", say("alphas-title", g.AlphaDoc, g.AlphaTop), 25, 7.5))
		return frame
	}
	// Unseen text may use a topic that has not been born, and that one is even over the words.
	even, piNew := slices.Repeat([]float64{1.0 / topics.Pixels}, topics.Pixels), g.Pi()[g.Topics()]
	ours, _ := metric.Perplexity(append(g.Prior(), max(g.AlphaDoc*piNew, hdp.MinPrior)), append(fit.beta, even), r.unseen)
	rival := judge(r.rival, r.planted)
	theirs, _ := metric.Perplexity(r.rival.Alpha, rival.beta, r.unseen)
	frame.Layout = `"topics rival" 1fr "scores scores" max-content / 1fr 1fr`
	frame.Panels = append(frame.Panels,
		rival.gallery(newShelf(across, down), nil, r.planted, say).Panel("rival", say("rival-title", r.rival.Topics()), 25, 27),
		wire.Panel{Area: "scores", Readouts: []wire.Readout{
			{Label: say("ours"), Value: wire.Fixed(ours, 1), Hint: say("score-hint", len(fit.found))},
			{Label: say("theirs"), Value: wire.Fixed(theirs, 1), Hint: say("score-hint", len(rival.found))},
		}})
	frame.Values["perplexity"], frame.Values["ldaPerplexity"], frame.Values["ldaFound"] = ours, theirs, len(rival.found)
	return frame
}
