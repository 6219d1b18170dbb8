package meanfield

import (
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"marginalia/engine/special"
)

// A Table is ln P(H, E) for each value of a discrete H, with E held at what was observed.
// Its entries are finite. A Q for it is a list of probabilities in the same order.
type Table []float64

// LogEvidence is ln P(E) = ln Σ_H P(H, E).
func (t Table) LogEvidence() float64 { return floats.LogSumExp(t) }

// Posterior is P(H | E).
func (t Table) Posterior() []float64 { return special.Softmax(t) }

// ELBO is ⟨ln P(H, E)⟩ − ⟨ln Q(H)⟩.
func (t Table) ELBO(q []float64) float64 { return floats.Dot(q, t) + stat.Entropy(q) }

// KL is ⟨ln Q(H) − ln P(H | E)⟩.
func (t Table) KL(q []float64) float64 { return stat.KullbackLeibler(q, t.Posterior()) }

// Bits is a factorised Q over binary variables: entry j is q_j(H_j = 1).
// It goes with a Table in which H_j is bit j of the index.
type Bits []float64

// Product is Q(H) = Π_j q_j(H_j) for every H.
func (q Bits) Product() []float64 {
	product := slices.Repeat([]float64{1}, 1<<len(q))
	for h := range product {
		for j, on := range q {
			product[h] *= [2]float64{1 - on, on}[h>>j&1]
		}
	}
	return product
}

// Update returns a copy of q with the best q_j, given the other factors:
//
//	ln q_j(H_j) = ⟨ln P(H, E)⟩ over the other factors + constant
func (t Table) Update(q Bits, j int) Bits {
	q = slices.Clone(q)
	var score [2]float64
	for value := range score {
		// Hold H_j still, and average the rest.
		q[j] = float64(value)
		score[value] = floats.Dot(q.Product(), t)
	}
	q[j] = special.Softmax(score[:])[1]
	return q
}

// Marginals are the exact P(H_j = 1 | E) of a table over n binary variables.
func (t Table) Marginals(n int) Bits {
	marginals := make(Bits, n)
	for h, p := range t.Posterior() {
		for j := range marginals {
			marginals[j] += p * float64(h>>j&1)
		}
	}
	return marginals
}
