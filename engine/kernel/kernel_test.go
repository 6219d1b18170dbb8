package kernel

import (
	"math"
	"runtime"
	"slices"
	"testing"

	"marginalia/engine/internal/reference"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

func TestWasmUsesSIMD(t *testing.T) {
	if SIMD != (runtime.GOARCH == "wasm") {
		t.Errorf("SIMD = %v on %s; wasm needs GOEXPERIMENT=simd", SIMD, runtime.GOARCH)
	}
}

func TestExpDigammaMatchesScalarRoute(t *testing.T) {
	got := make([]float64, 2)
	for x := 1e-7; x < 1e9; x *= 1.07 {
		ExpDigamma(got, []float64{0, x})
		want := max(math.Exp(special.Digamma(x)), Floor)
		reference.Within(t, "exp ψ", got[1], want, 1e-12*want)
		reference.Within(t, "exp ψ(0)", got[0], Floor, 0)
	}
}

// Oracle: the standard library. Three entries make a whole turn and an odd one.
func TestFunctionsMatchScalarRoutes(t *testing.T) {
	for name, f := range map[string]struct {
		fast     func(dst, xs []float64)
		scalar   func(float64) float64
		from, to float64
	}{
		"exp": {func(dst, xs []float64) { Exp(dst, xs, 0) }, math.Exp, 1e-9, 590},
		"ln":  {Log, math.Log, 1e-299, 1e299},
		"ψ":   {Digamma, special.Digamma, 1e-9, 1e20}, "ln Γ": {LogGamma, special.LogGamma, 1e-9, 1e20},
	} {
		for x := f.from; x < f.to; x *= 1.07 {
			xs, got := []float64{x, x * 1.003, x * 1.01}, make([]float64, 3)
			f.fast(got, xs)
			for i, x := range xs {
				reference.Near(t, name, got[i], f.scalar(x), 1e-12)
			}
		}
	}
}

// Oracle: with one token redrawn again and again against fixed counts, its topics are
// independent draws from the conditional, which χ² checks. This covers every width.
func TestEveryWidthDrawsTheConditional(t *testing.T) {
	checkEveryWidth(t, (*Sampler).SetPriors, func(ndk int, alpha float64) float64 { return float64(ndk) + alpha })
}

func TestGivenFactorsLeaveTheDocumentCountsOut(t *testing.T) {
	checkEveryWidth(t, (*Sampler).SetFactors, func(_ int, factor float64) float64 { return factor })
}

func checkEveryWidth(t *testing.T, set func(*Sampler, []float64, float64), docFactor func(ndk int, given float64) float64) {
	t.Helper()
	const draws, eta, vocab = 60_000, 0.5, 3
	random := sample.NewStream(1, "test")
	for _, topics := range []int{1, 2, 3, 4, 5, 11, 13, 20, 21, 30, 37, 50, 64, 77, 100, 101, 150, 200, 250} {
		wordTopic, docTopic, topicSize := NewCounts(vocab, topics), NewCounts(2, topics), NewCounts(1, topics)
		alpha, weights := make([]float64, topics), make([]float64, topics)
		for k := range topics {
			nkv, ndk, nk := random.Index(4), random.Index(3), 5+random.Index(5)
			wordTopic.Row(1)[k], docTopic.Row(1)[k], topicSize.Row(0)[k] = int32(nkv), int32(ndk), int32(nk)
			alpha[k] = 0.5 + random.Uniform()
			weights[k] = docFactor(ndk, alpha[k]) * (float64(nkv) + eta) / (float64(nk) + vocab*eta)
		}
		others := slices.Clone(docTopic.Row(1))
		wordTopic.Row(1)[0]++
		docTopic.Row(1)[0]++
		topicSize.Row(0)[0]++

		s := NewSampler(wordTopic, topicSize)
		s.SetPriors(weights, 1) // The later setting must win.
		set(s, alpha, eta)
		z, seen := []uint16{0}, make([]float64, topics)
		for range draws {
			s.Resample([]int32{1}, z, docTopic, 1, random)
			seen[z[0]]++
		}
		if others[z[0]]++; !slices.Equal(docTopic.Row(1), others) {
			t.Errorf("K = %d: n_dk = %v, want %v", topics, docTopic.Row(1), others)
		}
		var chi float64
		for k, p := range special.Normalised(weights) {
			miss := seen[k] - p*draws
			chi += miss * miss / (p * draws)
		}
		if freedom := float64(topics - 1); chi > freedom+5*math.Sqrt(2*freedom)+3 {
			t.Errorf("K = %d: χ² = %.1f", topics, chi)
		}
	}
}

func TestRoundingCanNeverPickThePadding(t *testing.T) {
	for topics := 1; topics <= 200; topics++ {
		for place, k := range NewSampler(NewCounts(1, topics), NewCounts(1, topics)).topicAt {
			if int(k) >= topics {
				t.Fatalf("K = %d: place %d picks topic %d", topics, place, k)
			}
		}
	}
}
