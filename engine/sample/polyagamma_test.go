package sample

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"marginalia/engine/internal/reference"
)

// Oracle: derivatives of the Laplace transform. Draws must land within five standard errors.
func TestPolyaGammaReference(t *testing.T) {
	type out struct {
		Mean, Variance float64
		Third          float64   `json:"third_cumulant"`
		Fourth         float64   `json:"fourth_cumulant"`
		Ts             []float64 `json:"laplace_t"`
		Laplace        []float64
	}
	reference.Each(t, "polya_gamma", func(t *testing.T, law PolyaGamma, want out) {
		mean, variance := law.Moments()
		reference.Within(t, "mean", mean, want.Mean, 1e-9*want.Mean)
		reference.Within(t, "variance", variance, want.Variance, 1e-9*want.Variance)

		draws, random := make([]float64, 100_000), NewStream(1, "polya-gamma")
		for i := range draws {
			draws[i] = law.Draw(random)
		}
		check := func(what string, want float64, f func(omega float64) float64) {
			var sum, squares float64
			for _, omega := range draws {
				miss := f(omega) - want
				sum, squares = sum+miss, squares+miss*miss
			}
			n := float64(len(draws))
			reference.Within(t, what, want+sum/n, want, 5*math.Sqrt((squares-sum*sum/n)/n/n))
		}
		check("drawn mean", want.Mean, func(w float64) float64 { return w })
		check("drawn variance", want.Variance, func(w float64) float64 { return (w - mean) * (w - mean) })
		check("drawn third cumulant", want.Third, func(w float64) float64 { return (w - mean) * (w - mean) * (w - mean) })
		for i, at := range want.Ts {
			check(fmt.Sprint("Laplace transform at ", at), want.Laplace[i], func(w float64) float64 { return math.Exp(-at * w) })
		}
	})
}

func TestPolyaGammaAtTheExtremes(t *testing.T) {
	random := NewStream(1, "extremes")
	for _, b := range []int{0, 1, 64, 65, 1e4} {
		for _, c := range []float64{0, 1e-300, 0.01, 3.125, -60, 61, 1e4, -1e12} {
			law := PolyaGamma{b, c}
			mean, variance := law.Moments()
			for range 100 {
				if omega := law.Draw(random); !(math.Abs(omega-mean) <= 20*math.Sqrt(variance)) || (omega > 0) != (b > 0) {
					t.Fatalf("PG(%d, %g) gave %g, and its mean is %g", b, c, omega, mean)
				}
			}
		}
	}
	if omega := (PolyaGamma{3, math.NaN()}).Draw(random); !math.IsNaN(omega) {
		t.Errorf("PG(3, NaN) gave %g", omega)
	}
}

// Oracle: the distribution function. χ² runs over 200 bins of equal probability, and the far tail is counted.
func TestFastNormalDraws(t *testing.T) {
	const n, bins = 2_000_000, 200
	draws, seen, far, chi := make([]float64, n), make([]float64, bins), 0.0, 0.0
	StandardNormals(draws, NewStream(1, "test"))
	for _, x := range draws {
		p := distuv.UnitNormal.CDF(x)
		if seen[min(int(p*bins), bins-1)]++; p > 1-1e-4 {
			far++
		}
	}
	for _, count := range seen {
		chi += (count - n/bins) * (count - n/bins) / (n / bins)
	}
	if chi > bins+5*math.Sqrt(2*bins) || math.Abs(far-n*1e-4) > 5*math.Sqrt(n*1e-4) {
		t.Errorf("χ² = %.0f, with %g draws in the far tail", chi, far)
	}
}
