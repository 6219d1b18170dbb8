// Package topics holds what the lessons on topic models share: the two corpora, and panels that show topics.
package topics

import (
	"slices"
	"strings"

	"marginalia/engine/corpus"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

// Toy is a corpus small enough to read whole. It comes from the common label "toy-corpus",
// a document between each pair of slashes, so that each language has its own.
func Toy(say wire.Say) *corpus.Corpus {
	var vocab []string
	var passages []corpus.Passage
	for text := range strings.SplitSeq(say("toy-corpus").Plain(), "/") {
		passages = append(passages, corpus.Passage{Text: text})
		for _, word := range strings.Fields(text) {
			if !slices.Contains(vocab, word) {
				vocab = append(vocab, word)
			}
		}
	}
	return corpus.New(vocab, passages)
}

// Token is a word in the colour of its topic, with that topic's number.
func Token(word string, k int) wire.Token {
	return wire.Token{Text: word, Role: plot.Topic(k).Role, Tag: plot.Number(k)}
}

// Chip is a table cell that names topic k.
func Chip(k int) wire.Cell {
	return wire.Cell{Text: wire.HTML(plot.Number(k)), Role: plot.Topic(k).Role, Chip: true}
}
