package ldagibbs

import (
	"math"
	"slices"
	"strings"

	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

const auditSteps, auditAlpha, auditEta = 60, 0.5, 0.5

var exact = figure.Figure{
	Spec: wire.Spec{
		ID: "lda-exact", Steps: auditSteps, Rates: []float64{6, 1, 20}, Seeded: true,
		Params: []wire.Param{
			wire.Choice("slip", noSlip, strayGamma, leftIn, bareEta),
			wire.Scale("alpha", auditAlpha, 0.05, 10),
			wire.Scale("eta", auditEta, 0.05, 10),
			wire.Integer("pair", 28, 1, 28).In(wire.ScopeView).WithoutControl(),
		},
	},
	Lengthy: true,
	Start: func(in figure.Setup) (figure.Run, error) {
		r := &exactRun{}
		for _, slip := range slices.Compact([]string{noSlip, in.Choice("slip")}) {
			a, err := newAudit(slip, in.Number("alpha"), in.Number("eta"), in.Random("sampler"))
			if err != nil {
				return nil, err
			}
			r.audit, r.audits, r.misses = a, append(r.audits, a), append(r.misses, nil)
		}
		r.Step() // One sweep, so that there is something to count.
		return r, nil
	},
}

type exactRun struct {
	*audit                // the one on show
	audits []*audit       // the engine's sampler, and then the broken one if there is one
	misses [][]plot.Point // for each: log₁₀ of the sweeps and of the largest miss, after each step
}

// Step runs a batch of sweeps. Batches grow, so that steps are evenly spaced on a logarithmic axis.
func (r *exactRun) Step() {
	sweeps := max(r.sweeps+1, int(math.Round(math.Pow(auditSweeps, float64(len(r.misses[0]))/auditSteps))))
	for i, a := range r.audits {
		a.runTo(sweeps)
		r.misses[i] = append(r.misses[i], plot.Point{math.Log10(float64(sweeps)), math.Log10(max(a.miss(), 1e-3))})
	}
}

func (r *exactRun) Checkpoint() func() figure.Run { return r.clone().resume }

func (r *exactRun) resume() figure.Run { return r.clone() }

func (r *exactRun) clone() *exactRun {
	c := &exactRun{misses: slices.Clone(r.misses)}
	for _, a := range r.audits {
		c.audit = a.clone()
		c.audits = append(c.audits, c.audit)
	}
	return c
}

func (r *exactRun) Frame(view *figure.View) wire.Frame {
	say, slip, selected := view.Say, view.Choice("slip"), view.Selected("pair", len(r.pairs))
	p, words := r.pairs[selected], strings.Fields(say("words").Plain())
	miss := r.miss()
	var chances, frequencies []float64
	for _, p := range r.pairs {
		chances, frequencies = append(chances, p.exact), append(frequencies, r.frequency(p))
	}
	verdict := "running"
	if r.sweeps == auditSweeps && miss <= tolerance {
		verdict = "passed"
	} else if r.sweeps == auditSweeps {
		verdict = "failed"
	}
	return wire.Frame{
		Layout: `"text rule" max-content "pairs pairs" 6fr "misses misses" 5fr / 2fr 3fr`,
		Panels: []wire.Panel{
			{Area: "text", Title: say("text-title"), Lines: r.lines(p, words, say)},
			{Area: "rule", Title: say("rule-title." + slip), Equation: []wire.HTML{say("rule." + slip)}},
			r.pairsChart(selected, say).Panel("pairs", say("pairs-title"), 52, 11),
			r.missesChart(say).Panel("misses", say("misses-title", wire.Fixed(miss, 3), say(verdict)), 52, 9),
		},
		Narration: say("pair-story", words[tiny.Words[p.i]], words[tiny.Words[p.j]], p.times, r.sweeps, wire.Fixed(r.frequency(p), 3), wire.Fixed(p.exact, 3)),
		Values:    map[string]any{"sweeps": r.sweeps, "miss": miss, "exact": chances, "sampled": frequencies},
	}
}

// lines shows the chain's present state, with the selected pair outlined.
func (r *exactRun) lines(p pair, words []string, say wire.Say) []wire.Line {
	lines := make([]wire.Line, tiny.Len())
	for i, v := range tiny.Words {
		d, token := tiny.Owner(i), topics.Token(words[v], r.chain.Topic(i))
		token.Current = i == p.i || i == p.j
		lines[d].Title, lines[d].Tokens = say("document", d+1), append(lines[d].Tokens, token)
	}
	return lines
}

func (r *exactRun) pairsChart(selected int, say wire.Say) *plot.Chart {
	c := plot.New(plot.Bare(-0.6, float64(len(r.pairs))-0.4), plot.Linear(0, 1, "").Every(0.5))
	var dots []plot.Point
	for n, p := range r.pairs {
		x, bar := float64(n), plot.Exact.Opacity(0.3)
		if n == selected {
			bar = plot.Exact.Opacity(0.55)
		}
		dots = append(dots, plot.Point{x, r.frequency(p)})
		c.Bar(bar, x, 0.84, 0, p.exact)
		c.Bar(plot.Gap.Opacity(0.55), x, 0.4, p.exact, r.frequency(p))
		c.Button(plot.Point{x, p.exact / 2}, say("pair-button", p.i+1, p.j+1), *figure.Select("pair", n))
	}
	c.Dots(plot.Sample, 6, dots...)
	return c
}

func (r *exactRun) missesChart(say wire.Say) *plot.Chart {
	sweeps, end, limit := plot.Decades(0, 5, say("sweeps")), math.Log10(auditSweeps), math.Log10(tolerance)
	sweeps.Max = end + 0.05
	for i, tick := range sweeps.Ticks {
		sweeps.Ticks[i].Text = wire.Given(math.Pow(10, tick.Value)).Plain()
	}
	c := plot.New(sweeps, plot.Decades(-3, 0, ""))
	c.Rect(plot.Exact.Opacity(0.12), plot.Point{0, -3}, plot.Point{sweeps.Max, limit})
	c.Note(plot.Exact, plot.Point{0.05, limit}, plot.BelowRight, say("tolerance", wire.Given(tolerance)))
	engine, shown := r.misses[0], r.misses[len(r.misses)-1]
	if last := engine[len(engine)-1]; len(r.misses) > 1 {
		c.Line(plot.Exact.Thin().Dashed(), engine...)
		if last[0] > 2 { // Before this the two lines are tangled.
			c.Hint(plot.Exact, last, plot.BelowLeft, say("option.slip.none"))
		}
	}
	c.Track(plot.Gap, shown...)
	return c
}
