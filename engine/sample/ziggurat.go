package sample

import "math"

// The ziggurat (Marsaglia & Tsang 2000) covers exp(−x²/2) with layers of equal area. Layer i
// reaches out to edges[i], and lies wholly under the curve as far as edges[i+1].
const (
	layers    = 256
	tailStart = 3.654152885361009
	layerArea = 0.004928673233974655
)

var edges = func() (x [layers + 1]float64) {
	x[0], x[1] = layerArea/bell(tailStart), tailStart
	for i := 2; i < layers; i++ {
		x[i] = math.Sqrt(-2 * math.Log(bell(x[i-1])+layerArea/x[i-1]))
	}
	return x
}()

func bell(x float64) float64 { return math.Exp(-x * x / 2) }

// StandardNormal draws from N(0, 1), much faster than by inverting its CDF.
func StandardNormal(random *Stream) float64 {
	var x [1]float64
	StandardNormals(x[:], random)
	return x[0]
}

// StandardNormals fills xs with such draws.
func StandardNormals(xs []float64, random *Stream) {
	for i := 0; i < len(xs); {
		x, layer := pointInLayer(random.Uint64())
		kept := math.Abs(x) < edges[layer+1]
		if !kept {
			x, kept = settleEdge(x, layer, random)
		}
		if kept {
			xs[i] = x
			i++
		}
	}
}

// pointInLayer uses the top 32 bits and the lowest 8.
func pointInLayer(bits uint64) (x float64, layer int) {
	layer = int(uint8(bits))
	return (float64(int32(bits>>32)) + 0.5) * 0x1p-31 * edges[layer], layer
}

// settleEdge judges a point that may lie above the curve. The lowest layer's excess stands for the tail.
func settleEdge(x float64, layer int, random *Stream) (float64, bool) {
	if layer > 0 {
		low, high := bell(edges[layer]), bell(edges[layer+1])
		return x, low+random.Uniform()*(high-low) < bell(x)
	}
	for {
		beyond := -math.Log(random.Uniform()) / tailStart
		if beyond*beyond < -2*math.Log(random.Uniform()) {
			return math.Copysign(tailStart+beyond, x), true
		}
	}
}
