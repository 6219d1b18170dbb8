package ctm

import (
	"marginalia/engine/kernel"
	"marginalia/engine/sample"
)

// batchSize is enough documents to keep the processor busy, and few enough to stay in its cache.
const batchSize = 128

// A batch does Score.Redraw for many documents at once, a stage at a time.
// Given μ and Σ they are independent, so none has to wait for another.
type batch struct {
	scores          [batchSize]Score
	laws            [batchSize]sample.PolyaGamma
	omegas, normals [batchSize]float64
	pulls           [batchSize]float64
	polyaGammas     sample.PolyaGammas
	counts          []int32   // laid out like x
	x, scratch      []float64 // x has a row for each topic
}

func newBatch(topics int) *batch {
	return &batch{x: make([]float64, topics*batchSize), counts: make([]int32, topics*batchSize), scratch: make([]float64, (topics+3)*batchSize)}
}

// drawScores redraws each document's scores in turn, each given the newest of the others.
func (g *Gibbs) drawScores() {
	b, mu := g.batch, g.Prior.Mu
	for first := 0; first < len(g.x); first += batchSize {
		rows := g.x[first:min(first+batchSize, len(g.x))]
		n := len(rows)
		all := b.x[:len(mu)*n]
		for d, row := range rows {
			b.scores[d].Length = len(g.docs.Doc(first + d))
			for k, count := range g.docTopic.Row(first + d) {
				all[k*n+d], b.counts[k*n+d] = row[k], count
			}
		}
		inTurn(all, b.scratch, n, func(k int, x, c []float64) {
			lambda := g.Prior.Lambda[k]
			kernel.Combine(b.pulls[:n], lambda, all)
			b.redraw(x, c, b.counts[k*n:], lambda[k], kernel.Dot(lambda, mu), g.random)
		})
		for d, row := range rows {
			for k := range row {
				row[k] = all[k*n+d]
			}
		}
	}
}

// redraw moves each document's score for one topic. With pulls = Σ_j Λ_kj x_dj and
// atZero = Σ_j Λ_kj μ_j, a score's h₀ is atZero − pulls + Λ_kk x_dk.
func (b *batch) redraw(xs, rests []float64, counts []int32, precision, atZero float64, random *sample.Stream) {
	n := len(xs)
	for d, x := range xs {
		s := &b.scores[d]
		s.Count, s.Rest, s.Precision, s.Pull = int(counts[d]), rests[d], precision, atZero-b.pulls[d]+precision*x
		b.laws[d] = s.Omega(x)
	}
	b.polyaGammas.Draw(b.omegas[:n], b.laws[:n], random)
	sample.StandardNormals(b.normals[:n], random)
	for d := range xs {
		mean, sd := b.scores[d].Given(b.omegas[d])
		xs[d] = mean + sd*b.normals[d]
	}
}
