package conjugate_test

import (
	"fmt"

	"marginalia/engine/conjugate"
)

// Laplace's rule: after 7 heads in 10 tosses, a flat prior predicts heads with chance 8/12.
func ExampleBeta_After() {
	posterior := conjugate.Beta{A: 1, B: 1}.After(conjugate.Tosses{Heads: 7, Tails: 3})
	fmt.Printf("%v %.3f\n", posterior, posterior.NextHeads())
	// Output: {8 4} 0.667
}
