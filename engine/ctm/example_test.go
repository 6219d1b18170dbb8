package ctm_test

import (
	"fmt"

	"marginalia/engine/ctm"
	"marginalia/engine/sample"
)

// Writing documents from a known prior, and fitting them. No pass lowers the bound.
func ExampleEM() {
	random := sample.NewStream(1, "example")
	prior, err := ctm.NewPrior([]float64{0, 0, 0}, ctm.Matrix{{3, 2.7, 0}, {2.7, 3, 0}, {0, 0, 3}})
	if err != nil {
		panic(err)
	}
	em, err := ctm.NewEM(3, 3, 0.1, ctm.Generate(prior, ctm.Matrix{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, 200, 50, random), random)
	if err != nil {
		panic(err)
	}
	before := em.Bound()
	for range 20 {
		em.Pass()
	}
	fmt.Println(em.Bound() > before)
	// Output: true
}
