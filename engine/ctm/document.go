package ctm

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/kernel"
	"marginalia/engine/matrix"
)

// A document is the E step's workbench, for one document after another. With p = softmax(m + s/2),
//
//	bound = ⟨ln N(x | μ, Σ)⟩ + entropy of q(x) + Σ_nk φ_nk (m_k + ln b_k,w_n − ln φ_nk) − N lse(m + s/2)
type document struct {
	Prior
	mixer  *kernel.Mixer
	length float64
	m, s   []float64
	counts []float64 // Σ_n φ_nk

	p, offset, step, trial, scratch []float64
	curvature                       Matrix
}

// newDocument takes the topics' weights b, a row per word.
func newDocument(prior Prior, b kernel.Table[float64]) *document {
	topics := len(prior.Mu)
	v := matrix.New(5, topics)
	return &document{
		Prior: prior, mixer: kernel.NewMixer(b), counts: v[0], p: v[1], offset: v[2], step: v[3], trial: v[4],
		scratch: make([]float64, topics+3), curvature: matrix.New(topics, topics),
	}
}

// open turns to a document whose m and s will be updated in place.
func (q *document) open(bag corpus.Bag, m, s []float64) {
	q.length, q.m, q.s = q.mixer.Open(bag), m, s
}

// round raises the bound in φ, then m, then s.
func (q *document) round() {
	q.updatePhi()       // φ_nk ∝ b_k,w_n · exp m_k
	q.updateMeans()     // a Newton step
	q.updateVariances() // 1/s_k = Λ_kk + N p_k
}

// updatePhi keeps only the sums of φ over tokens. It returns the largest m_k, which it leaves out of the weights.
func (q *document) updatePhi() (top float64) {
	top, _ = exponentiate(q.p, q.m)
	clear(q.counts)
	q.mixer.Assign(q.p, q.counts)
	return top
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
	before := q.scoreTerms(q.m) + kernel.Dot(q.counts, q.m)
	for k, row := range q.curvature {
		expected := q.length * q.p[k]
		q.step[k] = q.counts[k] - expected - kernel.Dot(q.Lambda[k], q.offset)
		copy(row, q.Lambda[k])
		kernel.AddScaled(row[:k+1], -expected, q.p)
		row[k] += expected
	}
	if !matrix.Cholesky(q.curvature) {
		return
	}
	matrix.Forward(q.curvature, q.step)
	matrix.Backward(q.curvature, q.step)
	for t := 1.0; t > 0x1p-30; t /= 2 {
		floats.AddScaledTo(q.trial, q.m, t, q.step)
		if q.scoreTerms(q.trial)+kernel.Dot(q.counts, q.trial) >= before-1e-13*(1+math.Abs(before)) {
			copy(q.m, q.trial)
			return
		}
	}
}

// updateVariances solves 1/s_k = Λ_kk + N p_k for each k in turn, where p_k grows with s_k.
// Newton's method does it in a few steps; one that leaves the bracket becomes a bisection.
func (q *document) updateVariances() {
	inTurn(floats.AddScaledTo(q.trial, q.m, 0.5, q.s), q.scratch, 1, func(k int, x, c []float64) {
		precision := q.Lambda[k][k]
		low, high := 1/(precision+q.length), 1/precision
		s := min(max(q.s[k], low), high)
		for range 100 {
			p := 1 / (1 + math.Exp(c[0]-q.m[k]-s/2))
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
		q.s[k], x[0] = s, q.m[k]+s/2
	})
}

// collect returns the bound at the best φ, where its sum over φ is Σ_n ln Σ_k b_k,w_n exp m_k.
// It adds each token's φ_nk/b_k,w_n to its word's row of shares.
func (q *document) collect(shares kernel.Table[float64]) float64 {
	bound := q.scoreTerms(q.m)
	for k, s := range q.s {
		bound += (math.Log(2*math.Pi*math.E*s) - q.Lambda[k][k]*s) / 2
	}
	bound += q.length * q.updatePhi()
	return bound + q.mixer.Collect(shares)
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
