package sample_test

import (
	"fmt"

	"marginalia/engine/sample"
)

// The weights 1, 2 and 1 own the intervals of u that end at 0.25, 0.75 and 1.
func ExamplePick() {
	for _, u := range []float64{0.2, 0.5, 0.8} {
		fmt.Println(sample.Pick([]float64{1, 2, 1}, u))
	}
	// Output:
	// 0
	// 1
	// 2
}

// Transform sends a uniform u through the inverse CDF, so the CDF sends the draw back.
func ExampleTransform() {
	law := sample.Exponential(2)
	u, x := sample.Transform(law, sample.NewStream(1, "example"))
	fmt.Printf("%.6f\n", law.CDF(x)/u)
	// Output: 1.000000
}
