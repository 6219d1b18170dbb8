package bound

import (
	"math"
	"slices"
	"testing"

	"marginalia/engine/internal/reference"
	"marginalia/engine/meanfield"
	"marginalia/engine/sample"
)

func TestReferenceNoisyOr(t *testing.T) {
	type in struct {
		Network
		Evidence []int
		Sweeps   int
	}
	type out struct {
		LogEvidence float64 `json:"log_evidence"`
		Posterior   []float64
		AtOnes      float64   `json:"log_upper_at_ones"`
		Best        float64   `json:"log_upper_best"`
		Lambda      []float64 `json:"lambda_best"`
		ELBO        []float64 `json:"mean_field_elbo"`
		Q           []float64 `json:"mean_field_q"`
	}
	const tol = 1e-9
	reference.Each(t, "noisy_or", func(t *testing.T, in in, want out) {
		n, on := in.Network, []int{}
		for i, e := range in.Evidence {
			if n.On = append(n.On, e == 1); e == 1 {
				on = append(on, i)
			}
		}
		table := meanfield.Table(n.LogJoint())
		reference.Near(t, "ln P(E)", table.LogEvidence(), want.LogEvidence, tol)
		reference.NearAll(t, "posterior", table.Marginals(len(n.Prior)), want.Posterior, tol)

		lambda := slices.Repeat([]float64{1}, len(n.On))
		reference.Near(t, "U(1)", n.Upper(lambda), want.AtOnes, tol)
		for step := range 300 * len(on) {
			lambda = n.Tune(lambda, on[step%len(on)])
		}
		reference.Near(t, "best U", n.Upper(lambda), want.Best, tol)
		for k, i := range on {
			reference.Near(t, "best λ", lambda[i], want.Lambda[k], 1e-6)
		}

		q, elbo := slices.Repeat(meanfield.Bits{0.5}, len(n.Prior)), []float64{}
		for range in.Sweeps {
			for j := range q {
				q = table.Update(q, j)
			}
			elbo = append(elbo, table.ELBO(q.Product()))
		}
		reference.NearAll(t, "ELBO", elbo, want.ELBO, tol)
		reference.NearAll(t, "q", q, want.Q, tol)
	})
}

func randomNetwork(seed int) (n Network, lambda []float64) {
	random := sample.NewStream(seed, "network")
	draw := func(count int, scale float64) (values []float64) {
		for range count {
			values = append(values, scale*random.Uniform())
		}
		return values
	}
	causes, findings := 1+random.Index(5), 1+random.Index(5)
	n.Prior, n.Leak = draw(causes, 1), draw(findings, 0.3)
	for range findings {
		n.A, n.On = append(n.A, draw(causes, 2)), append(n.On, random.Uniform() < 0.6)
	}
	return n, draw(findings, 3)
}

// Oracle: bound each factor for each H separately and add up, which never uses the factorisation.
func TestUpperMatchesEnumeration(t *testing.T) {
	for seed := range 100 {
		n, lambda := randomNetwork(seed)
		bounded := meanfield.Table(n.LogJoint())
		for s, h := range n.States() {
			for i, on := range n.On {
				if x := n.Input(i, h); on {
					bounded[s] += LogOn.Upper(lambda[i], x) - LogOn.F(x)
				}
			}
		}
		reference.Near(t, "U", n.Upper(lambda), bounded.LogEvidence(), 1e-11)
		reference.NearAll(t, "r", n.Beliefs(lambda), bounded.Marginals(len(n.Prior)), 1e-11)
	}
}

func TestTuningLowersTheBoundButNotPastTheEvidence(t *testing.T) {
	for seed := range 100 {
		n, lambda := randomNetwork(seed)
		exact := meanfield.Table(n.LogJoint()).LogEvidence()
		for i, on := range n.On {
			if !on {
				continue
			}
			tuned := n.Tune(lambda, i)
			for _, rival := range []float64{lambda[i], 0.99 * tuned[i], 1.01 * tuned[i]} {
				lambda[i] = rival
				if u := n.Upper(tuned); u > n.Upper(lambda)+1e-12 || u < exact-1e-12 {
					t.Fatalf("seed %d: ln P(E) = %v, tuned U = %v, rival U = %v", seed, exact, u, n.Upper(lambda))
				}
			}
			lambda = tuned
		}
	}
}

// Oracle: with every finding bounded, the mass is the sum of e^U over all possible evidence.
func TestMassExceedsOne(t *testing.T) {
	for seed := range 30 {
		n, lambda := randomNetwork(seed)
		var sum float64
		for pattern := range 1 << len(n.On) { // The last pattern leaves every finding on.
			for i := range n.On {
				n.On[i] = pattern>>i&1 == 1
			}
			sum += math.Exp(n.Upper(lambda))
		}
		reference.Near(t, "mass", n.Mass(lambda), sum, 1e-11)
		if sum <= 1 {
			t.Errorf("seed %d: the mass is %v", seed, sum)
		}
		clear(n.On)
		reference.Near(t, "mass with nothing bounded", n.Mass(lambda), 1, 1e-12)
	}
}
