package metric_test

import (
	"fmt"

	"marginalia/engine/corpus"
	"marginalia/engine/metric"
)

// A topic that gives each of four words the same chance is as perplexed as a four-sided die.
func ExamplePerplexity() {
	perplexity, _ := metric.Perplexity([]float64{1}, [][]float64{{0.25, 0.25, 0.25, 0.25}}, corpus.Pack([][]int{{0, 1, 2, 3}}))
	fmt.Printf("%.1f\n", perplexity)
	// Output: 4.0
}
