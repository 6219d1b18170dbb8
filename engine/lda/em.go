package lda

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/kernel"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

// EM is variational EM (Blei, Ng & Jordan 2003). A pass is EStep, UpdateTopics and, if α is
// learned, UpdateAlpha. None of them lowers the ELBO.
type EM struct {
	Model
	FittedTopics
	bags   []corpus.Bag
	gamma  kernel.Table[float64] // a row per document
	alphaF AlphaObjective
	terms  Terms // those that depend on γ and φ alone
}

// RandomTopics gives weights to start from, in 1 ± spread/2. They must differ,
// because identical topics never separate.
func RandomTopics(spread float64, random *sample.Stream) func(k, v int) float64 {
	return func(int, int) float64 { return 1 - spread/2 + spread*random.Uniform() }
}

// NewEM starts from positive topics (weights for β, or λ), φ_dnk = 1/K and γ_dk = α_k + N_d/K.
// It asks for each weight once, a topic at a time.
func NewEM(model Model, docs corpus.Docs, topics func(k, v int) float64) (*EM, error) {
	if err := model.check(docs, true); err != nil {
		return nil, err
	}
	em := &EM{
		Model: model, FittedTopics: NewFittedTopics(model.Topics(), model.Vocab, model.Eta),
		gamma: kernel.NewWeights(docs.Len(), model.Topics()),
	}
	for k := range model.Topics() {
		for v := range model.Vocab {
			weight := topics(k, v)
			if !(weight >= kernel.Floor && weight <= 1e20) {
				return nil, fmt.Errorf("lda: word %d has weight %g in topic %d, and needs a positive one", v, weight, k)
			}
			em.Weights.Row(v)[k] = weight
		}
	}
	even := 1 / float64(model.Topics())
	for d := range docs.Len() {
		em.bags = append(em.bags, docs.Bag(d))
	}
	for v, n := range docs.Frequencies(model.Vocab) {
		floats.AddConst(n*even, em.Counts.Row(v))
	}
	em.Forget()
	em.terms.ZEntropy = -float64(len(docs.Words)) * math.Log(even)
	em.scoreGamma()
	em.weigh()
	return em, nil
}

// Forget puts every γ back to its start; EStep must follow. A document that keeps its γ clings to the
// topics that it chose while they were still noise. Forgetting frees it, but can lower the ELBO.
func (em *EM) Forget() { em.whole().Forget() }

// EStep alternates φ and γ in every document for at least one round. Each γ_d carries on
// from the last pass, because resetting it can lower the ELBO.
func (em *EM) EStep(rounds int) {
	clear(em.Counts.Cells)
	var entropy float64 // −Σ φ ln φ, but for its ln b
	em.whole().settle(max(rounds, 1), func(doc *kernel.Mixer) { entropy += doc.Collect(em.Counts) - doc.Tilt() })
	kernel.Multiply(em.Counts.Cells, em.Weights.Cells)

	em.words = 0
	logB := make([]float64, em.Topics())
	for v := range em.Vocab {
		kernel.Log(logB, em.Weights.Row(v))
		em.words += kernel.Dot(logB, em.Counts.Row(v))
	}
	em.terms.ZEntropy = entropy - em.words
	em.scoreGamma()
}

// UpdateAlpha is the M step for α. It reports whether Newton's method converged;
// the ELBO has not fallen either way.
func (em *EM) UpdateAlpha() (converged bool) {
	em.Alpha, converged = em.alphaF.Maximise(em.Alpha)
	return converged
}

// scoreGamma works out what the ELBO needs from γ, just after γ_dk = α_k + Σ_n φ_dnk.
func (em *EM) scoreGamma() {
	s, e, logGammas := make([]float64, em.Topics()), make([]float64, em.Topics()), make([]float64, em.Topics())
	var gammaE, logBetas float64 // Σ γ_dk e_dk and Σ_d ln B(γ_d)
	for d := range em.bags {
		gamma := em.gamma.Row(d)
		total := kernel.Sum(gamma)
		kernel.Digamma(e, gamma)
		floats.AddConst(-special.Digamma(total), e)
		kernel.AddScaled(s, 1, e)
		gammaE += kernel.Dot(gamma, e)
		kernel.LogGamma(logGammas, gamma)
		logBetas += kernel.Sum(logGammas) - special.LogGamma(total)
	}
	em.alphaF = AlphaObjective{D: float64(len(em.bags)), S: s}
	em.terms.Z = gammaE - floats.Dot(em.Alpha, s)
	em.terms.ThetaEntropy = logBetas - gammaE + floats.Sum(s)
}

// Terms evaluates the ELBO of the whole corpus, with φ as the last E step left it.
func (em *EM) Terms() Terms {
	t := em.terms
	t.Theta, t.Words, t.Beta = em.alphaF.Value(em.Alpha), em.words, 0-em.KL
	return t
}

// Theta is the mean of q(θ_d).
func (em *EM) Theta(d int) []float64 { return special.Normalised(em.gamma.Row(d)) }

// Checkpoint returns a function that makes an EM in the present state.
func (em *EM) Checkpoint() func() *EM { return em.clone().clone }

func (em *EM) clone() *EM {
	c := *em
	c.FittedTopics, c.gamma = em.CloneTopics(), em.gamma.Clone()
	return &c
}
