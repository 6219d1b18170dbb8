package session

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"marginalia/lessons/plot"
	"marginalia/wasm/lab/fit"
	"marginalia/wasm/wire"
)

func (s *Session) fitTab() []wire.Block {
	given, suited := s.Settings, s.Settings.Suited(s.corpus.Docs)
	alpha, eta := suited.Priors(len(s.corpus.Words))
	hint := func(x float64) wire.HTML {
		if x == 0 {
			return s.say("learned")
		}
		return wire.Given(x)
	}
	settings := wire.Block{Span: 12, Panel: wire.Panel{Area: "settings", Title: s.say("fit-title"), Note: s.say("about." + suited.Model)}, After: s.fitButtons(), Fields: []wire.Field{
		s.menu("fit.model", suited.Model, fit.ModelNames...),
		s.numberField("fit.topics", float64(given.Topics), wire.Count(suited.Topics)),
		s.numberField("fit.alpha", given.Alpha, hint(alpha)),
		s.numberField("fit.eta", given.Eta, hint(eta)),
		s.numberField("fit.iterations", float64(given.Iterations), wire.Count(suited.Iterations)),
		s.numberField("fit.seed", float64(given.Seed), "0"),
		s.menu("fit.useAll", strconv.FormatBool(given.UseAll), "false", "true"),
	}}
	if suited.Model == fit.Gaussian {
		settings.Fields = slices.DeleteFunc(settings.Fields, func(f wire.Field) bool { return f.Key == "fit.eta" || f.Key == "fit.useAll" })
		settings.Fields = append(settings.Fields, s.button("choose-vectors", "vectors", ""))
		if s.Vectors != "" {
			settings.Panel.Note += " " + s.say("own-vectors", s.VectorsName)
		}
	}
	if suited.Correlated() {
		settings.Fields = slices.DeleteFunc(settings.Fields, func(f wire.Field) bool { return f.Key == "fit.alpha" })
	}
	blocks := []wire.Block{settings}
	if s.Result != nil {
		blocks = append(blocks, s.traceBlock(), s.scoresBlock())
	}
	return append(blocks, s.trialBlocks()...)
}

func (s *Session) fitButtons() []wire.Field {
	if j := s.job; j != nil {
		left := time.Duration(j.run.Iterations-j.run.Done) * j.working / time.Duration(max(j.steps, 1))
		label := s.say("progress", j.run.Done, j.run.Iterations, int(left.Seconds()+1))
		switch {
		case len(j.trials) > 0:
			label = s.say("trial-progress", j.trials[0].Topics, len(j.trials)-1+len(j.lent)) + " " + label
		case j.trials != nil:
			label = s.say("trial-waiting", len(j.lent))
		case j.run.Done < s.Result.Done:
			label = s.say("replaying") + " " + label
		}
		return []wire.Field{s.lead("pause", "do.pause", ""), {Kind: "progress", Label: label, Value: strconv.Itoa(100 * j.run.Done / j.run.Iterations)}}
	}
	if s.Result == nil {
		return []wire.Field{s.lead("start", "do.fit", "")}
	}
	return []wire.Field{s.button("start-again", "do.fit", ""), s.button("resume", "do.resume", ""), s.lead("to-topics", "view.tab", "topics")}
}

func (s *Session) traceBlock() wire.Block {
	r := s.Result
	// The first leap from the random start would flatten the rest.
	shown := r.Trace[min(2, len(r.Trace)-1):]
	low, high := shown[0][1], shown[0][1]
	var points []plot.Point
	for i, p := range shown {
		if low, high = min(low, p[1]), max(high, p[1]); i < 50 || i%(1+len(shown)/300) == 0 || i == len(shown)-1 {
			points = append(points, p)
		}
	}
	c := plot.New(plot.Linear(0, float64(max(r.Settings.Iterations, r.Done)), s.say("iteration")), plot.Around(low-0.01, high+0.01, ""))
	pen, title := plot.Approx, "trace-bound"
	if r.Settings.Sampled() {
		pen, title = plot.Sample, "trace-joint"
	}
	c.Track(pen.Width(2), points...)
	return wire.Block{Span: 7, Panel: c.Panel("trace", s.say(title), 40, 15)}
}

func (s *Session) scoresBlock() wire.Block {
	r, verdict := s.Result, "climbing"
	if r.Settled() {
		verdict = "settled"
	}
	perplexity, coherence := wire.Readout{Label: s.say("perplexity"), Value: "–", Hint: s.say("none-held")}, wire.Readout{Label: s.say("coherence"), Value: "–", Hint: s.say("when-stopped")}
	if r.Perplexity > 0 {
		perplexity.Value, perplexity.Hint = wire.Short(r.Perplexity), s.say("perplexity-hint", r.HeldOut)
	} else if r.HeldOut > 0 {
		perplexity.Hint = s.say("when-stopped")
	}
	if r.Coherence != nil {
		coherence.Value, coherence.Hint = wire.Fixed(r.MeanCoherence(), 3), s.say("coherence-hint")
	}
	remarks := s.say(verdict)
	if r.Capped {
		remarks += " " + s.say("capped")
	}
	if len(r.Missing) > 0 {
		var commonest []string
		for _, v := range r.Missing[:min(len(r.Missing), 25)] {
			commonest = append(commonest, shortened(s.Fitted.Vocab[v], 30))
		}
		remarks += " " + s.say("missing", len(r.Missing), strings.Join(commonest, ", "))
	}
	if r.Settings.Model == fit.Gaussian {
		perplexity.Hint = s.say("no-perplexity")
	}
	alpha := wire.Readout{Label: s.say("alpha"), Value: wire.Short(mean(r.Alpha)), Hint: s.say("alpha-hint", mean(r.Alpha)*float64(r.Topics()))}
	if r.Settings.Correlated() {
		alpha.Value, alpha.Hint = "–", s.say("no-alpha")
	}
	return wire.Block{Span: 5, Panel: wire.Panel{Area: "scores", Title: s.say("scores-title", s.say("option.fit.model."+r.Settings.Model), r.Topics(), r.Done), Note: remarks, Readouts: []wire.Readout{
		perplexity, coherence, alpha,
		{Label: s.say("objective"), Value: wire.Fixed(r.Objective(), 3), Hint: s.say("per-token")},
	}}}
}

func mean(values []float64) (m float64) {
	for _, x := range values {
		m += x / float64(len(values))
	}
	return m
}
