package kernel_test

import (
	"fmt"

	"marginalia/engine/kernel"
)

// For large x, exp ψ(x) is close to x − ½.
func ExampleExpDigamma() {
	weights := make([]float64, 2)
	kernel.ExpDigamma(weights, []float64{10, 100})
	fmt.Printf("%.1f\n", weights)
	// Output: [9.5 99.5]
}
