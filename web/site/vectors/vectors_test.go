package vectors

import (
	"slices"
	"strings"
	"testing"

	"marginalia/engine/corpus"
	"marginalia/engine/glda"
)

func TestTheLastDocumentListsOnlyWhatTrainingLacks(t *testing.T) {
	passages := slices.Repeat([]corpus.Passage{{Title: "A, 1800", Text: "navy"}}, 2*stride)
	later := corpus.Passage{Title: "B, 1990", Text: "navy navy navy jobs budget budget"}
	text := early([]string{"budget", "jobs", "navy", "tariff"}, append(passages, later))
	if text.Len() != 3 || text.Passages[2].Text != "budget jobs" {
		t.Errorf("the passages are %v", text.Passages)
	}
}

func TestTableIsAsDocumented(t *testing.T) {
	known, err := glda.ReadVectors(table, nil)
	if err != nil || len(known) != 12_000 || len(known["navy"]) != glda.Dimensions || len(table) > 1e6 || strings.Contains(table, ".") {
		t.Errorf("%d words of %d numbers in %d bytes, error %v", len(known), len(known["navy"]), len(table), err)
	}
}
