package ctm

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/lda"
	"marginalia/engine/matrix"
	"marginalia/engine/sample"
)

// WarmSweeps is how many sweeps of LDA give NewGibbs and NewEM their start. Under random topics
// all documents look alike, so Σ shrinks, and a small Σ then keeps them alike for a long time.
const WarmSweeps = 40

// MaxTopics keeps a K × K matrix, and the K³ steps to factor it, within reason.
const MaxTopics = 1000

// A Start is a first guess, from which either algorithm can set out.
type Start struct {
	vocab int
	eta   float64
	docs  corpus.Docs
	z     []uint16
	m, s  Matrix // each document's scores, and how uncertain they are
	prior Prior
}

// NewStart gives the tokens topics by some sweeps of LDA; with none, they are random.
// A count n_dk then suggests a score of ln(n_dk + ½), with variance 1/(n_dk + 1).
func NewStart(topics, vocab int, eta float64, docs corpus.Docs, sweeps int, random *sample.Stream) (Start, error) {
	if topics < 2 || topics > MaxTopics {
		return Start{}, fmt.Errorf("ctm: needs 2 to %d topics", MaxTopics)
	}
	warm, err := lda.NewGibbs(lda.Symmetric(topics, vocab, 0.1, eta), docs, random)
	if err != nil {
		return Start{}, fmt.Errorf("ctm: %w", err)
	}
	for range sweeps {
		warm.Sweep()
	}
	st := Start{vocab: vocab, eta: eta, docs: docs, m: matrix.New(docs.Len(), topics), s: matrix.New(docs.Len(), topics)}
	st.z = make([]uint16, len(docs.Words))
	for d, m := range st.m {
		for i := docs.Starts[d]; i < docs.Starts[d+1]; i++ {
			st.z[i] = uint16(warm.Topic(i))
			m[warm.Topic(i)]++
		}
		for k, n := range slices.Clone(m) {
			m[k], st.s[d][k] = math.Log(n+0.5), 1/(n+1)
		}
		floats.AddConst(-floats.Sum(m)/float64(topics), m)
	}
	st.prior, err = fitPrior(st.m, st.s)
	return st, err
}
