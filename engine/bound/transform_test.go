package bound

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/internal/reference"
)

func span(n int, low, high float64) []float64 { return floats.Span(make([]float64, n), low, high) }

// Oracles: the conjugate's definition, searched on a fine grid, and a numerical derivative.
func TestConcaveFunctionsAreTheEnvelopesOfTheirLines(t *testing.T) {
	for name, tt := range map[string]struct {
		Transform
		low, high, steepest float64
	}{
		"log":          {Log, 0.01, 25, 8},
		"log logistic": {LogLogistic, -12, 12, 0.95},
		"log on":       {LogOn, 0.01, 12, 8},
	} {
		t.Run(name, func(t *testing.T) {
			searched := Searched(tt.F, span(100_001, tt.low, tt.high))
			for _, lambda := range span(19, 0.05, tt.steepest) {
				touch := tt.Touch(lambda)
				reference.Within(t, "conjugate", tt.Conjugate(lambda), searched.Conjugate(lambda), 1e-6)
				reference.Within(t, "touch", touch, searched.Touch(lambda), 1e-3)
				reference.Within(t, "line at the touch", tt.Upper(lambda, touch), tt.F(touch), 1e-12)
				reference.Near(t, "slope at the touch", (tt.F(touch+1e-6)-tt.F(touch-1e-6))/2e-6, lambda, 1e-7)
				reference.Near(t, "tightest λ", tt.Tightest(touch, 0.01, 1.05*tt.steepest), lambda, 1e-9)
				for _, x := range span(200, tt.low, tt.high) {
					if tt.Upper(lambda, x) < tt.F(x)-1e-12 {
						t.Fatalf("the line of slope %v is below f at %v", lambda, x)
					}
				}
			}
		})
	}
}

// Oracle: the lowest line over a point is as high as the highest chord over it.
func TestLinesBridgeADent(t *testing.T) {
	dented := Dented()
	for _, x := range []float64{0.3, 1.5, 2, 2.5, 4.5} {
		chord := math.Inf(-1)
		for _, a := range span(300, 0.1, x) {
			for _, b := range span(300, x+1e-6, 5) {
				chord = max(chord, dented.F(a)+(dented.F(b)-dented.F(a))*(x-a)/(b-a))
			}
		}
		reference.Within(t, "lowest line", dented.Upper(dented.Tightest(x, 0.02, 50), x), chord, 1e-4)
	}
	if gap := dented.Upper(dented.Tightest(2, 0.02, 50), 2) - dented.F(2); gap < 0.5 {
		t.Errorf("a line comes within %v of the bottom of the dent", gap)
	}
}
