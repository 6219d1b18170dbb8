package session

import (
	"cmp"
	"strings"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/metric"
	"marginalia/wasm/wire"
)

func (s *Session) lookupTab() []wire.Block {
	word := wire.Block{Span: 5, Fields: []wire.Field{s.field("text", "view.word", shortened(s.view.word, 100), s.Fitted.Vocab[0])}, Panel: wire.Panel{Area: "word", Title: s.say("word-title")}}
	if v, known := s.Fitted.Find(cmp.Or(strings.TrimSpace(s.view.word), s.Fitted.Vocab[0])); known {
		// P(topic | word) ∝ P(topic) · β_kv
		shares := s.Result.Word(v)
		floats.Mul(shares, s.analysis().shares)
		floats.Scale(1/floats.Sum(shares), shares)
		word.Panel.Table, word.Panel.Note = s.sharesTable(shares), s.say("word-count", s.Fitted.Vocab[v], int(s.analysis().frequencies[v]))
	} else {
		word.Panel.Note = s.say("word-unknown", shortened(s.view.word, 60))
	}

	text := wire.Block{Span: 7, Panel: wire.Panel{Area: "new", Title: s.say("new-title")}, Fields: []wire.Field{s.field("area", "view.newText", "", ""), s.button("find-topics", "view.none", "")}}
	var tokens []int32
	for token := range s.Fitted.Tokens(s.view.newText, s.maker.Segment) {
		tokens = append(tokens, token.Word)
	}
	if len(tokens) > 0 {
		theta := s.Result.Infer(tokens, 100)
		text.Panel.Lines, text.Panel.Table = s.coloured(s.view.newText, theta), s.sharesTable(theta)
	} else if s.view.newText != "" {
		text.Panel.Note = s.say("new-unknown")
	}
	return []wire.Block{word, text}
}

// sharesTable lists the largest entries of a distribution over topics.
func (s *Session) sharesTable(shares []float64) *wire.Table {
	table := &wire.Table{Head: []wire.HTML{"", s.say("name"), s.say("share")}}
	for i, k := range metric.Top(shares, 8) {
		if i == 0 || shares[k] >= 0.005 {
			table.Rows = append(table.Rows, wire.Row{Cells: []wire.Cell{
				s.chip(k), {Text: escaped(s.name(k), 40)}, {Text: wire.Percent(shares[k], 1), Role: s.pen(k).Role, Bar: shares[k]},
			}})
		}
	}
	return table
}
