package sample

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"marginalia/engine/special"
)

// Gamma draws from Gamma(shape, rate).
func Gamma(shape, rate float64, random *Stream) float64 {
	return distuv.Gamma{Alpha: shape, Beta: rate, Src: random}.Rand()
}

// Dirichlet draws θ ~ Dirichlet(α) by normalising Gamma(α_k, 1) draws. With tiny α_k these
// can all underflow, so it keeps their logarithms: Gamma(a) = Gamma(a+1) · u^(1/a).
func Dirichlet(alpha []float64, random *Stream) []float64 {
	logs := make([]float64, len(alpha))
	for k, a := range alpha {
		logs[k] = math.Log(Gamma(a+1, 1, random)) + math.Log(random.Uniform())/a
	}
	return special.Softmax(logs)
}
