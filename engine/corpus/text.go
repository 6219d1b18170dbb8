package corpus

import (
	"errors"
	"iter"
	"strings"
	"unicode"
)

// A Passage is one document as its author wrote it.
type Passage struct{ Title, Text string }

// A Corpus is passages read against a vocabulary. Words outside it stay in the text
// but are not tokens.
type Corpus struct {
	Docs
	Vocab    []string
	Passages []Passage
	index    map[string]int32
}

// New reads the passages against a vocabulary of lower-case words.
func New(vocab []string, passages []Passage) *Corpus {
	c := &Corpus{Docs: Docs{Starts: []int{0}}, Vocab: vocab, Passages: passages, index: map[string]int32{}}
	for v, word := range vocab {
		c.index[word] = int32(v)
	}
	for d := range passages {
		for token := range c.Tokens(d) {
			c.Words = append(c.Words, token.Word)
		}
		c.Starts = append(c.Starts, len(c.Words))
	}
	return c
}

// A Token is a vocabulary word and the bytes Text[From:To] that spell it.
type Token struct {
	Word     int32
	From, To int
}

// Tokens finds the tokens of document d in its text.
func (c *Corpus) Tokens(d int) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		text := c.Passages[d].Text
		for from, to := range WordSpans(text) {
			if v, known := c.index[strings.ToLower(text[from:to])]; known && !yield(Token{v, from, to}) {
				return
			}
		}
	}
}

// WordSpans yields where each run of letters begins and ends.
func WordSpans(text string) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		from := -1
		for i, r := range text + " " {
			if unicode.IsLetter(r) {
				if from < 0 {
					from = i
				}
			} else if from >= 0 {
				if !yield(from, i) {
					return
				}
				from = -1
			}
		}
	}
}

// Encode writes the vocabulary on one line, then a line "title⇥text" for each passage.
// Titles and texts must hold no tab or line break.
func (c *Corpus) Encode() string {
	lines := []string{strings.Join(c.Vocab, " ")}
	for _, p := range c.Passages {
		lines = append(lines, p.Title+"\t"+p.Text)
	}
	return strings.Join(lines, "\n")
}

// Decode reads what Encode wrote.
func Decode(encoded string) (*Corpus, error) {
	vocab, rest, _ := strings.Cut(encoded, "\n")
	var passages []Passage
	for line := range strings.SplitSeq(rest, "\n") {
		title, text, found := strings.Cut(line, "\t")
		if !found {
			return nil, errors.New("corpus: a passage has no title")
		}
		passages = append(passages, Passage{title, text})
	}
	return New(strings.Fields(vocab), passages), nil
}
