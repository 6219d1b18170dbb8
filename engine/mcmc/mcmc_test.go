package mcmc

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"marginalia/engine/internal/reference"
	"marginalia/engine/meanfield"
	"marginalia/engine/sample"
)

var targets = []Target{Bell{0.8}, Bell{-0.5}, Ring{2.4, 0.3}, Islands{1, 0.8}}

// checkLaw is the Kolmogorov–Smirnov test at level 0.001, for draws that are nearly independent.
func checkLaw(t *testing.T, name any, draws []float64, cdf func(float64) float64) {
	t.Helper()
	n := float64(len(draws))
	for i, x := range slices.Sorted(slices.Values(draws)) {
		if gap := max(cdf(x)-float64(i)/n, float64(i+1)/n-cdf(x)); gap*math.Sqrt(n) > 1.95 {
			t.Fatalf("%#v: the CDFs differ by %v at %v", name, gap, x)
		}
	}
}

// sweeps runs a chain, and keeps x after every so many sweeps.
func sweeps(target Target, n, every int, random *sample.Stream) []float64 {
	g, xs := Gibbs{Target: target}, make([]float64, n)
	for i := range xs {
		for range 2 * every {
			g.Step(random)
		}
		xs[i] = g.At[0]
	}
	return xs
}

// integral is the midpoint rule from −6 to end.
func integral(f func(float64) float64, end float64) (sum float64) {
	const cells = 300
	dx := (end + 6) / cells
	for i := range cells {
		sum += dx * f(-6+dx*(float64(i)+0.5))
	}
	return sum
}

// Oracle: the joint along the line, normalised by quadrature.
func TestSlicesAreConditionals(t *testing.T) {
	random := sample.NewStream(1, "test")
	for _, target := range targets {
		for range 40 {
			axis, held, end := random.Index(2), 5*random.Uniform()-2.5, 6*random.Uniform()-3
			joint := func(v float64) float64 {
				at := Point{held, held}
				at[axis] = v
				return math.Exp(target.LogShape(at[0], at[1]))
			}
			reference.Within(t, "CDF", target.Slice(axis, held).CDF(end), integral(joint, end)/integral(joint, 6), 1e-3)
		}
	}
}

// Oracle: the marginal of x, by quadrature over y.
func TestChainsPassKolmogorovSmirnov(t *testing.T) {
	for seed, target := range targets {
		heights := make([]float64, 301)
		for i := range heights {
			heights[i] = integral(func(y float64) float64 { return math.Exp(target.LogShape(-6+0.04*float64(i), y)) }, 6)
		}
		checkLaw(t, target, sweeps(target, 3000, 8, sample.NewStream(seed, "test")), sample.NewPolyline(-6, 6, heights).CDF)
	}
}

// Oracle: on a bell, x follows x′ = ρ²x + noise.
func TestMixingMatchesTheClosedForm(t *testing.T) {
	const n = 100_000
	for _, bell := range []Bell{{0}, {0.6}, {-0.9}} {
		xs := sweeps(bell, n, 1, sample.NewStream(1, "test"))
		for lag := range 6 {
			reference.Within(t, "autocorrelation", Autocorrelation(xs)(lag), bell.Autocorrelation(lag), 0.02)
		}
		reference.Within(t, "size over the exact one", EffectiveSize(xs)/(n*bell.Efficiency()), 1, 0.1)
	}
}

// Oracle: the definition. The mean of ESS independent standard normal draws has variance 1/ESS.
func TestEfficiencyGivesTheVarianceOfTheMean(t *testing.T) {
	const n = 400
	bell, random, means := Bell{0.8}, sample.NewStream(1, "test"), make([]float64, 1500)
	for i := range means {
		means[i] = stat.Mean(sweeps(bell, n, 1, random), nil)
	}
	reference.Within(t, "variance × ESS", stat.Variance(means, nil)*n*bell.Efficiency(), 1, 0.12)
}

func TestEffectiveSizeOfChainsThatSayLittle(t *testing.T) {
	for want, draws := range [][]float64{nil, {3}} {
		reference.Within(t, "size", EffectiveSize(draws), float64(want), 0)
	}
	if size := EffectiveSize(slices.Repeat([]float64{2}, 50)); size > 1 {
		t.Errorf("a chain that never moves is worth %v draws", size)
	}
}

// Oracle: the exact posterior's Student-t and Gamma marginals.
func TestNormalGammaPassesKolmogorovSmirnov(t *testing.T) {
	for seed, x := range [][]float64{{1.1}, {0.2, 1.1, 1.6, 2.7}} {
		model := meanfield.NewModel(meanfield.NormalGamma{Mu: -1, Kappa: 0.5, A: 1, B: 2}, x)
		g, random := NormalGamma{Model: model, Tau: 1}, sample.NewStream(seed, "test")
		mus, taus := make([]float64, 10_000), make([]float64, 10_000)
		for i := range mus {
			for range 5 {
				g.DrawMu(random)
				g.DrawTau(random)
			}
			mus[i], taus[i] = g.Mu, g.Tau
		}
		checkLaw(t, "μ", mus, model.Posterior().MarginalMu().CDF)
		checkLaw(t, "τ", taus, model.Posterior().MarginalTau().CDF)
	}
}
