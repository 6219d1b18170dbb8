package corpora

import (
	"slices"
	"testing"

	"marginalia/engine/corpus"
)

func TestTheLastDocumentListsOnlyWhatTrainingLacks(t *testing.T) {
	passages := slices.Repeat([]corpus.Passage{{Title: "A, 1800", Text: "navy"}}, 2*stride)
	later := corpus.Passage{Title: "B, 1990", Text: "navy navy navy jobs budget budget"}
	text := early([]string{"budget", "jobs", "navy", "tariff"}, append(passages, later))
	if text.Len() != 3 || text.Passages[2].Text != "budget jobs" {
		t.Errorf("the passages are %v", text.Passages)
	}
}
