package bound

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// A Network is a noisy-OR model together with its evidence. Hidden causes H_j ∈ {0, 1} are
// independent, and finding i is off with probability e^−x_i, where
//
//	x_i = leak_i + Σ_j a_ij H_j
type Network struct {
	Prior []float64   // p_j = P(H_j = 1), strictly between 0 and 1
	Leak  []float64   // leak_i > 0
	A     [][]float64 // a_ij ≥ 0, by finding and then by cause
	On    []bool      // the evidence E, by finding
}

// Input is x_i. Given probabilities of the causes in place of 0s and 1s, it is the mean of x_i.
func (n Network) Input(i int, h []float64) float64 { return n.Leak[i] + floats.Dot(n.A[i], h) }

// States lists every H. Cause j is bit j of a state's index.
func (n Network) States() [][]float64 {
	states := make([][]float64, 1<<len(n.Prior))
	for s := range states {
		for j := range n.Prior {
			states[s] = append(states[s], float64(s>>j&1))
		}
	}
	return states
}

// LogJoint is ln P(H, E) for each of the States. Its cost doubles with every cause.
func (n Network) LogJoint() (table []float64) {
	for _, h := range n.States() {
		sum := n.logPrior(h)
		for i, on := range n.On {
			if on {
				sum += LogOn.F(n.Input(i, h))
			} else {
				sum -= n.Input(i, h)
			}
		}
		table = append(table, sum)
	}
	return table
}

func (n Network) logPrior(h []float64) (sum float64) {
	for j, p := range n.Prior {
		sum += h[j]*math.Log(p) + (1-h[j])*math.Log1p(-p)
	}
	return sum
}
