package sample

import (
	"math"
	"testing"

	"marginalia/engine/internal/reference"
)

var shapes = []Law{
	Cauchy{},
	&Mixture{0.3, Normal(-6, 0.5), Normal(2, 2)},
	NewPolyline(-3, 4, []float64{0, 0, 2, 2, 0, 0, 5, 0}),
}

// Oracle: the midpoint rule.
func TestCDFIsTheAreaUnderTheDensity(t *testing.T) {
	const dx = 1e-3
	for _, law := range shapes {
		area := law.CDF(-10)
		for i := range 20_000 {
			x := -10 + dx*float64(i+1)
			area += dx * law.Prob(x-dx/2)
			if math.Abs(area-law.CDF(x)) > 1e-6 {
				t.Fatalf("%#v: F(%v) = %v, but the area is %v", law, x, law.CDF(x), area)
			}
		}
	}
}

// Oracle: laws whose inverse is known, far into the tails.
func TestBisectMatchesClosedForms(t *testing.T) {
	for _, law := range []Law{Normal(30, 2), Exponential(3), Cauchy{}} {
		for _, u := range []float64{1e-6, 0.01, 0.5, 0.8, 1 - 1e-6} {
			want := law.Quantile(u)
			reference.Within(t, "F⁻¹", Bisect(law, u), want, 1e-8*max(1, math.Abs(want)))
		}
	}
}

func TestPolylineInvertsItsCDFAndAvoidsEmptyStretches(t *testing.T) {
	random := NewStream(1, "test")
	for range 300 {
		heights := make([]float64, 2+random.Index(10))
		for k := range heights {
			heights[k] = float64(random.Index(3))
		}
		heights[random.Index(len(heights))] = 1
		law := NewPolyline(-1, 2, heights)
		for range 20 {
			u, x := Transform(law, random)
			if math.Abs(law.CDF(x)-u) > 1e-12 || law.Prob(x) <= 0 {
				t.Fatalf("%v: u = %v gives x = %v, where F = %v and f = %v", heights, u, x, law.CDF(x), law.Prob(x))
			}
		}
	}
}
