package glda_test

import (
	"fmt"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/glda"
	"marginalia/engine/metric"
	"marginalia/engine/sample"
)

// A word that is in no document joins the topic of its neighbours.
func ExampleGibbs_Place() {
	vectors := [][]float64{{0, 0}, {1, 0}, {9, 9}, {9, 8}}
	docs := corpus.Pack(slices.Repeat([][]int{{0, 1, 0, 1}, {2, 3, 2, 3}}, 5))
	prior := glda.RoundPrior([]float64{5, 5}, 0.1, 5, 2)
	g, err := glda.NewGibbs([]float64{0.1, 0.1}, vectors, docs, prior, sample.NewStream(1, "example"))
	if err != nil {
		panic(err)
	}
	for range 200 {
		g.Sweep()
	}
	placed := metric.Top(g.Place([]float64{0.5, 0.5}), 1)[0]
	fmt.Println(placed == g.Topic(0), placed == g.Topic(4))
	// Output: true false
}
