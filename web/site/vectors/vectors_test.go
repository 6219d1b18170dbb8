package vectors

import (
	"slices"
	"strings"
	"testing"

	"marginalia/engine/glda"
	"marginalia/web/site/news"
)

func TestEnglishTableIsAsDocumented(t *testing.T) {
	known, err := glda.ReadVectors(English, nil)
	if err != nil || len(known) != 12_000 || len(known["navy"]) != glda.Dimensions || len(English) > 1e6 || strings.Contains(English, ".") {
		t.Errorf("%d words of %d numbers in %d bytes, error %v", len(known), len(known["navy"]), len(English), err)
	}
}

func TestKoreanTableServesTheNews(t *testing.T) {
	known, err := glda.ReadVectors(Korean, nil)
	text, problem := news.Build()
	if err != nil || problem != nil {
		t.Fatal(err, problem)
	}
	for _, word := range slices.Concat(text.Vocab, news.Unseen) {
		if len(known[word]) != glda.Dimensions {
			t.Errorf("%s has no vector", word)
		}
	}
	for _, word := range news.Unseen {
		if strings.Contains(text.Encode(), word) {
			t.Errorf("an item uses %s", word)
		}
	}
}
