package lda

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/kernel"
	"marginalia/engine/special"
)

// A tally summarises rows of counts that share one Dirichlet prior. Each row, with its
// proportions integrated out, has the Pólya probability B(prior + counts)/B(prior). That
// depends only on how often each count occurs, so each Γ is evaluated once per distinct count.
type tally struct {
	cells  []histogram // one per entry of the prior; a symmetric prior has just one
	totals []float64   // the sum of each row
	copies float64     // how many columns each entry of the prior stands for
}

// A histogram holds at n the number of times that the count n occurs.
type histogram []float64

func (h histogram) with(n int32) histogram {
	if int(n) >= len(h) {
		h = append(h, make([]float64, int(n)+1-len(h))...)
	}
	h[n]++
	return h
}

// rise is Σ [f(n + prior) − f(prior)] over the tallied counts n.
func (h histogram) rise(f func(float64) float64, prior float64) (sum float64) {
	base := f(prior)
	for n, times := range h {
		if times > 0 {
			sum += times * (f(float64(n)+prior) - base)
		}
	}
	return sum
}

// totalRise is Σ [f(N + A) − f(A)] over the row totals N, where A is the prior's total.
func (t tally) totalRise(f func(dst, xs []float64), prior []float64) float64 {
	values := append([]float64{0}, t.totals...)
	floats.AddConst(t.copies*floats.Sum(prior), values)
	f(values, values)
	floats.AddConst(-values[0], values[1:])
	return kernel.Sum(values[1:])
}

// logProb is Σ_rows ln[B(prior + counts)/B(prior)].
func (t tally) logProb(prior []float64) float64 {
	sum := -t.totalRise(kernel.LogGamma, prior)
	for k, h := range t.cells {
		sum += h.rise(special.LogGamma, prior[k])
	}
	return sum
}

// minka takes one fixed-point step (Minka 2000), which cannot lower logProb:
//
//	α_k ← α_k · Σ_d [ψ(n_dk + α_k) − ψ(α_k)] / Σ_d [ψ(N_d + A) − ψ(A)]
func (t tally) minka(prior []float64) []float64 {
	next := slices.Clone(prior)
	below := t.copies * t.totalRise(kernel.Digamma, prior)
	if below <= 0 { // There are no tokens.
		return next
	}
	for k, h := range t.cells {
		above := h.rise(special.Digamma, prior[k])
		moved := prior[k] * above / below
		next[k] = min(max(moved, MinPrior), MaxPrior)
	}
	return next
}

// docTally summarises n_dk, whose prior is α.
func (g *Gibbs) docTally() tally {
	t := tally{cells: make([]histogram, g.Topics()), totals: make([]float64, g.docs.Len()), copies: 1}
	for k := range t.cells {
		t.cells[k] = make(histogram, 32)
	}
	for d := range t.totals {
		t.totals[d] = float64(len(g.docs.Doc(d)))
		for k, n := range g.docTopic.Row(d) {
			if h := t.cells[k]; int(n) < len(h) {
				h[n]++ // Zeros add nothing to a rise, and are quicker to tally than to skip.
			} else {
				t.cells[k] = h.with(n)
			}
		}
	}
	return t
}

// topicTally summarises n_kv, whose prior is η for each of V words.
func topicTally(wordTopic kernel.Table[int32], topicSize []int32) tally {
	h := make(histogram, 256)
	for _, n := range wordTopic.Cells {
		if n > 0 {
			h = h.with(n)
		}
	}
	return tally{cells: []histogram{h}, totals: toFloats(topicSize), copies: float64(wordTopic.Rows())}
}

// LogWords is ln P(w | z) = Σ_k ln[B(η + n_k·)/B(η)], from the counts n_kv and n_k.
func LogWords(wordTopic kernel.Table[int32], topicSize []int32, eta float64) float64 {
	return topicTally(wordTopic, topicSize).logProb([]float64{eta})
}

// LogJoint is ln P(w, z) = Σ_d ln[B(α + n_d·)/B(α)] + Σ_k ln[B(η + n_k·)/B(η)].
// It goes up and down as the chain moves, and it is not the evidence.
func (g *Gibbs) LogJoint() float64 {
	return g.docTally().logProb(g.Alpha) + LogWords(g.wordTopic, g.topicSize, g.Eta)
}

// LearnAlpha moves each α_k by the given number of Minka steps, with z held fixed.
func (g *Gibbs) LearnAlpha(steps int) {
	t := g.docTally()
	for range steps {
		g.Alpha = t.minka(g.Alpha)
	}
}

// LearnEta moves η by the given number of Minka steps, with z held fixed.
func (g *Gibbs) LearnEta(steps int) {
	t := topicTally(g.wordTopic, g.topicSize)
	for range steps {
		g.Eta = t.minka([]float64{g.Eta})[0]
	}
}
