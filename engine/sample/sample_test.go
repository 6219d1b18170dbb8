package sample

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"marginalia/engine/internal/reference"
)

func TestReferenceNormal(t *testing.T) {
	type out struct {
		CDF      []float64 `json:"normal_cdf"`
		Quantile []float64 `json:"normal_quantile"`
	}
	reference.Each(t, "special", func(t *testing.T, in struct{ X, P []float64 }, want out) {
		for i, x := range in.X {
			reference.Within(t, "Φ", Normal(0, 1).CDF(x), want.CDF[i], 1e-11*want.CDF[i])
		}
		for i, p := range in.P {
			reference.Near(t, "Φ⁻¹", Normal(0, 1).Quantile(p), want.Quantile[i], 1e-12)
		}
	})
}

func TestReferenceDiscrete(t *testing.T) {
	reference.Each(t, "discrete", func(t *testing.T, in struct{ Weights, U []float64 }, want struct{ Index []int }) {
		if err := CheckWeights(in.Weights); err != nil {
			t.Fatal(err)
		}
		for i, u := range in.U {
			if got := Pick(in.Weights, u); got != want.Index[i] {
				t.Errorf("Pick(%v, %v) = %d, want %d", in.Weights, u, got, want.Index[i])
			}
		}
	})
}

// ksDistance is √n times the largest gap between the law's CDF and that of n draws.
// Above 1.95 has probability 0.001.
func ksDistance(law Law, random *Stream) float64 {
	const n = 20_000
	draws := make([]float64, n)
	for i := range draws {
		_, draws[i] = Transform(law, random)
	}
	slices.Sort(draws)
	var gap float64
	for i, x := range draws {
		gap = max(gap, law.CDF(x)-float64(i)/n, float64(i+1)/n-law.CDF(x))
	}
	return gap * math.Sqrt(n)
}

func TestLawsPassKolmogorovSmirnov(t *testing.T) {
	for seed, law := range append([]Law{Normal(2, 0.5), Exponential(3)}, shapes...) {
		if d := ksDistance(law, NewStream(seed, "test")); d > 1.95 {
			t.Errorf("%#v: distance %v", law, d)
		}
	}
}

func TestPickPassesChiSquare(t *testing.T) {
	weights, random := []float64{1, 0, 4, 2, 3}, NewStream(1, "test")
	counts := make([]float64, len(weights))
	for range 50_000 {
		counts[Pick(weights, random.Uniform())]++
	}
	// With three degrees of freedom, above 16.3 has probability 0.001.
	if chi := stat.ChiSquare(counts, []float64{5000, 0, 20000, 10000, 15000}); chi > 16.3 {
		t.Errorf("χ² = %v for counts %v", chi, counts)
	}
}

func TestCheckWeightsRefusesNonDistributions(t *testing.T) {
	for _, weights := range [][]float64{nil, {0, 0}, {1, -1, 3}, {math.NaN()}, {1e308, 1e308}} {
		if CheckWeights(weights) == nil {
			t.Errorf("accepted %v", weights)
		}
	}
}

// Oracle: ⟨θ_k⟩ = α_k/A, also where plain Gamma draws would all underflow.
func TestDirichletMean(t *testing.T) {
	for _, scale := range []float64{1e-5, 1, 100} {
		random, mean := NewStream(1, "test"), make([]float64, 3)
		for range 20_000 {
			floats.AddScaled(mean, 1./20_000, Dirichlet([]float64{scale, 2 * scale, 5 * scale}, random))
		}
		reference.NearAll(t, "mean", mean, []float64{0.125, 0.25, 0.625}, 0.015)
	}
}

func TestStreamsDependOnSeedAndPurposeAlone(t *testing.T) {
	first := NewStream(1, "data").Uint64()
	if first != NewStream(1, "data").Uint64() {
		t.Error("the same seed and purpose gave different numbers")
	}
	if first == NewStream(2, "data").Uint64() || first == NewStream(1, "sampler").Uint64() {
		t.Error("different streams gave the same number")
	}
}
