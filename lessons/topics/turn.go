package topics

import (
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

// TokenParam is the token of the toy corpus that the reader has clicked.
var TokenParam = wire.Integer("token", 1, 1, 48).In(wire.ScopeProbe).WithoutControl()

// Turn gives the token to show: the one that the last step drew a topic for. Before the first
// step, and for a token that the reader clicked, the topics are weighed but not drawn.
func Turn(view *figure.View, last, tokens int) (token int, drawn bool) {
	if _, clicked := view.Probe(TokenParam.Key); clicked || view.Step == 0 {
		return view.Selected(TokenParam.Key, tokens), false
	}
	return last, true
}

// Outcome is the label that narrates a turn. Its slots are the word, both topics and the chance.
func Outcome(drawn bool, from, to int) string {
	switch {
	case !drawn:
		return "weighed"
	case from == to:
		return "stayed"
	}
	return "moved"
}

// WeightTable starts the table of a turn, with the equation's symbols in its head.
func WeightTable(say wire.Say) *wire.Table {
	return &wire.Table{Head: []wire.HTML{say("topic"), say("doc-factor"), say("word-factor"), say("weight-head")}}
}
