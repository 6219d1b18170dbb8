package ctm

import (
	"fmt"
	"math"
	"testing"

	"marginalia/engine/corpus"
	"marginalia/engine/internal/reference"
	"marginalia/engine/matrix"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

// Oracle: a document's two scores summed on a grid. Copies of three documents fill a batch and part of another.
func TestBatchesMatchQuadrature(t *testing.T) {
	const copies, sweeps = 55, 400
	kinds := [][]int32{{0, 0}, {5, 1}, {20, 70}}
	var docs [][]int
	for d := range copies * len(kinds) {
		docs = append(docs, make([]int, kinds[d%3][0]+kinds[d%3][1]))
	}
	g := reference.Must(NewGibbs(2, 1, 1, corpus.Pack(docs), sample.NewStream(1, "sampler")))
	g.Prior = reference.Must(NewPrior([]float64{0.5, -1}, Matrix{{0.5, -0.2}, {-0.2, 0.3}}))
	for d := range docs {
		copy(g.docTopic.Row(d), kinds[d%3])
	}
	got := matrix.New(3, 2)
	for sweep := -100; sweep < sweeps; sweep++ {
		if g.drawScores(); sweep < 0 {
			continue
		}
		for d, x := range g.x {
			got[d%3][0] += x[0] / (copies * sweeps)
			got[d%3][1] += x[1] / (copies * sweeps)
		}
	}
	for kind, counts := range kinds {
		var total, first, second float64
		for i := range 100 * 100 {
			x := []float64{float64(i/100)/10 - 5, float64(i%100)/10 - 5}
			theta := special.Softmax(x)
			p := math.Exp(g.Prior.logDensity(x, make([]float64, 2))) * math.Pow(theta[0], float64(counts[0])) * math.Pow(theta[1], float64(counts[1]))
			total, first, second = total+p, first+p*x[0], second+p*x[1]
		}
		reference.NearAll(t, fmt.Sprint("mean scores for ", counts), got[kind], []float64{first / total, second / total}, 0.02)
	}
}
