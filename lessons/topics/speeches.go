package topics

import (
	"marginalia/engine/corpus"
	"marginalia/engine/metric"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

// The corpora that a figure can load.
const (
	Speeches = "sotu" // State of the Union passages
	News     = "news" // model-written Korean news items
)

// The parameters of a fit to one of them.
var (
	CorpusParam   = wire.Choice(wire.CorpusKey, Speeches, News).Localised()
	CountParam    = wire.Integer("topics", 12, 1, 50)
	AlphaParam    = wire.Scale("alpha", 0.1, 0.001, 10)
	EtaParam      = wire.Scale("eta", 0.01, 0.001, 10)
	SelectedParam = wire.Integer("topic", 1, 1, 50).In(wire.ScopeSelection).WithoutControl()
)

// A Fit is a topic model's present estimates.
type Fit interface {
	Beta(k int) []float64
	Shares() []float64
}

// Cards shows each topic's share of the tokens and its most probable words, as bars on one scale.
// With selected ≥ 0 a click selects a topic. It also returns the words' indices.
func Cards(fit Fit, vocab []string, words, selected int) (cards []wire.Card, top [][]int) {
	fullBar := max(0.025, 30/float64(len(vocab))) // Each word of a small vocabulary has more.
	for k, share := range fit.Shares() {
		beta := fit.Beta(k)
		card := wire.Card{Tag: plot.Number(k), Title: wire.Percent(share, 1), Role: plot.Topic(k).Role, Current: k == selected}
		if selected >= 0 {
			card.Click = figure.Select(SelectedParam.Key, k)
		}
		top = append(top, metric.Top(beta, words))
		for _, v := range top[k] {
			card.Items = append(card.Items, wire.Cell{Text: wire.Escape(vocab[v]), Bar: beta[v] / fullBar})
		}
		cards = append(cards, card)
	}
	return cards, top
}

// Passage shows document d as it was written, with the tokens that are in topic k marked.
// topicOf gives the topic of a token, by its number in the corpus.
func Passage(text *corpus.Corpus, d, k int, topicOf func(token int) int) wire.Line {
	passage := text.Passages[d]
	line := wire.Line{Title: wire.Escape(passage.Title)}
	i, written := text.Starts[d], 0
	for token := range text.Tokens(d) {
		if topicOf(i) == k {
			line.Tokens = append(line.Tokens, wire.Token{Text: passage.Text[written:token.From]},
				wire.Token{Text: passage.Text[token.From:token.To], Role: plot.Topic(k).Role})
			written = token.To
		}
		i++
	}
	line.Tokens = append(line.Tokens, wire.Token{Text: passage.Text[written:]})
	return line
}
