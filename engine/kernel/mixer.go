package kernel

import (
	"math"
	"slices"
	"unsafe"

	"marginalia/engine/corpus"
)

// mixStep is the granularity of the unrolled widths, in topics.
const mixStep = 4

// A mixLoop visits a block of columns in the rows of the given words.
type mixLoop func(rows unsafe.Pointer, rowBytes int, words []int32, perTopic, perWord unsafe.Pointer)

type mixBlock struct {
	project mixLoop // perWord[n] += Σ_k row_nk · perTopic[k]
	gather  mixLoop // perTopic[k] = Σ_n row_nk · perWord[n]
	scatter mixLoop // row_nk += perWord[n] · perTopic[k]
}

// A Mixer runs the variational E step of one document without ever storing φ. With
// b_kv = exp⟨ln β_kv⟩, x_k = exp ψ(γ_k), and c_n tokens of the document's nth distinct word,
//
//	φ_nk = b_kn x_k / Z_n,   Z_n = Σ_k b_kn x_k,   Σ_n c_n φ_nk = x_k Σ_n b_kn c_n/Z_n
//
// so a round is two matrix–vector products. Each word of a bag needs a row of b.
type Mixer struct {
	b     Table[float64]
	x     []float64
	sums  []float64 // Σ_n b_kn c_n/Z_n
	z     []float64
	ratio []float64 // c_n/Z_n
}

// NewMixer reads b, a row per word, in place. Its entries must be at least Floor.
func NewMixer(b Table[float64]) *Mixer {
	return &Mixer{b: b, x: make([]float64, b.stride), sums: make([]float64, b.stride)}
}

// Round updates φ from γ, and then γ from φ. γ is row d of gammas.
func (m *Mixer) Round(bag corpus.Bag, alpha []float64, gammas Table[float64], d int) {
	ExpDigamma(m.x, gammas.padded(d))

	// An even length lets the division run on whole vectors.
	n := len(bag.Words)
	m.z, m.ratio = slices.Grow(m.z[:0], n+1)[:n+1], slices.Grow(m.ratio[:0], n+1)[:n+1]
	clear(m.z)
	copy(m.ratio, bag.Counts)
	m.eachBlock(m.b, bag, m.x, m.z, func(b mixBlock) mixLoop { return b.project })
	ratio, z := address(m.ratio), address(m.z)
	for at := 0; at < 8*n; at += 16 {
		loadF64(unsafe.Add(ratio, at)).Div(loadF64(unsafe.Add(z, at))).StoreArray((*[2]float64)(unsafe.Add(ratio, at)))
	}
	m.eachBlock(m.b, bag, m.sums, m.ratio, func(b mixBlock) mixLoop { return b.gather })

	gamma := gammas.Row(d)
	for k := range gamma {
		gamma[k] = alpha[k] + m.x[k]*m.sums[k]
	}
}

// Collect adds the last round's c_n φ_nk / b_kn to each word's row of shares. It returns
// Σ_n c_n Σ_k φ_nk ln(φ_nk/b_kn), the part of Σ φ ln φ that needs this document.
func (m *Mixer) Collect(bag corpus.Bag, shares Table[float64]) (sum float64) {
	m.eachBlock(shares, bag, m.x, m.ratio, func(b mixBlock) mixLoop { return b.scatter })
	for k, x := range m.x[:m.b.topics] {
		sum += x * m.sums[k] * math.Log(x)
	}
	for n, c := range bag.Counts {
		sum -= c * math.Log(m.z[n])
	}
	return sum
}

func (m *Mixer) eachBlock(t Table[float64], bag corpus.Bag, perTopic, perWord []float64, pick func(mixBlock) mixLoop) {
	for k := 0; k < t.stride; k += mixStep * len(mixBlocks) {
		block := mixBlocks[min((t.stride-k)/mixStep, len(mixBlocks))-1]
		pick(block)(address(t.Cells[k:]), 8*t.stride, bag.Words, address(perTopic[k:]), address(perWord))
	}
}
