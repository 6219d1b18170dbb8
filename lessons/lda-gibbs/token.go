package ldagibbs

import (
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/lda"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

var oneToken = figure.Figure{
	Spec: wire.Spec{
		ID: "lda-gibbs-token", Steps: 4800, Rates: []float64{1, 2, 10, 50, 500}, Jumps: []int{48}, Seeded: true,
		Params: []wire.Param{
			wire.Integer("topics", 3, 1, 5),
			wire.Scale("alpha", 0.3, 0.01, 10),
			wire.Scale("eta", 0.1, 0.01, 10),
			topics.TokenParam,
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		text := topics.Toy(in.Say)
		model := lda.Symmetric(in.Int("topics"), len(text.Vocab), in.Number("alpha"), in.Number("eta"))
		sampler, err := lda.NewGibbs(model, text.Docs, in.Random("sampler"))
		return &tokenRun{text: text, sampler: sampler}, err
	},
}

type tokenRun struct {
	text    *corpus.Corpus
	sampler *lda.Gibbs
	draw    lda.Draw
}

func (r *tokenRun) Step() { r.draw = r.sampler.Step() }

func (r *tokenRun) Frame(view *figure.View) wire.Frame {
	say, draw := view.Say, r.draw
	token, drawn := topics.Turn(view, draw.Token, len(r.text.Words))
	if !drawn {
		draw = r.sampler.Conditional(token)
	}
	word, chances := r.text.Vocab[r.text.Words[draw.Token]], special.Normalised(draw.Weights)
	z := make([]int, len(r.text.Words))
	for i := range z {
		z[i] = r.sampler.Topic(i) + 1
	}
	strip := plot.Strip{Weights: draw.Weights, U: draw.U, Thrown: drawn}

	return wire.Frame{
		Layout: `"text" minmax(max-content, 1fr) "factors" minmax(max-content, 1fr) "strip" 8em / 1fr`,
		Panels: []wire.Panel{
			{Area: "text", Title: say("text-title"), Lines: topics.Lines(r.text, draw.Token, r.sampler.Topic, say)},
			{Area: "factors", Title: say("factors-title", word, r.text.Owner(draw.Token)+1), Table: r.table(draw, drawn, say)},
			strip.Panel("strip", say("strip-title"), say, 52),
		},
		Narration: say(topics.Outcome(drawn, draw.From, draw.To), word, plot.Number(draw.From), plot.Number(draw.To), wire.Percent(chances[draw.To], 0)),
		Values: map[string]any{
			"token": draw.Token + 1, "from": draw.From + 1, "to": draw.To + 1, "u": draw.U,
			"weights": draw.Weights, "probabilities": chances, "certainty": slices.Max(chances), "z": z, "themes": topics.ThemeAgreement(r.text, say, r.sampler.Topic), "logJoint": r.sampler.LogJoint(),
		},
	}
}

// table has the equation's symbols in its head, and a row of numbers for each topic.
func (r *tokenRun) table(draw lda.Draw, drawn bool, say wire.Say) *wire.Table {
	table := topics.WeightTable(say)
	alpha, eta := r.sampler.Alpha[0], r.sampler.Eta
	var docTotal, wordTotal float64
	for _, f := range draw.Factors {
		docTotal += f.Doc
		wordTotal += f.Word
	}
	for k, chance := range special.Normalised(draw.Weights) {
		f := draw.Factors[k]
		table.Rows = append(table.Rows, wire.Row{Current: drawn && k == draw.To, Cells: []wire.Cell{
			topics.Chip(k),
			{Text: say("doc-numbers", f.Ndk, wire.Given(alpha), wire.Given(f.Doc)), Role: plot.Doc.Role, Bar: f.Doc / docTotal},
			{Text: say("word-numbers", f.Nkv, wire.Given(eta), f.Nk, wire.Given(float64(r.sampler.Vocab)*eta), f.Word), Role: plot.Word.Role, Bar: f.Word / wordTotal},
			{Text: say("weight-numbers", draw.Weights[k], wire.Percent(chance, 0)), Role: plot.Topic(k).Role, Bar: chance},
		}})
	}
	return table
}
