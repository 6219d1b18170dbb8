package ctm

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"marginalia/engine/corpus"
	"marginalia/engine/internal/reference"
	"marginalia/engine/matrix"
	"marginalia/engine/metric"
	"marginalia/engine/sample"
)

// planted has four topics with two words each. The first two have correlation rho.
func planted(rho float64, documents, length int) (sigma, beta Matrix, docs corpus.Docs) {
	sigma, beta = matrix.Scalar(4, 3), matrix.New(4, 8)
	sigma[0][1], sigma[1][0] = 3*rho, 3*rho
	for k, row := range beta {
		row[2*k], row[2*k+1] = 0.5, 0.5
	}
	return sigma, beta, Generate(reference.Must(NewPrior(make([]float64, 4), sigma)), beta, documents, length, sample.NewStream(1, "data"))
}

func TestBothRecoverPlantedCorrelations(t *testing.T) {
	sigma, beta, docs := planted(0.7, 400, 60)
	start := reference.Must(NewStart(4, 8, 0.1, docs, 200, sample.NewStream(1, "start")))
	g, em := start.Gibbs(sample.NewStream(1, "sampler")), start.EM()
	for range 150 {
		g.Sweep()
		em.Pass()
	}
	for name, fit := range map[string]interface {
		Model() Model
		Beta(k int) []float64
	}{"Gibbs": g, "EM": em} {
		to := metric.Match(beta, Matrix{fit.Beta(0), fit.Beta(1), fit.Beta(2), fit.Beta(3)})
		got := Correlations(fit.Model().Sigma())
		for j, row := range Correlations(sigma) {
			for k, want := range row {
				reference.Within(t, name+" correlation", got[to[j]][to[k]], want, 0.2)
			}
		}
		if p := fit.Model().Perplexity(docs); !(p > 2 && p < 5.5) { // Knowing each token's topic gives 2, and nothing 8.
			t.Errorf("%s: perplexity %v", name, p)
		}
	}
}

// Hard input must leave every number finite, never lower the bound, and replay from a checkpoint.
func TestLongRunsOnHardInput(t *testing.T) {
	_, _, twins := planted(0.999999, 12, 25)
	for name, docs := range map[string]corpus.Docs{
		"twin topics":     twins,
		"no tokens":       corpus.Pack([][]int{{}, {}}),
		"one token":       corpus.Pack([][]int{{3}}),
		"nothing shared":  corpus.Pack([][]int{slices.Repeat([]int{0}, 500), {}, slices.Repeat([]int{1}, 500)}),
		"equal documents": corpus.Pack(slices.Repeat([][]int{{0, 1, 2}}, 5)),
	} {
		for _, eta := range []float64{1e-6, 0.1, 1e6} {
			for _, topics := range []int{2, 7} {
				g := reference.Must(NewGibbs(topics, 8, eta, docs, sample.NewStream(1, name)))
				em := reference.Must(NewEM(topics, 8, eta, docs, sample.NewStream(1, name)))
				for pass := range 1000 {
					before := em.Bound()
					g.Sweep()
					// ln Γ(Vη) is as large as 1e8, and its rounding error goes with it.
					if em.Pass(); !(em.Bound() >= before-1e-9*(1+math.Abs(before))-1e-12*eta) {
						t.Fatalf("%s, η = %g, K = %d: pass %d took the bound from %v to %v", name, eta, topics, pass, before, em.Bound())
					}
				}
				resumeGibbs, resumeEM := g.Checkpoint(), em.Checkpoint()
				g.Sweep()
				em.Pass()
				g2, em2 := resumeGibbs(), resumeEM()
				g2.Sweep()
				em2.Pass()
				all := slices.Concat(g.Theta(0), em.Theta(0), g.Beta(1), em.Beta(1), g.Shares(), em.Shares(), g.Model().Theta([]int32{7}),
					em.Model().Theta(nil), Correlations(g.Prior.Sigma())[0], Correlations(em.Prior.Sigma())[0], []float64{g.LogJoint(), em.Bound()})
				if sum := floats.Sum(all); math.IsNaN(sum) || math.IsInf(sum, 0) || g2.LogJoint() != g.LogJoint() || em2.Bound() != em.Bound() {
					t.Errorf("%s, η = %g, K = %d: %v, and resumed %v, %v", name, eta, topics, all, g2.LogJoint(), em2.Bound())
				}
			}
		}
	}
}

func TestBadInputIsRefused(t *testing.T) {
	docs := corpus.Pack([][]int{{0, 2}})
	for _, in := range []struct {
		topics, vocab int
		eta           float64
		docs          corpus.Docs
	}{{1, 3, 1, docs}, {-1, 3, 1, docs}, {MaxTopics + 1, 3, 1, docs}, {2, 2, 1, docs}, {2, 3, 0, docs}, {2, 3, math.NaN(), docs}, {2, 3, 1, corpus.Docs{}}} {
		_, gibbsErr := NewGibbs(in.topics, in.vocab, in.eta, in.docs, sample.NewStream(1, ""))
		if _, err := NewEM(in.topics, in.vocab, in.eta, in.docs, sample.NewStream(1, "")); err == nil || gibbsErr == nil {
			t.Errorf("%v was accepted", in)
		}
	}
	if _, err := NewPrior([]float64{0, 0}, Matrix{{1, 2}, {2, 1}}); err == nil {
		t.Error("a Σ with a negative eigenvalue was accepted")
	}
}

// Oracle: the correlations of Dirichlet draws, and of their centred logarithms.
func TestDirichletCorrelations(t *testing.T) {
	alpha, random := []float64{0.7, 2, 5}, sample.NewStream(1, "draws")
	columns := make(Matrix, 4)
	for range 50_000 {
		theta := sample.Dirichlet(alpha, random)
		centre := math.Log(floats.Prod(theta)) / 3
		for i, x := range []float64{theta[0], theta[1], math.Log(theta[0]) - centre, math.Log(theta[1]) - centre} {
			columns[i] = append(columns[i], x)
		}
	}
	reference.Within(t, "of θ", DirichletCorrelation(alpha, 0, 1), stat.Correlation(columns[0], columns[1], nil), 0.02)
	reference.Within(t, "of contrasts", Correlations(DirichletSigma(alpha))[0][1], stat.Correlation(columns[2], columns[3], nil), 0.02)
}
