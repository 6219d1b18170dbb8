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
	for {
		x, layer := pointInLayer(random.Uint64())
		if math.Abs(x) < edges[layer+1] {
			return x
		}
		if x, kept := settleEdge(x, layer, random); kept {
			return x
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

// gammas fills dst with draws from Gamma(a, 1), for a ≥ 1 (Marsaglia & Tsang 2000). With t = a − ⅓
// and w = N(0, 1)/√(9t), it keeps t(1 + w)³ with probability exp 3t[ln(1 + w) − w + w²/2 − w³/3].
// These draws are most of the cost of the CTM's sampler, so their usual path has no call in it.
func gammas(dst []float64, a float64, random *Stream) {
	t, scale := a-1./3, 1/math.Sqrt(9*a-3)
	for i := 0; i < len(dst); {
		bits := random.Uint64()
		x, layer := pointInLayer(bits)
		if math.Abs(x) >= edges[layer+1] {
			var kept bool
			if x, kept = settleEdge(x, layer, random); !kept {
				continue
			}
		}
		w, u := scale*x, (float64(int32(bits>>8&(1<<24-1)))+0.5)*0x1p-24
		// The first test implies the second, and spares its logarithms.
		if ww := w * w; w > -0.5 && u < 1-1.5*t*ww*ww || w > -1 && math.Log(u) < 3*t*(math.Log1p(w)-w+ww/2-ww*w/3) {
			dst[i] = t * (1 + w) * (1 + w) * (1 + w)
			i++
		}
	}
}
