package hdp

import (
	"slices"

	"marginalia/engine/corpus"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

const guessSweeps = 80

var guess = figure.Figure{
	Spec:   wire.Spec{ID: "hdp-guess", Seeded: true, Params: []wire.Param{guessParam, plantedParam}},
	Refits: true,
	Start: func(in figure.Setup) (figure.Run, error) {
		planted, docs := plant(in, "data")
		sampler, err := guessed(in.Int("topics"), 0.1, docs, in.Random("sampler"))
		if err != nil {
			return nil, err
		}
		for range guessSweeps {
			sampler.Sweep()
		}
		return &guessRun{planted, docs, judge(sampler, planted)}, nil
	},
}

type guessRun struct {
	planted [][]float64
	docs    corpus.Docs
	fit     verdict
}

func (r *guessRun) Step() {}

func (r *guessRun) Frame(view *figure.View) wire.Frame {
	say, docs, bars := view.Say, newShelf(across, 2), newShelf(across, 2)
	for d := range 2 * across {
		topics.DocumentTile(docs.Chart, docs.place(d), r.docs.Doc(d))
		docs.caption(plot.Muted, d, say("document", d+1))
	}
	for bar, weights := range r.planted {
		topics.Tile(bars.Chart, plot.Exact, bars.place(bar), weights)
		if slices.Contains(r.fit.bars, bar) {
			bars.caption(plot.Ink, bar, say("found"))
		} else {
			bars.caption(plot.Gap, bar, say("missed"))
		}
	}
	k, found := len(r.fit.shares), len(r.fit.found)
	return wire.Frame{
		Layout: `"docs topics" 1fr "bars topics" 1fr / 1fr 1fr`,
		Panels: []wire.Panel{
			docs.Panel("docs", say("docs-title", documents), 25, 13),
			bars.Panel("bars", say("bars-title"), 25, 13),
			r.fit.gallery(snugShelf(k), nil, nil, say).Panel("topics", say("topics-title", k, guessSweeps), 25, 27),
		},
		Narration: say("story", k, found, len(r.planted), k-found),
		Values:    map[string]any{"found": found, "shares": r.fit.shares, "large": large(r.fit.shares), "wrong": k + len(r.planted) - 2*found},
	}
}
