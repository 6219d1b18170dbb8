package lda

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/special"
)

// A Document is the variational E step for one document, one update at a time:
//
//	Q = Dirichlet(θ | γ) · Π_n Categorical(z_n | φ_n)
//
// EM.EStep does the same for a whole corpus on the fast kernel.
type Document struct {
	Alpha   []float64
	LogBeta [][]float64 // LogBeta[n][k] = ln β_k,w_n
	Gamma   []float64
	Phi     [][]float64
}

// NewDocument starts from φ_nk = 1/K and γ_k = α_k + N/K. beta has a row per topic.
func NewDocument(alpha []float64, beta [][]float64, words []int32) *Document {
	q := &Document{Alpha: alpha}
	for _, v := range words {
		logs := make([]float64, len(alpha))
		for k := range logs {
			logs[k] = math.Log(beta[k][v])
		}
		q.LogBeta = append(q.LogBeta, logs)
		q.Phi = append(q.Phi, slices.Repeat([]float64{1 / float64(len(alpha))}, len(alpha)))
	}
	q.UpdateGamma()
	return q
}

// UpdatePhi sets φ_nk ∝ β_k,w_n · exp ψ(γ_k).
func (q *Document) UpdatePhi() {
	for n, logBeta := range q.LogBeta {
		logs := make([]float64, len(q.Gamma))
		for k, gamma := range q.Gamma {
			logs[k] = logBeta[k] + special.Digamma(gamma)
		}
		q.Phi[n] = special.Softmax(logs)
	}
}

// UpdateGamma sets γ_k = α_k + Σ_n φ_nk.
func (q *Document) UpdateGamma() {
	q.Gamma = slices.Clone(q.Alpha)
	for _, phi := range q.Phi {
		floats.Add(q.Gamma, phi)
	}
}

// Terms are the parts of LDA's ELBO, in nats.
type Terms struct {
	Theta        float64 // T1 = ⟨ln P(θ | α)⟩
	Z            float64 // T2 = ⟨ln P(z | θ)⟩
	Words        float64 // T3 = ⟨ln P(w | z, β)⟩
	ThetaEntropy float64 // T4 = −⟨ln q(θ)⟩
	ZEntropy     float64 // T5 = −⟨ln q(z)⟩
	Beta         float64 // T6 = ⟨ln P(β | η)⟩ − ⟨ln q(β)⟩, in the smoothed model only
}

// List gives T1 to T6 in order.
func (t Terms) List() []float64 {
	return []float64{t.Theta, t.Z, t.Words, t.ThetaEntropy, t.ZEntropy, t.Beta}
}

// ELBO is the sum of the terms.
func (t Terms) ELBO() float64 { return floats.Sum(t.List()) }

// Terms evaluates the bound at the present γ and φ.
func (q *Document) Terms() Terms {
	e := special.MeanLog(q.Gamma) // e_k = ⟨ln θ_k⟩
	t := Terms{
		Theta:        special.MeanLogDirichlet(q.Alpha, e),
		ThetaEntropy: -special.MeanLogDirichlet(q.Gamma, e),
	}
	for n, row := range q.Phi {
		for k, phi := range row {
			if phi > 0 { // 0 · ln 0 = 0
				t.Z += phi * e[k]
				t.Words += phi * q.LogBeta[n][k]
				t.ZEntropy -= phi * math.Log(phi)
			}
		}
	}
	return t
}

// LogEvidence is the exact ln P(w | α, β), summed over all K^N assignments of topics.
// That is the sum which variational inference avoids: use it on a dozen tokens at most.
func (q *Document) LogEvidence() float64 {
	counts, total := slices.Clone(q.Alpha), floats.Sum(q.Alpha)
	beta := make([][]float64, len(q.LogBeta))
	for n, logs := range q.LogBeta {
		for _, l := range logs {
			beta[n] = append(beta[n], math.Exp(l))
		}
	}
	// rest is P(w_n … w_N | z_1 … z_(n−1)), with θ integrated out.
	var rest func(n int) float64
	rest = func(n int) (sum float64) {
		if n == len(beta) {
			return 1
		}
		for k, count := range counts {
			counts[k] = count + 1
			sum += count / (total + float64(n)) * beta[n][k] * rest(n+1)
			counts[k] = count
		}
		return sum
	}
	return math.Log(rest(0))
}
