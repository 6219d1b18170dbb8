// Package words turns documents into tokens: it finds the words, gives each one spelling,
// and leaves out those that say nothing about a topic.
package words

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	uax29 "github.com/clipperhouse/uax29/v2/words"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// A Segmenter cuts a run of Chinese or Japanese into words that join up to the run.
// That takes a dictionary, so the lab borrows the browser's.
type Segmenter func(run string) []string

func isUnspaced(r rune) bool {
	return r > 0x2e7f && (unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || r == 'ー') || r >= 0xe00 && r <= 0xe7f
}

// Spans yields where each word or number begins and ends, by the Unicode rules for word breaks.
func (segment Segmenter) Spans(text string) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		run := 0 // where the present run of unspaced script began
		flush := func(end int) bool {
			if run < end {
				for _, word := range segment(text[run:end]) {
					if run += len(word); !yield(run-len(word), run) {
						return false
					}
				}
			}
			return true
		}
		parts := uax29.FromString(text)
		for from, to := 0, 0; to < len(text); from = to {
			// A space before ASCII is half of most texts' parts, and needs none of the rules.
			if to++; text[from] != ' ' || to == len(text) || text[to] >= utf8.RuneSelf {
				parts.SetText(text[from:])
				parts.Next()
				to = from + parts.End()
			}
			first, _ := utf8.DecodeRuneInString(text[from:to])
			if isUnspaced(first) {
				continue
			}
			if !flush(from) || (unicode.IsLetter(first) || unicode.IsDigit(first) || first == '_') && !yield(from, to) {
				return
			}
			run = to
		}
		flush(len(text))
	}
}

var (
	folder = cases.Fold()
	marks  = strings.NewReplacer("’", "'", "\u00ad", "", "\u200b", "", "\u200e", "", "\u200f", "")
)

// Normal is the one spelling of a word: compatibility forms and case are folded, and a possessive 's goes.
func Normal(word string) string {
	word = strings.Trim(marks.Replace(folder.String(norm.NFKC.String(word))), "_")
	return strings.TrimSuffix(word, "'s")
}

// isWord is false for numbers, and for lone letters of an alphabet.
func isWord(form string) bool {
	first, size := utf8.DecodeRuneInString(form)
	return strings.ContainsFunc(form, unicode.IsLetter) && (size < len(form) || unicode.In(first, unicode.Han, unicode.Hangul))
}
