package kernel

import (
	"slices"

	"marginalia/engine/corpus"
)

// A Mixer runs the variational E step of one document without ever storing φ. With
// b_kv = exp⟨ln β_kv⟩, x_k = exp ψ(γ_k), and c_n tokens of the document's nth distinct word,
//
//	φ_nk = b_kn x_k / Z_n,   Z_n = Σ_k b_kn x_k,   Σ_n c_n φ_nk = x_k Σ_n b_kn c_n/Z_n
//
// so a round is two matrix–vector products. They are done together, four words at a time.
type Mixer struct {
	b         Table[float64]
	mix       func(*Mixer) // sets z and sums
	words     []int32      // padded to a multiple of four, with counts of zero
	counts, z []float64
	x, logs   []float64
	sums      []float64 // Σ_n b_kn c_n/Z_n

	fetched uint8 // These two are only written, to steer the compiler.
	fence   f64x2
}

// NewMixer reads b, a row per word, in place. Its entries must be at least Floor.
func NewMixer(b Table[float64]) *Mixer {
	return &Mixer{
		b: b, mix: mixers[widthIndex(b.topics)],
		x: make([]float64, b.stride), logs: make([]float64, b.stride), sums: make([]float64, b.stride),
	}
}

// Open turns to a document, and gives its length. Each of its words needs a row of b.
func (m *Mixer) Open(bag corpus.Bag) (tokens float64) {
	m.words, m.counts = append(m.words[:0], bag.Words...), m.counts[:0]
	for _, c := range bag.Counts {
		m.counts = append(m.counts, float64(c))
	}
	for len(m.words)%4 != 0 {
		m.words, m.counts = append(m.words, m.words[0]), append(m.counts, 0)
	}
	m.z = slices.Grow(m.z[:0], len(m.words))[:len(m.words)]
	if m.b.outgrowsCache() {
		m.fetched = m.b.fetch(m.words)
	}
	return Sum(m.counts)
}

// Round updates φ from γ, and then γ from φ.
func (m *Mixer) Round(alpha, gamma []float64) {
	ExpDigamma(m.x, gamma)
	Copy(gamma, alpha)
	m.addShares(gamma)
}

// Assign sets φ_nk ∝ b_kn x_k, and adds Σ_n c_n φ_nk to totals_k. No x_k may be below Floor.
func (m *Mixer) Assign(x, totals []float64) {
	Copy(m.x[:len(x)], x)
	m.addShares(totals)
}

func (m *Mixer) addShares(totals []float64) {
	m.mix(m)
	AddProducts(totals, m.x, m.sums)
}

// Collect adds c_n φ_nk / b_kn to each word's row of shares, and returns Σ_n c_n ln Z_n.
func (m *Mixer) Collect(shares Table[float64]) float64 {
	if shares.outgrowsCache() {
		m.fetched = shares.fetch(m.words)
	}
	for n, v := range m.words {
		AddScaled(shares.padded(int(v)), m.counts[n]/m.z[n], m.x)
	}
	Log(m.z, m.z)
	return Dot(m.counts, m.z)
}

// Tilt is Σ_n c_n Σ_k φ_nk ln x_k.
func (m *Mixer) Tilt() float64 {
	logs := m.logs[:m.b.topics]
	Log(logs, m.x[:len(logs)])
	Multiply(logs, m.x)
	return Dot(logs, m.sums)
}
