// Package corpora packs the texts that figures load.
package corpora

import (
	"slices"
	"strings"

	"marginalia/engine/corpus"
	"marginalia/engine/glda"
	"marginalia/engine/metric"
	gaussianlda "marginalia/lessons/gaussian-lda"
	"marginalia/lessons/topics"
	"marginalia/web/site/news"
	"marginalia/web/site/sotu"
	"marginalia/web/site/vectors"
)

const (
	trainBefore = "1900"
	stride      = 9 // One early passage in this many is kept, so that a sweep is quick.
	laterFrom   = "1950"
	newWords    = 24
)

// All gives every corpus that a figure can name, encoded for figure.Driver.Provide.
func All(modules string) (map[string]string, error) {
	speeches, err := sotu.Build(modules)
	if err != nil {
		return nil, err
	}
	korean, err := news.Build()
	if err != nil {
		return nil, err
	}
	known, err := glda.ReadVectors(vectors.English, nil)
	if err != nil {
		return nil, err
	}
	// A word with no vector gives way to a dash, which is never a token,
	// so that the others have the same numbers in both corpora.
	vocab, dash := slices.Clone(speeches.Vocab), "-"+strings.Repeat(" 0", glda.Dimensions)+"\n"
	for v, word := range vocab {
		if known[word] == nil {
			vocab[v] = "-"
		}
	}
	return map[string]string{
		topics.Speeches:      speeches.Encode(),
		topics.News:          korean.Encode(),
		gaussianlda.Speeches: early(vocab, speeches.Passages).Encode() + "\f" + vectors.English + dash,
		gaussianlda.News:     withUnseen(slices.Concat(korean.Vocab, news.Unseen), korean.Passages, news.Unseen).Encode() + "\f" + vectors.Korean,
	}, nil
}

// early is a sample of the early passages, and then one document more: the commonest words of
// the later passages that the sample lacks.
func early(vocab []string, passages []corpus.Passage) *corpus.Corpus {
	var sample, later []corpus.Passage
	for d, p := range passages {
		if year := p.Title[len(p.Title)-4:]; year >= laterFrom {
			later = append(later, p)
		} else if year < trainBefore && d%stride == 0 {
			sample = append(sample, p)
		}
	}
	counts := corpus.New(vocab, later).Frequencies(len(vocab))
	for _, v := range corpus.New(vocab, sample).Words {
		counts[v] = 0
	}
	var unseen []string
	for _, v := range metric.Top(counts, newWords) {
		if counts[v] > 0 {
			unseen = append(unseen, vocab[v])
		}
	}
	return withUnseen(vocab, sample, unseen)
}

func withUnseen(vocab []string, passages []corpus.Passage, unseen []string) *corpus.Corpus {
	return corpus.New(vocab, slices.Concat(passages, []corpus.Passage{{Title: "unseen", Text: strings.Join(unseen, " ")}}))
}
