package special

import (
	"testing"

	"marginalia/engine/internal/reference"
)

func TestReferenceSpecial(t *testing.T) {
	type out struct {
		LogGamma          []float64 `json:"log_gamma"`
		Digamma, Trigamma []float64
	}
	reference.Each(t, "special", func(t *testing.T, in struct{ Y []float64 }, want out) {
		for i, y := range in.Y {
			reference.Near(t, "ln Γ", LogGamma(y), want.LogGamma[i], 1e-12)
			reference.Near(t, "ψ", Digamma(y), want.Digamma[i], 1e-12)
			reference.Within(t, "ψ′", Trigamma(y), want.Trigamma[i], 1e-11*want.Trigamma[i])
		}
	})
}

func TestSoftmaxSurvivesHugeLogs(t *testing.T) {
	reference.NearAll(t, "softmax", Softmax([]float64{5000, 5000, -5000}), []float64{0.5, 0.5, 0}, 1e-12)
}
