package glda

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/matrix"
	"marginalia/engine/niw"
	"marginalia/engine/sample"
)

// Dimensions is a workable length for word vectors. A sweep's cost grows with its square.
const Dimensions = 16

// largest bounds each coordinate, so that sums of squares stay finite.
const largest = 1e30

func unusable(x float64) bool { return !(math.Abs(x) <= largest) }

func checkVectors(vectors [][]float64) error {
	if len(vectors) == 0 || len(vectors[0]) == 0 {
		return errors.New("glda: there are no vectors")
	}
	for v, x := range vectors {
		if len(x) != len(vectors[0]) || slices.ContainsFunc(x, unusable) {
			return fmt.Errorf("glda: vector %d must be %d numbers within ±%g", v, len(vectors[0]), largest)
		}
	}
	return nil
}

func mean(vectors [][]float64) []float64 {
	centre := make([]float64, len(vectors[0]))
	for _, x := range vectors {
		floats.AddScaled(centre, 1/float64(len(vectors)), x)
	}
	return centre
}

// DefaultPrior expects a topic to be round, and as wide as the whole cloud of vectors:
// ⟨Σ⟩ = Ψ₀/(ν₀ − P − 1) = σ²I, where σ² is their variance along an average axis. It holds
// to that as firmly as P tokens would, which keeps a topic from shrinking onto one word.
func DefaultPrior(vectors [][]float64) (niw.Prior, error) {
	if err := checkVectors(vectors); err != nil {
		return niw.Prior{}, err
	}
	centre, variance := mean(vectors), 0.0
	dim := float64(len(centre))
	for _, x := range vectors {
		variance += math.Pow(floats.Distance(x, centre, 2), 2) / dim / float64(len(vectors))
	}
	if variance <= 1e-20*floats.Dot(centre, centre) {
		return niw.Prior{}, errors.New("glda: the vectors are all the same")
	}
	return RoundPrior(centre, 0.1, 2*dim+1, dim*variance), nil
}

// FirmPrior suits a large corpus. There a few common words outweigh DefaultPrior, and a topic flattens onto
// them. This one expects a little over half the cloud's variance, as firmly as several topics' tokens would.
func FirmPrior(vectors [][]float64, tokensPerTopic float64) (niw.Prior, error) {
	loose, err := DefaultPrior(vectors)
	if err != nil {
		return niw.Prior{}, err
	}
	dim := float64(len(loose.Mu))
	weight, variance := dim+5*tokensPerTopic, loose.Psi[0][0]/dim
	return RoundPrior(loose.Mu, loose.Kappa, dim+1+weight, 0.55*variance*weight), nil
}

// RoundPrior is the prior with Ψ₀ = ψI, which favours no direction.
func RoundPrior(mu []float64, kappa, nu, psi float64) niw.Prior {
	return niw.Prior{Mu: mu, Kappa: kappa, Nu: nu, Psi: matrix.Scalar(len(mu), psi)}
}

// Reduce returns copies of the vectors with at most dim coordinates. Longer ones are scaled to
// length 1, so that only their direction counts, and then centred and
// projected onto the dim directions in which they vary most (principal components).
func Reduce(vectors [][]float64, dim int) ([][]float64, error) {
	if err := checkVectors(vectors); err != nil {
		return nil, err
	}
	if dim < 1 {
		return nil, errors.New("glda: a vector needs at least one dimension")
	}
	reduced := make([][]float64, len(vectors))
	for v, x := range vectors {
		reduced[v] = slices.Clone(x)
	}
	if len(vectors[0]) <= dim {
		return reduced, nil
	}
	for _, x := range reduced {
		normalise(x)
	}
	centre := mean(reduced)
	for _, x := range reduced {
		floats.Sub(x, centre)
	}
	axes := principalAxes(reduced, dim)
	for v, x := range reduced {
		reduced[v] = times(axes, x)
	}
	return reduced, nil
}

// principalAxes finds the leading eigenvectors of the scatter matrix S = Σxxᵀ by the power
// method: multiply by S again and again, keeping clear of the axes already found.
// If the points span fewer than n directions, the rest are zero.
func principalAxes(centred [][]float64, n int) (axes [][]float64) {
	scatter := make([][]float64, len(centred[0]))
	for i := range scatter {
		scatter[i] = make([]float64, len(scatter))
		for _, x := range centred {
			floats.AddScaled(scatter[i][:i+1], x[i], x[:i+1])
		}
		for j := range i {
			scatter[j][i] = scatter[i][j]
		}
	}
	random := sample.NewStream(1, "axes")
	for range n {
		axis := make([]float64, len(scatter))
		for i := range axis {
			axis[i] = random.Uniform() - 0.5
		}
		for range 100 {
			axis = times(scatter, axis)
			for _, found := range axes {
				floats.AddScaled(axis, -floats.Dot(axis, found), found)
			}
			if floats.Norm(axis, 2) < 1e-10 {
				clear(axis)
			}
			normalise(axis)
		}
		axes = append(axes, axis)
	}
	return axes
}

func times(m matrix.Matrix, x []float64) []float64 {
	product := make([]float64, len(m))
	for i, row := range m {
		product[i] = floats.Dot(row, x)
	}
	return product
}

func normalise(x []float64) {
	if length := floats.Norm(x, 2); length > 1e-300 {
		floats.Scale(1/length, x)
	}
}

// Radius is the r whose ellipse holds the given share of a two-dimensional topic's
// predictive. The share outside it is (1 + r²κ/(κ+1))^(−(ν−1)/2).
func Radius(topic *niw.Posterior, share float64) float64 {
	return math.Sqrt((math.Pow(1-share, -2/(topic.Nu-1)) - 1) * (topic.Kappa + 1) / topic.Kappa)
}
