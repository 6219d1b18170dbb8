package session

import (
	"slices"
	"strconv"
	"strings"

	"marginalia/lessons/plot"
	"marginalia/wasm/lab/fit"
	"marginalia/wasm/wire"
)

// trialBlocks is the part of the Fit tab that compares several numbers of topics.
func (s *Session) trialBlocks() []wire.Block {
	blocks := []wire.Block{note("trials", 4, s.say("trials-title"), s.say("trials-note"),
		s.field("text", "do.list", strings.ReplaceAll(s.view.trials, ",", ", "), ""),
		s.numberField("do.chains", float64(s.view.chains), "1"), s.button("compare", "do.trials", ""))}
	if slices.ContainsFunc(s.Trials, func(t fit.Trial) bool { return t.Perplexity > 0 }) {
		blocks = append(blocks, s.trialChart("perplexity", func(t fit.Trial) float64 { return t.Perplexity }))
	}
	if len(s.Trials) > 0 {
		blocks = append(blocks, s.trialChart("coherence", func(t fit.Trial) float64 { return t.Coherence }))
	}
	return blocks
}

// trialChart has a dot for each chain, and a line through their means.
func (s *Session) trialChart(name string, score func(fit.Trial) float64) wire.Block {
	var names []string
	var scores [][]float64 // for each K, by chain
	for i, t := range s.Trials {
		if i == 0 || t.Topics != s.Trials[i-1].Topics {
			names, scores = append(names, strconv.Itoa(t.Topics)), append(scores, nil)
		}
		scores[len(scores)-1] = append(scores[len(scores)-1], score(t))
	}
	all := slices.Concat(scores...)
	low, high := slices.Min(all), slices.Max(all)
	pad := 0.2*(high-low) + 0.01*max(high, -low)
	c := plot.New(plot.Categories(names...).Named(s.say("topics-axis")), plot.Around(low-pad, high+pad+1e-3, ""))
	var means, dots []plot.Point
	for i, chains := range scores {
		x := float64(i)
		for _, value := range chains {
			dots = append(dots, plot.Point{x, value})
		}
		means = append(means, plot.Point{x, mean(chains)})
		c.Hint(plot.Ink, plot.Point{x, slices.Max(chains)}, plot.Above, wire.Short(means[i][1]))
	}
	c.Line(plot.Approx.Width(2), means...)
	c.Dots(plot.Approx.Opacity(0.7), 8, dots...)
	return wire.Block{Span: 4, Panel: c.Panel("trial-"+name, s.say("trial-"+name), 24, 13)}
}
