package hdp

import (
	"math"

	"marginalia/engine/corpus"
	"marginalia/engine/hdp"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

// tableRows is the most topics that the figure has room for.
const tableRows = 6

var oneToken = figure.Figure{
	Spec: wire.Spec{
		ID: "hdp-token", Steps: 960, Rates: []float64{1, 2, 10, 50}, Jumps: []int{48}, Seeded: true,
		Params: []wire.Param{
			alphaDocParam, wire.Scale("alphaTop", 1.5, 0.1, 20), wire.Scale("eta", 0.1, 0.01, 10),
			topics.TokenParam,
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		text := topics.Toy(in.Say)
		settings := hdp.Settings{Eta: in.Number("eta"), AlphaDoc: in.Number("alphaDoc"), AlphaTop: in.Number("alphaTop"), StartTopics: 1, MaxTopics: tableRows}
		sampler, err := hdp.NewGibbs(len(text.Vocab), text.Docs, settings, in.Random("sampler"))
		return &tokenRun{text: text, sampler: sampler}, err
	},
}

type tokenRun struct {
	text    *corpus.Corpus
	sampler *hdp.Gibbs
	draw    hdp.Draw
}

func (r *tokenRun) Step() { r.draw = r.sampler.Step() }

func (r *tokenRun) Frame(view *figure.View) wire.Frame {
	say, draw := view.Say, r.draw
	token, drawn := topics.Turn(view, draw.Token, len(r.text.Words))
	story := topics.Outcome(drawn, draw.From, draw.To)
	switch {
	case !drawn:
		draw = r.sampler.Conditional(token)
	case draw.Born && draw.Died:
		story = "reborn"
	case draw.Born:
		story = "born"
	case draw.Died:
		story = "died"
	}
	// The strip colours each weight by its place, so dead topics keep a place of no width.
	last, chances := len(draw.Claims)-1, special.Normalised(draw.Weights)
	strip := plot.Strip{Weights: make([]float64, draw.Claims[last].ID+1), U: draw.U, Thrown: drawn}
	for k, claim := range draw.Claims {
		strip.Weights[claim.ID] = draw.Weights[k]
	}
	word, title := r.text.Vocab[r.text.Words[draw.Token]], "claims-title"
	if last == tableRows {
		title = "capped-title"
	}
	narration := say(story, word, plot.Number(draw.From), plot.Number(draw.To), wire.Percent(special.Normalised(strip.Weights)[draw.To], 1), wire.Percent(chances[last], 1))
	if drawn && draw.Token == len(r.text.Words)-1 {
		pi := r.sampler.Pi()
		for k := range pi {
			pi[k] = math.Round(1000*pi[k]) / 1000
		}
		narration = say("swept", wire.Listed(r.sampler.Served()), wire.Given(r.sampler.AlphaTop), wire.Listed(pi))
	}
	return wire.Frame{
		Layout: `"text" minmax(max-content, 1fr) "claims" minmax(max-content, 1fr) "strip" minmax(5em, 6.5em) / 1fr`,
		Panels: []wire.Panel{
			{Area: "text", Lines: r.lines(draw.Token, say)},
			{Area: "claims", Title: say(title, word, tableRows), Table: r.table(draw, drawn, say)},
			strip.Panel("strip", "", say, 52),
		},
		Narration: narration,
		Values: map[string]any{
			"token": draw.Token + 1, "from": draw.From + 1, "to": draw.To + 1, "weights": draw.Weights, "newChance": chances[last],
			"topics": r.sampler.Topics(), "offered": last, "served": r.sampler.Served(), "births": r.sampler.Births(), "pi": r.sampler.Pi(), "themes": topics.ThemeAgreement(r.text, say, r.sampler.Topic),
		},
	}
}

// lines shows each token under its topic's lifelong number.
func (r *tokenRun) lines(current int, say wire.Say) []wire.Line {
	ids := r.sampler.IDs()
	return topics.Lines(r.text, current, func(i int) int { return ids[r.sampler.Topic(i)] }, say)
}

// table has the equation's symbols in its head, a row for each topic, and one for a new topic.
func (r *tokenRun) table(draw hdp.Draw, drawn bool, say wire.Say) *wire.Table {
	table := topics.WeightTable(say)
	eta, vocab, chances := r.sampler.Eta, float64(len(r.text.Vocab)), special.Normalised(draw.Weights)
	docTotal := float64(len(r.text.Doc(r.text.Owner(draw.Token)))-1) + r.sampler.AlphaDoc
	for k, c := range draw.Claims[:min(len(draw.Claims), tableRows)] {
		chip := topics.Chip(c.ID)
		if k == len(draw.Claims)-1 {
			chip = wire.Cell{Text: say("new", plot.Number(c.ID))}
		}
		table.Rows = append(table.Rows, wire.Row{Current: drawn && c.ID == draw.To, Cells: []wire.Cell{
			chip,
			{Text: say("doc-numbers", c.Ndk, wire.Given(r.sampler.AlphaDoc), wire.Fixed(c.Pi, 3), c.Doc), Role: plot.Doc.Role, Bar: c.Doc / docTotal},
			{Text: say("word-numbers", c.Nkv, wire.Given(eta), c.Nk, wire.Given(vocab*eta), c.Word), Role: plot.Word.Role, Bar: c.Word},
			{Text: say("weight-numbers", draw.Weights[k], wire.Percent(chances[k], 0)), Role: plot.Topic(c.ID).Role, Bar: chances[k]},
		}})
	}
	return table
}
