package vectors

import (
	"strings"
	"testing"

	"marginalia/engine/glda"
)

func TestTableIsAsDocumented(t *testing.T) {
	known, err := glda.ReadVectors(Table, nil)
	if err != nil || len(known) != 12_000 || len(known["navy"]) != glda.Dimensions || len(Table) > 1e6 || strings.Contains(Table, ".") {
		t.Errorf("%d words of %d numbers in %d bytes, error %v", len(known), len(known["navy"]), len(Table), err)
	}
}
