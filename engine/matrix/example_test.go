package matrix_test

import (
	"fmt"

	"marginalia/engine/matrix"
)

// Solving 4x + 2y = 8 and 2x + 10y = 22.
func ExampleCholesky() {
	a, x := matrix.Matrix{{4, 2}, {2, 10}}, []float64{8, 22}
	if matrix.Cholesky(a) {
		matrix.Forward(a, x)
		matrix.Backward(a, x)
	}
	fmt.Println(x)
	// Output: [1 2]
}
