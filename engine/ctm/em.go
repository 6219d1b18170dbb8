package ctm

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/kernel"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

// EM is variational EM (Blei & Lafferty 2007), with q(x_dk) = N(m_dk, s_dk) and, as in smoothed
// LDA, q(β_k) = Dirichlet(λ_k). No pass lowers the bound.
//
// A pass replaces slices and never writes into them, so a copy of the struct is a checkpoint.
type EM struct {
	Prior  Prior
	Rounds int // how often a pass updates φ, m and s in each document
	eta    float64
	bags   []corpus.Bag
	m, s   Matrix // a row per document
	counts Matrix // Σ_d Σ_n φ_dnk [w_dn = v], a row per word
	topics Matrix // λ, a row per topic
	bound  float64
}

// NewEM starts from WarmSweeps sweeps of LDA.
func NewEM(topics, vocab int, eta float64, docs corpus.Docs, random *sample.Stream) (*EM, error) {
	start, err := NewStart(topics, vocab, eta, docs, WarmSweeps, random)
	if err != nil {
		return nil, err
	}
	return start.EM(), nil
}

// EM starts variational EM, with the topics that the start's counts give.
func (st Start) EM() *EM {
	em := &EM{Prior: st.prior, eta: st.eta, m: st.m, s: st.s, counts: newMatrix(st.vocab, len(st.prior.Mu))}
	for d := range st.docs.Len() {
		em.bags = append(em.bags, st.docs.Bag(d))
	}
	for i, v := range st.docs.Words {
		em.counts[v][st.z[i]]++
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
	b := em.updateTopics()
	em.m, em.s, em.counts = clone(em.m), clone(em.s), newMatrix(len(b), len(b[0]))
	doc := newDocument(em.Prior, b)
	for d, bag := range em.bags {
		doc.open(bag, em.m[d], em.s[d])
		for range em.Rounds {
			doc.round()
		}
		em.bound += doc.collect(em.counts)
	}
	for v, row := range em.counts {
		floats.Mul(row, b[v])
	}
}

// updateTopics sets λ = η + expected counts, and restarts the bound at −Σ_k KL(q(β_k) ‖ prior).
// It returns b_kv = exp⟨ln β_kv⟩, a row per word.
func (em *EM) updateTopics() (b Matrix) {
	vocab, topics := len(em.counts), len(em.Prior.Mu)
	b, em.topics, em.bound = newMatrix(vocab, topics), newMatrix(topics, vocab), 0
	bareDigamma, bareLogGamma := special.Digamma(em.eta), special.LogGamma(em.eta)
	for k, lambda := range em.topics {
		for v := range lambda {
			lambda[v] = em.eta + em.counts[v][k]
		}
		total := floats.Sum(lambda)
		shift := special.Digamma(total)
		bare := max(math.Exp(bareDigamma-shift), kernel.Floor)
		em.bound += special.LogGamma(float64(vocab)*em.eta) - special.LogGamma(total)
		for v, l := range lambda {
			if b[v][k] = bare; l > em.eta { // Most words have no count in most topics.
				meanLog := special.Digamma(l) - shift
				b[v][k] = max(math.Exp(meanLog), kernel.Floor)
				em.bound += special.LogGamma(l) - bareLogGamma - (l-em.eta)*meanLog
			}
		}
	}
	return b
}

// Bound is the present lower bound on ln P(w | μ, Σ).
func (em *EM) Bound() float64 { return em.bound }

// Beta is the mean of q(β_k).
func (em *EM) Beta(k int) []float64 { return special.Normalised(em.topics[k]) }

// Theta is softmax(m_d).
func (em *EM) Theta(d int) []float64 { return special.Softmax(em.m[d]) }

// Shares is each topic's expected part of all tokens, or zero if there are none.
func (em *EM) Shares() []float64 {
	sizes := make([]float64, len(em.topics))
	for _, row := range em.counts {
		floats.Add(sizes, row)
	}
	floats.Scale(1/max(floats.Sum(sizes), 1), sizes)
	return sizes
}

// Model is the present topics and prior.
func (em *EM) Model() Model { return newModel(em.Prior, em.Beta) }

// Checkpoint returns a function that makes an EM in the present state.
func (em *EM) Checkpoint() func() *EM {
	saved := *em
	return func() *EM { return new(saved) }
}

// A document is the E step's workbench, for one document after another. With p = softmax(m + s/2),
//
//	bound = ⟨ln N(x | μ, Σ)⟩ + entropy of q(x) + Σ_nk φ_nk (m_k + ln b_k,w_n − ln φ_nk) − N lse(m + s/2)
type document struct {
	Prior
	b      Matrix // the topics' weights, a row per word
	bag    corpus.Bag
	length float64
	m, s   []float64
	counts []float64 // Σ_n φ_nk

	p, offset, step, trial []float64 // scratch
	curvature              Matrix
}

func newDocument(prior Prior, b Matrix) *document {
	topics := len(prior.Mu)
	v := newMatrix(5, topics)
	return &document{Prior: prior, b: b, counts: v[0], p: v[1], offset: v[2], step: v[3], trial: v[4], curvature: newMatrix(topics, topics)}
}

// open turns to a document whose m and s will be updated in place.
func (q *document) open(bag corpus.Bag, m, s []float64) {
	q.bag, q.length, q.m, q.s = bag, floats.Sum(bag.Counts), m, s
}

// round raises the bound in φ, then m, then s.
func (q *document) round() {
	q.updatePhi()       // φ_nk ∝ b_k,w_n · exp m_k
	q.updateMeans()     // a Newton step
	q.updateVariances() // 1/s_k = Λ_kk + N p_k
}

// updatePhi keeps only the sums of φ over tokens.
func (q *document) updatePhi() {
	exponentiate(q.p, q.m)
	clear(q.counts)
	for n, v := range q.bag.Words {
		addScaled(q.counts, q.bag.Counts[n]/dot(q.b[v], q.p), q.b[v])
	}
	floats.Mul(q.counts, q.p)
}

// scoreTerms is ln N(m | μ, Σ) − N lse(m + s/2). It sets p, and offset = m − μ.
func (q *document) scoreTerms(m []float64) float64 {
	top, total := exponentiate(q.p, floats.AddScaledTo(q.p, m, 0.5, q.s))
	floats.Scale(1/total, q.p)
	return q.logDensity(m, q.offset) - q.length*(top+math.Log(total))
}

// updateMeans takes a Newton step, halving t until the bound has not fallen:
//
//	m += t·[Λ + N(diag(p) − ppᵀ)]⁻¹ [Σ_n φ_n − Np − Λ(m − μ)]
func (q *document) updateMeans() {
	before := q.scoreTerms(q.m) + dot(q.counts, q.m)
	for k, row := range q.curvature {
		expected := q.length * q.p[k]
		q.step[k] = q.counts[k] - expected - dot(q.Lambda[k], q.offset)
		copy(row, q.Lambda[k])
		addScaled(row[:k+1], -expected, q.p)
		row[k] += expected
	}
	if !cholesky(q.curvature) {
		return
	}
	forward(q.curvature, q.step)
	backward(q.curvature, q.step)
	for t := 1.0; t > 0x1p-30; t /= 2 {
		floats.AddScaledTo(q.trial, q.m, t, q.step)
		if q.scoreTerms(q.trial)+dot(q.counts, q.trial) >= before-1e-13*(1+math.Abs(before)) {
			copy(q.m, q.trial)
			return
		}
	}
}

// updateVariances solves 1/s_k = Λ_kk + N p_k for each k in turn, where p_k grows with s_k.
// Newton's method does it in a few steps; one that leaves the bracket becomes a bisection.
func (q *document) updateVariances() {
	inTurn(floats.AddScaledTo(q.trial, q.m, 0.5, q.s), q.step, func(k int, c float64) float64 {
		precision := q.Lambda[k][k]
		low, high := 1/(precision+q.length), 1/precision
		s := min(max(q.s[k], low), high)
		for range 100 {
			p := 1 / (1 + math.Exp(c-q.m[k]-s/2))
			excess := s*(precision+q.length*p) - 1
			if math.Abs(excess) < 1e-8 {
				break
			}
			if excess > 0 {
				high = s
			} else {
				low = s
			}
			if s -= excess / (precision + q.length*p*(1+s*(1-p)/2)); s < low || s > high {
				s = (low + high) / 2
			}
		}
		q.s[k] = s
		return q.m[k] + s/2
	})
}

// collect returns the bound at the best φ, where its sum over φ is Σ_n ln Σ_k b_k,w_n exp m_k.
// It adds each token's φ_nk/b_k,w_n to its word's row of shares.
func (q *document) collect(shares Matrix) float64 {
	bound := q.scoreTerms(q.m)
	for k, s := range q.s {
		bound += (math.Log(2*math.Pi*math.E*s) - q.Lambda[k][k]*s) / 2
	}
	top, _ := exponentiate(q.p, q.m)
	for n, v := range q.bag.Words {
		z := dot(q.b[v], q.p)
		addScaled(shares[v], q.bag.Counts[n]/z, q.p)
		bound += q.bag.Counts[n] * (top + math.Log(z))
	}
	return bound
}

// settle runs rounds from m = μ and s_k = 1/Λ_kk, until m moves by less than tolerance.
func (q *document) settle(bag corpus.Bag, tolerance float64) {
	q.open(bag, slices.Clone(q.Mu), make([]float64, len(q.Mu)))
	for k := range q.s {
		q.s[k] = 1 / q.Lambda[k][k]
	}
	for range 1000 {
		before := slices.Clone(q.m)
		if q.round(); floats.Distance(before, q.m, math.Inf(1)) < tolerance {
			return
		}
	}
}
