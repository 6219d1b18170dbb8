package ctm

import (
	"marginalia/engine/corpus"
	"marginalia/engine/kernel"
	"marginalia/engine/lda"
	"marginalia/engine/matrix"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

// EM is variational EM (Blei & Lafferty 2007), with q(x_dk) = N(m_dk, s_dk) and, as in smoothed
// LDA, q(β_k) = Dirichlet(λ_k). No pass lowers the bound.
type EM struct {
	lda.FittedTopics
	Prior  Prior
	Rounds int // how often a pass updates φ, m and s in each document
	bags   []corpus.Bag
	m, s   Matrix // a row per document
	bound  float64
}

// NewEM starts from WarmSweeps sweeps of LDA.
func NewEM(topics, vocab int, eta float64, docs corpus.Docs, random *sample.Stream) (*EM, error) {
	start, err := NewStart(topics, vocab, eta, docs, WarmSweeps, random)
	if err != nil {
		return nil, err
	}
	return start.intoEM(), nil
}

// EM starts variational EM, with the topics that the start's counts give.
func (st Start) EM() *EM {
	st.m, st.s = matrix.Clone(st.m), matrix.Clone(st.s)
	return st.intoEM()
}

// intoEM uses the start's scores up, which spares a copy.
func (st Start) intoEM() *EM {
	em := &EM{FittedTopics: lda.NewFittedTopics(len(st.prior.Mu), st.vocab, st.eta), Prior: st.prior, m: st.m, s: st.s}
	for d := range st.docs.Len() {
		em.bags = append(em.bags, st.docs.Bag(d))
	}
	for i, v := range st.docs.Words {
		em.Counts.Row(int(v))[st.z[i]]++
	}
	em.Pass() // With no rounds, this only works out φ and the bound.
	em.Rounds = 1
	return em
}

// Pass is an M step and then an E step. Each m_d and s_d carries on from the last pass.
func (em *EM) Pass() {
	if prior, err := fitPrior(em.m, em.s); err == nil { // If rounding makes Σ singular, keep the last.
		em.Prior = prior
	}
	em.UpdateTopics()
	em.bound = -em.KL
	clear(em.Counts.Cells)
	doc := newDocument(em.Prior, em.Weights)
	for d, bag := range em.bags {
		doc.open(bag, em.m[d], em.s[d])
		for range em.Rounds {
			doc.round()
		}
		em.bound += doc.collect(em.Counts)
	}
	kernel.Multiply(em.Counts.Cells, em.Weights.Cells)
}

// Bound is the present lower bound on ln P(w | μ, Σ).
func (em *EM) Bound() float64 { return em.bound }

// Theta is softmax(m_d).
func (em *EM) Theta(d int) []float64 { return special.Softmax(em.m[d]) }

// Model is the present topics and prior.
func (em *EM) Model() Model { return newModel(em.Prior, em.Beta) }

// Checkpoint returns a function that makes an EM in the present state.
func (em *EM) Checkpoint() func() *EM { return em.clone().clone }

func (em *EM) clone() *EM {
	c := *em
	c.FittedTopics, c.m, c.s = em.CloneTopics(), matrix.Clone(em.m), matrix.Clone(em.s)
	return &c
}
