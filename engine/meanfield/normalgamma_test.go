package meanfield

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"marginalia/engine/internal/reference"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

func (q Q) entries() []float64 { return []float64{q.M, q.P, q.A, q.B} }

func TestReferenceNormalGamma(t *testing.T) {
	type in struct {
		X                   []float64
		Mu0, Kappa0, A0, B0 float64
		Tau                 float64 `json:"initial_mean_tau"`
	}
	type out struct {
		Posterior   NormalGamma
		LogEvidence float64 `json:"log_evidence"`
		Trajectory  []struct {
			Q
			ELBO float64
		}
		Fixed     Q       `json:"fixed_point"`
		FixedELBO float64 `json:"fixed_point_elbo"`
		FixedKL   float64 `json:"fixed_point_kl"`
	}
	const tol = 1e-8
	reference.Each(t, "normal_gamma", func(t *testing.T, in in, want out) {
		m := NewModel(NormalGamma{in.Mu0, in.Kappa0, in.A0, in.B0}, in.X)
		got, exact := m.Posterior(), want.Posterior
		reference.NearAll(t, "posterior", []float64{got.Mu, got.Kappa, got.A, got.B}, []float64{exact.Mu, exact.Kappa, exact.A, exact.B}, tol)
		reference.Near(t, "ln P(x)", m.LogEvidence(), want.LogEvidence, tol)

		q := m.Guess(0, in.Tau)
		for _, step := range want.Trajectory {
			q = m.UpdateTau(m.UpdateMu(q))
			reference.NearAll(t, "Q", q.entries(), step.entries(), tol)
			reference.Near(t, "ELBO", m.ELBO(q), step.ELBO, tol)
		}
		q = m.FixedPoint()
		reference.NearAll(t, "fixed point", q.entries(), want.Fixed.entries(), tol)
		reference.Near(t, "final ELBO", m.ELBO(q), want.FixedELBO, tol)
		reference.Near(t, "final KL", m.LogEvidence()-m.ELBO(q), want.FixedKL, tol)
	})
}

// Oracle: the last gap is KL = lnΓ(aN) − lnΓ(a) + a ln a − aN ln aN − ½, with a = aN + ½.
func TestEveryHalfStepClimbsToTheKnownGap(t *testing.T) {
	random := sample.NewStream(1, "test")
	scale := func() float64 { return math.Exp(6*random.Uniform() - 3) }
	for range 200 {
		x := make([]float64, 1+random.Index(12))
		for i := range x {
			x[i] = scale()
		}
		m := NewModel(NormalGamma{scale(), scale(), scale(), scale()}, x)
		q := m.Guess(scale(), scale())
		for step := range 80 {
			before := m.ELBO(q)
			q = []func(Q) Q{m.UpdateMu, m.UpdateTau}[step%2](q)
			if m.ELBO(q) < before-1e-9*math.Abs(before) {
				t.Fatalf("%+v: the ELBO fell at step %d", m, step)
			}
		}
		aN := m.Posterior().A
		kl := special.LogGamma(aN) - special.LogGamma(q.A) + q.A*math.Log(q.A) - aN*math.Log(aN) - 0.5
		reference.Near(t, "gap", m.LogEvidence()-m.ELBO(q), kl, 1e-9)
	}
}

// Oracle: summing the joint shape over τ must give the Student-t marginal, up to a constant.
func TestMarginalOfMuMatchesQuadrature(t *testing.T) {
	g := NormalGamma{Mu: 1, Kappa: 3, A: 2.5, B: 4}
	area := func(mu float64) (sum float64) {
		for tau := 0.0005; tau < 15; tau += 0.001 {
			sum += math.Exp(g.LogShape(mu, tau))
		}
		return sum
	}
	reference.Near(t, "density ratio", area(2.5)/area(1), g.MarginalMu().Prob(2.5)/g.MarginalMu().Prob(1), 1e-6)
}

// Oracle: gonum's own formulas for a spread and an entropy.
func TestSpreadAndEntropyMatchGonum(t *testing.T) {
	g, q := NormalGamma{Mu: 1, Kappa: 3, A: 2.5, B: 4}, Q{M: 1, P: 3, A: 1, B: 4}
	reference.Near(t, "spread", g.SpreadMu(), g.MarginalMu().StdDev(), 1e-12)
	// Gamma(1, b) is the exponential law with rate b.
	reference.Near(t, "entropy", q.Entropy(), q.MarginalMu().Entropy()+distuv.Exponential{Rate: q.B}.Entropy(), 1e-12)
}

func TestNoQBeatsTheFixedPoint(t *testing.T) {
	m, random := NewModel(NormalGamma{0, 0.5, 1, 1}, []float64{0.2, 1.1, 1.6, 2.7}), sample.NewStream(1, "test")
	best := m.FixedPoint()
	for range 2000 {
		reach := math.Pow(10, -3*random.Uniform())
		near := func(x float64) float64 { return x * math.Exp(reach*(2*random.Uniform()-1)) }
		if q := (Q{near(best.M), near(best.P), near(best.A), near(best.B)}); m.ELBO(q) > m.ELBO(best) {
			t.Fatalf("%+v beats %+v", q, best)
		}
	}
}
