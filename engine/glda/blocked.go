package glda

import (
	"slices"

	"marginalia/engine/kernel"
	"marginalia/engine/matrix"
	"marginalia/engine/sample"
)

// BlockedSweep samples the same posterior as Sweep, and is far quicker when words repeat.
// It draws each topic's mean and covariance instead of integrating them out. Given those, all
// the tokens of a word have one density, and no token changes a topic:
//
//	P(z = k | rest, μ, Σ) ∝ (n_dk + α_k) · N(x_v | μ_k, Σ_k)
func (g *Gibbs) BlockedSweep() {
	densities, weights := g.drawDensities(), make([]float64, g.Topics())
	inDoc := slices.Clone(weights)
	for d := range g.docs.Len() {
		counts := g.counts(d)
		for k, n := range counts {
			inDoc[k] = float64(n) + g.alpha[k]
		}
		move := func(k uint16, change int32) {
			counts[k] += change
			inDoc[k] = float64(counts[k]) + g.alpha[k]
		}
		for i := g.docs.Starts[d]; i < g.docs.Starts[d+1]; i++ {
			move(g.z[i], -1)
			kernel.Copy(weights, inDoc)
			kernel.Multiply(weights, densities[g.docs.Words[i]])
			g.z[i] = uint16(sample.Pick(weights, g.random.Uniform()))
			move(g.z[i], +1)
		}
	}
	g.summarise()
}

// drawDensities draws the topics, and gives each word's density in each, over its largest.
func (g *Gibbs) drawDensities() matrix.Matrix {
	coordinates := matrix.New(len(g.prior.Mu), len(g.vectors))
	for v, x := range g.vectors {
		for i := range x {
			coordinates[i][v] = x[i]
		}
	}
	densities, logs := matrix.New(len(g.vectors), g.Topics()), make([]float64, len(g.vectors))
	for k, topic := range g.topics {
		topic.Draw(g.random).LogDensities(logs, coordinates)
		for v, l := range logs {
			densities[v][k] = l
		}
	}
	for _, row := range densities {
		kernel.Exp(row, row, kernel.Max(row))
	}
	return densities
}

// summarise builds the topics afresh from z, with one update for all the tokens of a word.
func (g *Gibbs) summarise() {
	copies := kernel.NewCounts(len(g.vectors), g.Topics())
	for i, v := range g.docs.Words {
		copies.Row(int(v))[g.z[i]]++
	}
	for k := range g.topics {
		g.topics[k], g.size[k] = g.prior.Clone(), 0
	}
	for v, x := range g.vectors {
		for k, n := range copies.Row(v) {
			if n > 0 {
				g.topics[k].AddCopies(x, int(n))
				g.size[k] += int(n)
			}
		}
	}
}
