package ldagibbs

import (
	"cmp"
	"math"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/lda"
	"marginalia/engine/sample"
)

// A sampler passes if, after auditSweeps, every pair's frequency is within tolerance.
const (
	auditSweeps = 200_000
	tolerance   = 0.015
)

// tiny has few enough tokens to enumerate. Its words are the label "words".
var tiny = corpus.Pack([][]int{{0, 0, 1}, {1, 2, 2}, {0, 2}})

const tinyVocab = 3

// A pair of tokens has an exact chance of sharing a topic, and a count of the sweeps in which it did.
type pair struct {
	i, j  int
	exact float64
	times int
}

// An audit runs a two-topic chain on the tiny corpus, and holds it against the enumerated posterior.
type audit struct {
	chain  chain
	pairs  []pair // likeliest first
	sweeps int
}

func newAudit(slip string, alpha, eta float64, random *sample.Stream) (*audit, error) {
	model := lda.Symmetric(2, tinyVocab, alpha, eta)
	posterior, err := lda.Enumerate(model, tiny)
	if err != nil {
		return nil, err
	}
	a := &audit{}
	for i, row := range posterior.SameTopic {
		for j := i + 1; j < len(row); j++ {
			a.pairs = append(a.pairs, pair{i: i, j: j, exact: row[j]})
		}
	}
	// Rounding keeps pairs that tie in one order on every machine.
	slices.SortStableFunc(a.pairs, func(p, q pair) int { return cmp.Compare(math.Round(1e9*q.exact), math.Round(1e9*p.exact)) })
	if slip == noSlip {
		a.chain, err = lda.NewGibbs(model, tiny, random)
	} else {
		a.chain = newSlipped(slip, model, tiny, random)
	}
	return a, err
}

func (a *audit) clone() *audit {
	c := &audit{pairs: slices.Clone(a.pairs), sweeps: a.sweeps}
	switch chain := a.chain.(type) {
	case *lda.Gibbs:
		c.chain = chain.Checkpoint()()
	case *slipped:
		c.chain = chain.clone()
	}
	return c
}

func (a *audit) runTo(sweeps int) {
	z := make([]int, len(tiny.Words))
	for ; a.sweeps < sweeps; a.sweeps++ {
		a.chain.Sweep()
		for i := range z {
			z[i] = a.chain.Topic(i)
		}
		for n := range a.pairs {
			if p := &a.pairs[n]; z[p.i] == z[p.j] {
				p.times++
			}
		}
	}
}

func (a *audit) frequency(p pair) float64 { return float64(p.times) / float64(a.sweeps) }

// miss is the largest distance between a pair's frequency and its exact chance.
func (a *audit) miss() (largest float64) {
	for _, p := range a.pairs {
		largest = max(largest, math.Abs(a.frequency(p)-p.exact))
	}
	return largest
}
