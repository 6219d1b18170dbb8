package bound_test

import (
	"fmt"

	"marginalia/engine/bound"
)

// Tuning each λ in turn lowers the bound on P(E), and never below the truth.
func ExampleNetwork_Tune() {
	clinic := bound.Network{Prior: []float64{0.1, 0.2}, Leak: []float64{0.05}, A: [][]float64{{2, 1}}, On: []bool{true}}
	lambda := []float64{5}
	loose := clinic.Upper(lambda)
	fmt.Println(clinic.Upper(clinic.Tune(lambda, 0)) < loose)
	// Output: true
}
