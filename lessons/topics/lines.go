package topics

import (
	"marginalia/engine/corpus"
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

// Line shows document d with its tokens coloured by topic. A click on one sets TokenParam.
func Line(text *corpus.Corpus, d, current int, topicOf func(token int) int, say wire.Say) wire.Line {
	line := wire.Line{Title: say("document", d+1)}
	for n, v := range text.Doc(d) {
		i := text.Starts[d] + n
		token := Token(text.Vocab[v], topicOf(i))
		token.Current, token.Click = i == current, figure.Select(TokenParam.Key, i)
		line.Tokens = append(line.Tokens, token)
	}
	return line
}

// Lines shows every document, and marks what the current token's counts come from:
// its document, and the tokens of its word.
func Lines(text *corpus.Corpus, current int, topicOf func(token int) int, say wire.Say) (lines []wire.Line) {
	for d := range text.Len() {
		line := Line(text, d, current, topicOf, say)
		line.Current = d == text.Owner(current)
		for n, v := range text.Doc(d) {
			line.Tokens[n].Related = v == text.Words[current]
		}
		lines = append(lines, line)
	}
	return lines
}
