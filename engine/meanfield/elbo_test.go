package meanfield

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"marginalia/engine/internal/reference"
	"marginalia/engine/sample"
)

// spread returns a seeded source of uniform draws between two ends.
func spread(seed int) func(low, high float64) float64 {
	random := sample.NewStream(seed, "elbo")
	return func(low, high float64) float64 { return low + (high-low)*random.Uniform() }
}

// midpoints integrates f over [−12, 12] by the midpoint rule.
func midpoints(step float64, f func(float64) float64) (sum float64) {
	for x := -12 + step/2; x < 12; x += step {
		sum += step * f(x)
	}
	return sum
}

func TestTableUpdateIsTheBestFactor(t *testing.T) {
	for seed := range 50 {
		draw, table := spread(seed), make(Table, 8)
		for h := range table {
			table[h] = draw(-8, 0)
		}
		q := Bits{draw(0, 1), draw(0, 1), draw(0, 1)}
		reference.Near(t, "ELBO + KL", table.ELBO(q.Product())+table.KL(q.Product()), table.LogEvidence(), 1e-12)
		reference.Near(t, "ELBO of the posterior", table.ELBO(table.Posterior()), table.LogEvidence(), 1e-12)
		for j := range q {
			q = table.Update(q, j)
			rival := slices.Clone(q)
			for percent := range 101 {
				if rival[j] = float64(percent) / 100; table.ELBO(rival.Product()) > table.ELBO(q.Product())+1e-12 {
					t.Fatalf("seed %d: %v beats the update %v", seed, rival, q)
				}
			}
		}
	}
}

// Oracle: gonum's normal densities, integrated on one fine grid.
func TestMixtureModelMatchesQuadrature(t *testing.T) {
	for seed := range 20 {
		draw := spread(seed)
		mixture := func() Mixture {
			share := draw(0.1, 0.9)
			return Mixture{{share, draw(-2, 2), draw(0.4, 1.2)}, {1 - share, draw(-2, 2), draw(0.4, 1.2)}}
		}
		density := func(m Mixture, h float64) (sum float64) {
			for _, b := range m {
				sum += b.Share * distuv.Normal{Mu: b.Mean, Sigma: b.SD}.Prob(h)
			}
			return sum
		}
		m, q := MixtureModel{mixture(), draw(0.5, 2), draw(-2, 2)}, mixture()
		joint := func(h float64) float64 {
			return density(m.Prior, h) * distuv.Normal{Mu: h, Sigma: math.Sqrt(m.Noise)}.Prob(m.E)
		}
		evidence := midpoints(0.01, joint)
		elbo := midpoints(0.01, func(h float64) float64 { return density(q, h) * math.Log(joint(h)/density(q, h)) })
		reference.Near(t, "ln P(E)", m.LogEvidence(), math.Log(evidence), 1e-9)
		reference.Near(t, "posterior", m.Posterior().Prob(0.3), joint(0.3)/evidence, 1e-9)
		reference.Within(t, "ELBO", m.ELBO(q), elbo, 5e-4) // Half of the last digit that is shown.
		reference.Near(t, "ELBO + KL", m.ELBO(q)+m.KL(q), m.LogEvidence(), 1e-9)
		reference.Near(t, "ELBO of the posterior", m.ELBO(m.Posterior()), m.LogEvidence(), 1e-9)
		reference.Near(t, "width from height", BumpOfHeight(q[0].Share, 0, q[0].Height()).SD, q[0].SD, 1e-12)
	}
}

// Oracle: the model's three densities, integrated over the plane.
func TestSumModelMatchesQuadrature(t *testing.T) {
	for seed := range 4 {
		draw := spread(seed)
		m := SumModel{draw(0.2, 2), draw(-2, 2)}
		q := Factors{{draw(-1, 1), draw(0.2, 1.5)}, {draw(-1, 1), draw(0.2, 1.5)}}
		normal := func(x, mean, variance float64) float64 {
			return distuv.Normal{Mu: mean, Sigma: math.Sqrt(variance)}.LogProb(x)
		}
		logP := func(x, y float64) float64 {
			return normal(x, 0, 1) + normal(y, 0, 1) + normal(m.E, x+y, m.Noise) - m.LogEvidence()
		}
		logQ := func(x, y float64) float64 { return normal(x, q[0].Mean, q[0].Var) + normal(y, q[1].Mean, q[1].Var) }
		average := func(logDensity, f func(x, y float64) float64) float64 {
			return midpoints(0.2, func(x float64) float64 {
				return midpoints(0.2, func(y float64) float64 { return math.Exp(logDensity(x, y)) * f(x, y) })
			})
		}
		ratio, exact := func(x, y float64) float64 { return logQ(x, y) - logP(x, y) }, m.Marginal()
		reference.NearAll(t, "mass, KL, reverse KL, mean, variance, covariance", []float64{
			1, m.KL(q), m.ReverseKL(q), exact.Mean, exact.Var, m.Correlation() * exact.Var,
		}, []float64{
			average(logP, func(_, _ float64) float64 { return 1 }), average(logQ, ratio), -average(logP, ratio),
			average(logP, func(x, _ float64) float64 { return x }),
			average(logP, func(x, _ float64) float64 { return square(x - exact.Mean) }),
			average(logP, func(x, y float64) float64 { return (x - exact.Mean) * (y - exact.Mean) }),
		}, 1e-8)
		reference.Near(t, "shape of P", m.LogShape(1, 2)-m.LogShape(0, 0), logP(1, 2)-logP(0, 0), 1e-12)
		reference.Near(t, "shape of Q", q.LogShape(1, 2)-q.LogShape(0, 0), logQ(1, 2)-logQ(0, 0), 1e-12)
		reference.Near(t, "density of Q", q[0].Prob(1)*q[1].Prob(2), math.Exp(logQ(1, 2)), 1e-12)
	}
}

// Oracles: nudging the updated factor, and the closed form of the gap that remains.
func TestSumModelUpdates(t *testing.T) {
	for seed := range 30 {
		draw := spread(seed)
		m, weight := SumModel{draw(0.1, 3), draw(-3, 3)}, draw(0.05, 1)
		q := Factors{{draw(-3, 3), 1}, {draw(-3, 3), 1}}
		score := func(q Factors) float64 { return m.ELBO(q) + (weight-1)*math.Log(q[0].Var)/2 }
		best := m.UpdateWeighted(q, 0, weight)
		for _, by := range []Factor{{0.01, 1}, {-0.01, 1}, {0, 1.01}, {0, 0.99}} {
			if rival := (Factors{{best[0].Mean + by.Mean, best[0].Var * by.Var}, q[1]}); score(rival) > score(best) {
				t.Fatalf("seed %d: %v beats the update %v", seed, rival, best)
			}
		}
		for step := range 400 {
			q = m.Update(q, step%2)
		}
		reference.Near(t, "final mean", q[1].Mean, m.Marginal().Mean, 1e-9)
		reference.Near(t, "final KL", m.KL(q), -math.Log(1-square(m.Correlation()))/2, 1e-9)
	}
}
