package niw_test

import (
	"fmt"

	"marginalia/engine/niw"
)

// A prior worth one point meets one real point halfway.
func ExamplePosterior_Add() {
	belief, err := niw.New(niw.Prior{Mu: []float64{0, 0}, Kappa: 1, Nu: 3, Psi: [][]float64{{1, 0}, {0, 1}}})
	if err != nil {
		panic(err)
	}
	belief.Add([]float64{2, 4})
	fmt.Println(belief.Mu, belief.Kappa)
	// Output: [1 2] 2
}
