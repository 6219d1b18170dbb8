package mcmc_test

import (
	"fmt"

	"marginalia/engine/mcmc"
	"marginalia/engine/sample"
)

// With correlation 0.9, draws one sweep apart have correlation 0.9² = 0.81.
func ExampleGibbs() {
	chain, random := mcmc.Gibbs{Target: mcmc.Bell{Rho: 0.9}}, sample.NewStream(1, "example")
	var xs []float64
	for range 20_000 {
		chain.Step(random)
		chain.Step(random)
		xs = append(xs, chain.At[0])
	}
	fmt.Printf("%.1f\n", mcmc.Autocorrelation(xs)(1))
	// Output: 0.8
}
