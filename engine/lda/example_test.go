package lda_test

import (
	"fmt"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/lda"
	"marginalia/engine/metric"
	"marginalia/engine/sample"
)

// Words 0 and 1 go together, and so do 2 and 3.
var twoThemes = corpus.Pack(slices.Repeat([][]int{{0, 1, 0, 0, 1}, {2, 3, 2, 2, 3}}, 10))

func ExampleGibbs() {
	g, err := lda.NewGibbs(lda.Symmetric(2, 4, 0.1, 0.01), twoThemes, sample.NewStream(1, "example"))
	if err != nil {
		panic(err)
	}
	for range 100 {
		g.Sweep()
	}
	for d := range 2 {
		topic := metric.Top(g.Theta(d), 1)[0]
		fmt.Println(metric.Top(g.Beta(topic), 2))
	}
	// Output:
	// [0 1]
	// [2 3]
}

func ExampleEM() {
	em, err := lda.NewEM(lda.Symmetric(2, 4, 0.1, 0.01), twoThemes, lda.RandomTopics(1, sample.NewStream(1, "example")))
	if err != nil {
		panic(err)
	}
	for range 20 {
		em.EStep(10)
		em.UpdateTopics()
	}
	topic := metric.Top(em.Theta(0), 1)[0]
	fmt.Printf("%.2f\n", em.Beta(topic))
	// Output: [0.60 0.40 0.00 0.00]
}
