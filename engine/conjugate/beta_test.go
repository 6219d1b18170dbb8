package conjugate

import (
	"math"
	"testing"

	"marginalia/engine/internal/reference"
	"marginalia/engine/sample"
)

// Oracle: Bayes' rule by the midpoint rule, which knows nothing of conjugacy.
func TestPosteriorAndEvidenceMatchQuadrature(t *testing.T) {
	const cells = 20_000
	prior, n := Beta{2.5, 1.5}, Tosses{Heads: 7, Tails: 3}
	var evidence, heads float64
	for i := range cells {
		theta := (float64(i) + 0.5) / cells
		joint := prior.Prob(theta) * n.Likelihood(theta) / cells
		evidence += joint
		heads += theta * joint
	}
	reference.Near(t, "ln evidence", prior.LogEvidence(n), math.Log(evidence), 1e-7)
	reference.Near(t, "next toss", prior.After(n).NextHeads(), heads/evidence, 1e-7)
	reference.Near(t, "posterior", prior.After(n).Prob(0.6), prior.Prob(0.6)*n.Likelihood(0.6)/evidence, 1e-7)
}

// Oracle: the chain rule, which multiplies one prediction per toss and uses no Γ.
func TestPredictionsMultiplyToTheEvidence(t *testing.T) {
	random := sample.NewStream(1, "test")
	for range 100 {
		prior, n, product := Beta{5 * random.Uniform(), 5 * random.Uniform()}, Tosses{}, 1.0
		for range random.Index(40) {
			if heads := prior.After(n).NextHeads(); random.Index(2) == 0 {
				product, n.Heads = product*heads, n.Heads+1
			} else {
				product, n.Tails = product*(1-heads), n.Tails+1
			}
		}
		reference.Within(t, "ln evidence", prior.LogEvidence(n), math.Log(product), 1e-9)
	}
}
