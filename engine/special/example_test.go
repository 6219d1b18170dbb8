package special_test

import (
	"fmt"

	"marginalia/engine/special"
)

// Under a flat Dirichlet on two shares, the mean of ln θ is ∫ ln θ dθ = −1.
func ExampleMeanLog() {
	fmt.Printf("%.3f\n", special.MeanLog([]float64{1, 1}))
	// Output: [-1.000 -1.000]
}
