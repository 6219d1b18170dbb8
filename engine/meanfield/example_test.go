package meanfield_test

import (
	"fmt"

	"marginalia/engine/meanfield"
)

// Mean field finds the exact posterior mean of μ, and its ELBO stays below the log evidence.
func ExampleModel() {
	model := meanfield.NewModel(meanfield.NormalGamma{Mu: 0, Kappa: 1, A: 1, B: 1}, []float64{1, 2, 3})
	q := model.Guess(0, 1)
	for range 20 {
		q = model.UpdateTau(model.UpdateMu(q))
	}
	fmt.Println(q.M, model.Posterior().Mu, model.ELBO(q) < model.LogEvidence())
	// Output: 1.5 1.5 true
}
