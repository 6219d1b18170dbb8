package lda

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/kernel"
)

// A Share is some documents' part of an E step. Documents do not affect each other there,
// so shares can be settled anywhere, in any order. Splitting, settling each share for n − 1
// rounds, joining, and EStep(1) give exactly what EStep(n) gives.
type Share struct {
	Alpha   []float64
	Weights kernel.Table[float64] // the EM's own, for reading only
	Bags    []corpus.Bag
	Gamma   kernel.Table[float64] // a copy
}

// Split deals the documents into n shares, in turn, which makes them about equally long.
func (em *EM) Split(n int) (shares []Share) {
	for first := range n {
		s := Share{Alpha: slices.Clone(em.Alpha), Weights: em.Weights, Gamma: kernel.NewWeights((len(em.bags)+n-1-first)/n, em.Topics())}
		for d := first; d < len(em.bags); d += n {
			copy(s.Gamma.Row(len(s.Bags)), em.gamma.Row(d))
			s.Bags = append(s.Bags, em.bags[d])
		}
		shares = append(shares, s)
	}
	return shares
}

// whole is all the documents as one share, which works on the EM's own γ.
func (em *EM) whole() Share { return Share{em.Alpha, em.Weights, em.bags, em.gamma} }

// Forget sets γ_dk = α_k + N_d/K.
func (s Share) Forget() {
	for d, bag := range s.Bags {
		var length float64
		for _, n := range bag.Counts {
			length += float64(n)
		}
		copy(s.Gamma.Row(d), s.Alpha)
		floats.AddConst(length*(1/float64(len(s.Alpha))), s.Gamma.Row(d))
	}
}

// Settle alternates φ and γ in each document.
func (s Share) Settle(rounds int) { s.settle(rounds, func(*kernel.Mixer) {}) }

// settle hands on the mixer after each document, while it still holds φ.
func (s Share) settle(rounds int, settled func(*kernel.Mixer)) {
	mixer := kernel.NewMixer(s.Weights)
	for d, bag := range s.Bags {
		mixer.Open(bag)
		for range rounds {
			mixer.Round(s.Alpha, s.Gamma.Row(d))
		}
		settled(mixer)
	}
}

// Join takes back γ from all the shares of one Split.
func (em *EM) Join(shares []Share) {
	for d := range em.bags {
		copy(em.gamma.Row(d), shares[d%len(shares)].Gamma.Row(d/len(shares)))
	}
}
