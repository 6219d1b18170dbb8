// Package reference reads the expected values that the engine is tested against.
// They were computed in Python, with no Go code involved.
package reference

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"
)

// A sampled value is an average over Sweeps sweeps, after BurnIn discarded ones.
const (
	BurnIn           = 1_000
	Sweeps           = 200_000
	SampledTolerance = 0.015
)

// Each runs check as a subtest on every case of the named file. The file comes from
// $REFERENCE_DIR (relative paths start at the module root), or else from engine/testdata.
func Each[In, Out any](t *testing.T, name string, check func(t *testing.T, in In, want Out)) {
	t.Helper()
	dir := cmp.Or(os.Getenv("REFERENCE_DIR"), "engine/testdata/reference")
	if !filepath.IsAbs(dir) {
		dir = filepath.Join("..", "..", dir) // Tests run in engine/<package>.
	}
	text, err := os.ReadFile(filepath.Join(dir, name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		In  In
		Out Out
	}
	if err := json.Unmarshal(text, &cases); err != nil || len(cases) == 0 {
		t.Fatalf("%s: read %d cases, error %v", name, len(cases), err)
	}
	for i, c := range cases {
		t.Run(fmt.Sprint(i), func(t *testing.T) { check(t, c.In, c.Out) })
	}
}

// Near requires |got − want| ≤ tol·max(1, |want|).
func Near(t *testing.T, what string, got, want, tol float64) {
	t.Helper()
	Within(t, what, got, want, tol*max(1, math.Abs(want)))
}

// Within requires |got − want| ≤ tol.
func Within(t *testing.T, what string, got, want, tol float64) {
	t.Helper()
	if math.IsNaN(got) || math.Abs(got-want) > tol {
		t.Errorf("%s = %v, want %v ± %.2g", what, got, want, tol)
	}
}

// NearAll applies Near to each entry.
func NearAll(t *testing.T, what string, got, want []float64, tol float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s has %d entries, want %d", what, len(got), len(want))
	}
	for i := range want {
		Near(t, fmt.Sprintf("%s[%d]", what, i), got[i], want[i], tol)
	}
}

// NearRows applies NearAll to each row.
func NearRows(t *testing.T, what string, got, want [][]float64, tol float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s has %d rows, want %d", what, len(got), len(want))
	}
	for i := range want {
		NearAll(t, fmt.Sprintf("%s[%d]", what, i), got[i], want[i], tol)
	}
}

// Must is for errors that would be a fault of the test itself.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
