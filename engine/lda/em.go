package lda

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/kernel"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

// EM is variational EM (Blei, Ng & Jordan 2003). A pass is EStep, UpdateTopics and, if α is
// learned, UpdateAlpha. None of them lowers the ELBO.
//
// With Eta = 0 the model is plain: β is a parameter. With Eta > 0 it is smoothed: β is
// hidden too, with q(β_k) = Dirichlet(λ_k).
//
// Updates replace slices and never write into them, so a copy of the struct is a checkpoint.
type EM struct {
	Model
	bags    []corpus.Bag
	topics  [][]float64           // β_k if plain, λ_k if smoothed
	logBeta [][]float64           // ℓ_kv = ln β_kv if plain, ⟨ln β_kv⟩ if smoothed
	counts  [][]float64           // Σ_d Σ_n φ_dnk [w_dn = v], a row per topic
	gamma   kernel.Table[float64] // a row per document
	alphaF  AlphaObjective
	terms   Terms // except Theta and Words, which Terms works out when asked
}

// RandomTopics gives nearly uniform weights to start from. They must differ,
// because identical topics never separate.
func RandomTopics(model Model, random *sample.Stream) [][]float64 {
	topics := make([][]float64, model.Topics())
	for k := range topics {
		topics[k] = make([]float64, model.Vocab)
		for v := range topics[k] {
			topics[k][v] = 0.5 + random.Uniform()
		}
	}
	return topics
}

// NewEM starts from positive topics (weights for β, or λ), φ_dnk = 1/K and γ_dk = α_k + N_d/K.
func NewEM(model Model, docs corpus.Docs, topics [][]float64) (*EM, error) {
	if err := model.check(docs, true); err != nil {
		return nil, err
	}
	unfit := func(row []float64) bool {
		return len(row) != model.Vocab || sample.CheckWeights(row) != nil || floats.Min(row) == 0
	}
	if len(topics) != model.Topics() || slices.ContainsFunc(topics, unfit) {
		return nil, fmt.Errorf("lda: needs %d topics of %d positive weights", model.Topics(), model.Vocab)
	}
	em := &EM{Model: model, gamma: kernel.NewWeights(docs.Len(), model.Topics())}
	even := 1 / float64(model.Topics())
	for d := range docs.Len() {
		em.bags = append(em.bags, docs.Bag(d))
		copy(em.gamma.Row(d), model.Alpha)
		floats.AddConst(float64(len(docs.Doc(d)))*even, em.gamma.Row(d))
	}
	counts := docs.Frequencies(model.Vocab)
	floats.Scale(even, counts)
	em.counts = slices.Repeat([][]float64{counts}, model.Topics())
	em.terms.ZEntropy = -float64(len(docs.Words)) * math.Log(even)
	em.scoreGamma()
	em.setTopics(topics)
	return em, nil
}

// EStep alternates φ and γ in every document for at least one round. Each γ_d carries on
// from the last pass, because resetting it can lower the ELBO.
func (em *EM) EStep(rounds int) {
	em.counts = nil // On a large corpus each of these tables is dear, so old ones go first.
	em.gamma.Cells = slices.Clone(em.gamma.Cells)
	b, shares := kernel.NewWeights(em.Vocab, em.Topics()), kernel.NewWeights(em.Vocab, em.Topics())
	for v := range em.Vocab {
		row := b.Row(v)
		for k := range row {
			row[k] = max(math.Exp(em.logBeta[k][v]), kernel.Floor)
		}
	}

	var phiLogPhi float64
	mixer := kernel.NewMixer(b)
	for d, bag := range em.bags {
		for range max(rounds, 1) {
			mixer.Round(bag, em.Alpha, em.gamma, d)
		}
		phiLogPhi += mixer.Collect(bag, shares)
	}

	floats.Mul(shares.Cells, b.Cells)
	em.counts = make([][]float64, em.Topics())
	for k := range em.counts {
		em.counts[k] = shares.Column(k)
		for v, count := range em.counts[k] {
			phiLogPhi += count * max(em.logBeta[k][v], logFloor)
		}
	}
	em.terms.ZEntropy = -phiLogPhi
	em.scoreGamma()
}

var logFloor = math.Log(kernel.Floor)

// UpdateTopics is the M step for the topics: expected counts, plus η if smoothed.
func (em *EM) UpdateTopics() {
	topics := make([][]float64, em.Topics())
	for k, counts := range em.counts {
		topics[k] = slices.Clone(counts)
		floats.AddConst(em.Eta, topics[k])
		if floats.Sum(topics[k]) == 0 {
			topics[k] = em.topics[k] // Unused: keep it.
		}
	}
	em.setTopics(topics)
}

// UpdateAlpha is the M step for α. It reports whether Newton's method converged;
// the ELBO has not fallen either way.
func (em *EM) UpdateAlpha() (converged bool) {
	em.Alpha, converged = em.alphaF.Maximise(em.Alpha)
	return converged
}

// setTopics installs new topics, with their logarithms and their term of the ELBO.
func (em *EM) setTopics(topics [][]float64) {
	em.topics, em.logBeta, em.terms.Beta = slices.Clone(topics), make([][]float64, len(topics)), 0
	for k, row := range topics {
		if em.Eta > 0 {
			em.logBeta[k] = special.MeanLog(row)
			v := float64(em.Vocab)
			prior := special.LogGamma(v*em.Eta) - v*special.LogGamma(em.Eta) + (em.Eta-1)*floats.Sum(em.logBeta[k])
			em.terms.Beta += prior - special.MeanLogDirichlet(row, em.logBeta[k])
			continue
		}
		em.topics[k], em.logBeta[k] = special.Normalised(row), make([]float64, em.Vocab)
		for v, beta := range em.topics[k] {
			em.logBeta[k][v] = math.Log(max(beta, kernel.Floor))
		}
	}
}

// scoreGamma works out what the ELBO needs from γ, just after γ_dk = α_k + Σ_n φ_dnk.
func (em *EM) scoreGamma() {
	em.alphaF = AlphaObjective{D: float64(len(em.bags)), S: make([]float64, em.Topics())}
	em.terms.Z, em.terms.ThetaEntropy = 0, 0
	for d := range em.bags {
		gamma := em.gamma.Row(d)
		e := special.MeanLog(gamma)
		for k := range e {
			em.alphaF.S[k] += e[k]
			em.terms.Z += (gamma[k] - em.Alpha[k]) * e[k]
		}
		em.terms.ThetaEntropy -= special.MeanLogDirichlet(gamma, e)
	}
}

// Terms evaluates the ELBO of the whole corpus, with φ as the last E step left it.
func (em *EM) Terms() Terms {
	t := em.terms
	t.Theta = em.alphaF.Value(em.Alpha)
	for k, counts := range em.counts {
		t.Words += floats.Dot(counts, em.logBeta[k])
	}
	return t
}

// Beta is topic k's distribution over words; if smoothed, its mean under q.
func (em *EM) Beta(k int) []float64 { return special.Normalised(em.topics[k]) }

// Theta is the mean of q(θ_d).
func (em *EM) Theta(d int) []float64 { return special.Normalised(em.gamma.Row(d)) }

// Shares is each topic's expected part of all tokens.
func (em *EM) Shares() []float64 {
	sizes := make([]float64, em.Topics())
	for k, counts := range em.counts {
		sizes[k] = floats.Sum(counts)
	}
	return special.Normalised(sizes)
}
