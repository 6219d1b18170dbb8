package ldavem

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/lda"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

var eStep = figure.Figure{
	Spec: wire.Spec{
		ID: "lda-estep", Steps: 40, Rates: []float64{1, 2, 10},
		Params: []wire.Param{
			wire.Integer("document", 1, 1, 6),
			wire.Scale("alpha", 0.5, 0.01, 10),
			wire.Integer("token", 2, 1, 8).In(wire.ScopeView).WithoutControl(),
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		r := newEStep(in.Say, in.Int("document")-1, in.Number("alpha"))
		r.evidence = r.q.LogEvidence()
		return r, nil
	},
}

type eStepRun struct {
	words    []string
	q        *lda.Document
	used     []float64 // the γ that the present φ came from
	elbo     []float64
	evidence float64
}

func newEStep(say wire.Say, d int, alpha float64) *eStepRun {
	text := topics.Toy(say)
	beta := givenTopics(text, say)
	r := &eStepRun{q: lda.NewDocument(slices.Repeat([]float64{alpha}, len(beta)), beta, text.Doc(d))}
	r.words, r.used, r.elbo = strings.Fields(text.Passages[d].Text), r.q.Gamma, []float64{r.q.Terms().ELBO()}
	return r
}

// givenTopics is the β that the E step holds fixed: each of a theme's words
// is ten times as probable as any other word.
func givenTopics(text *corpus.Corpus, say wire.Say) (beta [][]float64) {
	for _, theme := range topics.Themes(text, say) {
		weights := slices.Repeat([]float64{1}, len(text.Vocab))
		for _, v := range theme {
			weights[v] = 10
		}
		beta = append(beta, special.Normalised(weights))
	}
	return beta
}

// Step is one half-update: φ on odd steps, and γ on even ones.
func (r *eStepRun) Step() {
	if len(r.elbo)%2 == 1 {
		r.used = r.q.Gamma
		r.q.UpdatePhi()
	} else {
		r.q.UpdateGamma()
	}
	r.elbo = append(r.elbo, r.q.Terms().ELBO())
}

func (r *eStepRun) Frame(view *figure.View) wire.Frame {
	say, n, elbo := view.Say, view.Selected("token", len(r.words)), r.elbo[view.Step]
	phiTurn := view.Step%2 == 1
	update := wire.Panel{Area: "update", Title: say("gamma-title"), Table: r.gammaTable(say)}
	narration := say("start")
	if phiTurn {
		update = wire.Panel{Area: "update", Title: say("phi-title", r.words[n]), Table: r.phiTable(n, say)}
		narration = say("phi-step", r.words[n], wire.Percent(slices.Max(r.q.Phi[n]), 0), plot.Number(floats.MaxIdx(r.q.Phi[n])))
	} else if view.Step > 0 {
		narration = say("gamma-step", plot.Number(floats.MaxIdx(r.q.Gamma)), slices.Max(r.q.Gamma))
	}
	line := wire.Line{Title: say("document", view.Int("document"))}
	for i, word := range r.words {
		line.Tokens = append(line.Tokens, wire.Token{Text: word, Role: plot.Muted.Role, Current: i == n, Click: figure.Select("token", i)})
	}
	steps := plot.Linear(0, 10*math.Ceil(float64(max(view.Step, 1))/10), say("unit"))
	climb := plot.Climb(r.elbo, r.evidence, steps, say("evidence", wire.Fixed(r.evidence, 2)), say)

	return wire.Frame{
		Layout: `"words words" auto "phi gamma" 1fr "update climb" 13em / 3fr 2fr`,
		Panels: []wire.Panel{
			{Area: "words", Title: say("words-title"), Lines: []wire.Line{line}},
			r.phiChart(n, phiTurn).Panel("phi", say("phi-chart"), 31, 14),
			r.gammaChart(view.Step > 0 && !phiTurn, say).Panel("gamma", say("gamma-chart"), 20, 14),
			update,
			climb.Panel("climb", say("climb-title", wire.Fixed(elbo, 2)), 20, 12),
		},
		Narration: narration,
		Values: map[string]any{
			"gamma": r.q.Gamma, "phi": r.q.Phi[n], "terms": r.q.Terms().List()[:5],
			"elbo": elbo, "trace": r.elbo, "logEvidence": r.evidence, "kl": r.evidence - elbo,
		},
	}
}

// strength makes the factor that was just updated stand out.
func strength(k int, updated bool) plot.Pen {
	if updated {
		return plot.Topic(k).Tint()
	}
	return plot.Topic(k).Opacity(0.28)
}

func (r *eStepRun) phiChart(selected int, updated bool) *plot.Chart {
	c := plot.New(plot.Categories(r.words...), plot.Bare(0, 1).Every(0.5))
	for n, phi := range r.q.Phi {
		at, below := float64(n), 0.0
		for k, share := range phi {
			c.Bar(strength(k, updated), at, 0.8, below, below+share)
			if share > 0.12 {
				c.Note(plot.Ink, plot.Point{at, below + share/2}, plot.Centre, wire.HTML(plot.Number(k)))
			}
			below += share
		}
	}
	left, right := float64(selected)-0.4, float64(selected)+0.4
	c.Rule(plot.Ink.Width(2), plot.Point{left, 0}, plot.Point{left, 1}, plot.Point{right, 1}, plot.Point{right, 0})
	return c
}

// gammaChart stands the expected count Σ_n φ_nk on α_k, so that a bar is its own update.
func (r *eStepRun) gammaChart(updated bool, say wire.Say) *plot.Chart {
	c := plot.New(plot.Numbered(len(r.q.Gamma)), plot.Linear(0, math.Ceil(1.1*(r.q.Alpha[0]+float64(len(r.words)))), ""))
	for k, gamma := range r.q.Gamma {
		at, alpha := float64(k), r.q.Alpha[k]
		c.Bar(plot.Muted.Opacity(0.35), at, 0.64, 0, alpha)
		c.Bar(strength(k, updated), at, 0.64, alpha, gamma)
		c.Note(plot.Ink, plot.Point{at, gamma}, plot.Above, wire.Fixed(gamma, 2))
	}
	c.Note(plot.Muted, plot.Point{float64(len(r.q.Gamma)) - 0.68, r.q.Alpha[0] / 4}, plot.AboveRight, say("alpha"))
	return c
}

func (r *eStepRun) phiTable(n int, say wire.Say) *wire.Table {
	table := &wire.Table{Head: []wire.HTML{say("topic"), say("beta-head"), say("psi-head"), say("phi-head")}}
	for k, phi := range r.q.Phi[n] {
		table.Rows = append(table.Rows, wire.Row{Cells: []wire.Cell{
			topics.Chip(k),
			{Text: wire.Short(math.Exp(r.q.LogBeta[n][k])), Role: plot.Word.Role},
			{Text: say("psi-numbers", r.used[k], math.Exp(special.Digamma(r.used[k]))), Role: plot.Doc.Role},
			{Text: wire.Fixed(phi, 3), Role: plot.Topic(k).Role, Bar: phi},
		}})
	}
	return table
}

func (r *eStepRun) gammaTable(say wire.Say) *wire.Table {
	table := &wire.Table{Head: []wire.HTML{say("topic"), say("alpha-head"), say("sum-head"), say("gamma-head")}}
	for k, gamma := range r.q.Gamma {
		table.Rows = append(table.Rows, wire.Row{Cells: []wire.Cell{
			topics.Chip(k),
			{Text: wire.Given(r.q.Alpha[k])},
			{Text: wire.Fixed(gamma-r.q.Alpha[k], 2)},
			{Text: wire.Fixed(gamma, 2), Role: plot.Topic(k).Role, Bar: gamma / floats.Sum(r.q.Gamma)},
		}})
	}
	return table
}
