// Package topics holds what the lessons on topic models share: the corpora, and panels that show topics.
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

// Themes lists the words that the toy corpus was written from, by theme. Some are in two.
func Themes(toy *corpus.Corpus, say wire.Say) (themes [][]int32) {
	for line := range strings.SplitSeq(say("toy-themes").Plain(), "/") {
		var theme []int32
		for _, word := range strings.Fields(line) {
			theme = append(theme, int32(slices.Index(toy.Vocab, word)))
		}
		themes = append(themes, theme)
	}
	return themes
}

// ThemeAgreement is the share of the toy corpus's tokens whose word belongs to their topic's
// theme, when each topic is given the theme that suits it best.
func ThemeAgreement(toy *corpus.Corpus, say wire.Say, topicOf func(token int) int) float64 {
	themes, fits, agreed := Themes(toy, say), map[int][]int{}, 0
	for i, v := range toy.Words {
		k := topicOf(i)
		if fits[k] == nil {
			fits[k] = make([]int, len(themes))
		}
		for t, theme := range themes {
			if slices.Contains(theme, v) {
				fits[k][t]++
			}
		}
	}
	for _, counts := range fits {
		agreed += slices.Max(counts)
	}
	return float64(agreed) / float64(len(toy.Words))
}

// Token is a word in the colour of its topic, with that topic's number.
func Token(word string, k int) wire.Token {
	return wire.Token{Text: word, Role: plot.Topic(k).Role, Tag: plot.Number(k)}
}

// Chip is a table cell that names topic k.
func Chip(k int) wire.Cell {
	return wire.Cell{Text: wire.HTML(plot.Number(k)), Role: plot.Topic(k).Role, Chip: true}
}
