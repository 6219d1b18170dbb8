package lda

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/kernel"
	"marginalia/engine/special"
)

// FittedTopics is the topics' side of variational EM. Its tables have a row per word.
//
// With η = 0 the model is plain: β is a parameter, and ℓ_kv = ln β_kv. With η > 0 it is
// smoothed: β is hidden too, with q(β_k) = Dirichlet(λ_k), and ℓ_kv = ⟨ln β_kv⟩.
type FittedTopics struct {
	Counts  kernel.Table[float64] // ⟨n_kv⟩ = Σ_d Σ_n φ_dnk [w_dn = v]
	Weights kernel.Table[float64] // b_kv = exp ℓ_kv
	KL      float64               // Σ_k KL(q(β_k) ‖ prior), or 0 if plain
	words   float64               // Σ ⟨n_kv⟩ ℓ_kv
	eta     float64
}

// NewFittedTopics has no counts yet. Fill them in, and then call UpdateTopics.
func NewFittedTopics(topics, vocab int, eta float64) FittedTopics {
	table := kernel.NewWeights(vocab, topics)
	return FittedTopics{Counts: table, Weights: table.Clone(), eta: eta}
}

// UpdateTopics is the M step for the topics: expected counts, plus η if smoothed.
func (f *FittedTopics) UpdateTopics() {
	for v := range f.Counts.Rows() {
		lambda := f.Weights.Row(v)
		for k, count := range f.Counts.Row(v) {
			lambda[k] = f.eta + count
		}
	}
	f.weigh() // This turns λ into exp ℓ.
}

// weigh finds λ in the table of weights, or if plain any multiple of β, and leaves b there.
// A large corpus has no room for both.
//
//	KL = Σ_k [ln B(η) − ln B(λ_k) + Σ_v (λ_kv − η) ℓ_kv]
//
// Soon most words have no count in most topics. Those entries of a topic share one b, and add nothing to a sum.
func (f *FittedTopics) weigh() {
	totals, vocab := kernel.Totals(f.Weights), float64(f.Weights.Rows())
	floats.AddConst(tiny, totals)
	shifts := make([]float64, len(totals))
	f.logOf(shifts, totals)
	uncounted := f.uncounted(shifts)

	f.words, f.KL = 0, 0
	excess, logGammaEta := 0.0, special.LogGamma(f.eta+tiny) // excess is Σ (λ_kv − η) ℓ_kv
	topics, lambdas, scratch := make([]int, len(totals)), make([]float64, len(totals)), make([]float64, len(totals))
	for v := range f.Weights.Rows() {
		row, counts, n := f.Weights.Row(v), f.Counts.Row(v), 0
		for k, lambda := range row {
			if lambda != f.eta || counts[k] > 1e-12 {
				topics[n], lambdas[n], n = k, lambda+tiny, n+1
			}
		}
		logs := scratch[:n]
		if f.eta > 0 {
			kernel.LogGamma(logs, lambdas[:n])
			f.KL += float64(n)*logGammaEta - kernel.Sum(logs)
		}
		f.logOf(logs, lambdas[:n])
		for i, k := range topics[:n] {
			logs[i] -= shifts[k]
			f.words, excess = f.words+counts[k]*logs[i], excess+(lambdas[i]-f.eta)*logs[i]
		}
		kernel.Exp(logs, logs, 0)
		kernel.Copy(row, uncounted)
		for i, k := range topics[:n] {
			row[k] = logs[i]
		}
	}
	if f.eta > 0 {
		f.KL += excess
		for _, total := range totals {
			f.KL += special.LogGamma(total) - special.LogGamma(vocab*f.eta)
		}
	}
}

// logOf is the function in ℓ_kv = logOf(λ_kv) − logOf(Σ_v λ_kv): ψ, or if plain ln.
func (f *FittedTopics) logOf(dst, lambdas []float64) {
	if f.eta > 0 {
		kernel.Digamma(dst, lambdas)
	} else {
		kernel.Log(dst, lambdas)
	}
}

// uncounted is each topic's b for a word with λ_kv = η, given its logOf(Σ_v λ_kv).
func (f *FittedTopics) uncounted(shifts []float64) []float64 {
	b := slices.Repeat([]float64{f.eta + tiny}, len(shifts))
	f.logOf(b, b)
	floats.Sub(b, shifts)
	kernel.Exp(b, b, 0)
	return b
}

// tiny keeps logarithms finite in the plain model, where a count can be zero.
const tiny = 1e-290

// Beta is the distribution over words that the counts give topic k; if smoothed, its mean under q.
func (f *FittedTopics) Beta(k int) []float64 {
	lambda := f.Counts.Column(k)
	floats.AddConst(f.eta+tiny, lambda)
	return special.Normalised(lambda)
}

// Shares is each topic's expected part of all tokens, or zero if there are none.
func (f *FittedTopics) Shares() []float64 {
	sizes := kernel.Totals(f.Counts)
	floats.Scale(1/max(floats.Sum(sizes), tiny), sizes)
	return sizes
}

// CloneTopics returns a copy that shares nothing with f.
func (f FittedTopics) CloneTopics() FittedTopics {
	f.Counts, f.Weights = f.Counts.Clone(), f.Weights.Clone()
	return f
}
