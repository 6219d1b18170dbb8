package ctm

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/kernel"
	"marginalia/engine/lda"
	"marginalia/engine/matrix"
	"marginalia/engine/niw"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

// Gibbs is the sampler of Chen, Zhu, Wang, Zheng & Zhang (2013). β is integrated out; the state
// is z, the scores, μ and Σ.
type Gibbs struct {
	Prior     Prior
	hyper     niw.Prior // the law of μ and Σ before any document
	eta       float64
	docs      corpus.Docs
	z         []uint16
	x         Matrix              // the scores, a row per document
	docTopic  kernel.Table[int32] // n_dk, a row per document
	wordTopic kernel.Table[int32] // n_kv, a row per word
	topicSize []int32             // n_k
	random    *sample.Stream
	fast      *kernel.Sampler
	batch     *batch
}

// NewGibbs starts from WarmSweeps sweeps of LDA.
func NewGibbs(topics, vocab int, eta float64, docs corpus.Docs, random *sample.Stream) (*Gibbs, error) {
	start, err := NewStart(topics, vocab, eta, docs, WarmSweeps, random)
	if err != nil {
		return nil, err
	}
	return start.Gibbs(random), nil
}

// Gibbs starts a sampler. Its prior on Σ has mean I, and the weight of about ten documents.
func (st Start) Gibbs(random *sample.Stream) *Gibbs {
	topics := len(st.prior.Mu)
	sizes := kernel.NewCounts(1, topics)
	g := &Gibbs{
		Prior: st.prior, eta: st.eta, docs: st.docs, z: slices.Clone(st.z), x: matrix.Clone(st.m), random: random,
		hyper:     niw.Prior{Mu: make([]float64, topics), Kappa: 1, Nu: float64(topics + 10), Psi: matrix.Scalar(topics, 9)},
		docTopic:  kernel.NewCounts(st.docs.Len(), topics),
		wordTopic: kernel.NewCounts(st.vocab, topics),
		topicSize: sizes.Row(0),
		batch:     newBatch(topics),
	}
	g.fast = kernel.NewSampler(g.wordTopic, sizes)
	for d := range g.x {
		for n, v := range g.docs.Doc(d) {
			k := g.z[g.docs.Starts[d]+n]
			g.docTopic.Row(d)[k]++
			g.wordTopic.Row(int(v))[k]++
			g.topicSize[k]++
		}
	}
	return g
}

// Sweep redraws everything once.
func (g *Gibbs) Sweep() {
	g.drawTopics() // z given x
	g.drawScores() // x given z, μ and Σ
	g.drawPrior()  // μ and Σ given x
}

// drawTopics redraws each token from P(z = k | rest) ∝ exp(x_dk) · (n_kv + η)/(n_k + Vη).
func (g *Gibbs) drawTopics() {
	factors := make([]float64, len(g.topicSize))
	for d, x := range g.x {
		kernel.Exp(factors, x, kernel.Max(x))
		g.fast.SetFactors(factors, g.eta)
		g.fast.Resample(g.docs.Doc(d), g.z[g.docs.Starts[d]:], g.docTopic, d, g.random)
	}
}

// drawPrior draws μ and Σ from the Normal-inverse-Wishart posterior of the scores.
func (g *Gibbs) drawPrior() {
	posterior, err := niw.New(g.hyper.With(g.x))
	if err != nil {
		return // Rounding has made Ψ singular, so keep the last draw.
	}
	drawn := posterior.Draw(g.random)
	if prior, err := withPrecision(drawn.Mu, drawn.Precision()); err == nil {
		g.Prior = prior
	}
}

// LogJoint is ln P(w, z, x | μ, Σ). It holds a density for x, so it cannot be compared with LDA's.
func (g *Gibbs) LogJoint() (sum float64) {
	scratch := make([]float64, len(g.topicSize))
	for d, x := range g.x {
		top, total := exponentiate(scratch, x)
		sum -= float64(len(g.docs.Doc(d))) * (top + math.Log(total))
		for k, n := range g.docTopic.Row(d) {
			sum += float64(n) * x[k]
		}
	}
	return sum + g.Prior.logDensityOfAll(g.x) + lda.LogWords(g.wordTopic, g.topicSize, g.eta)
}

// Topic is z_i, the topic that token i has now.
func (g *Gibbs) Topic(i int) int { return int(g.z[i]) }

// Theta is document d's present mix, softmax(x_d).
func (g *Gibbs) Theta(d int) []float64 { return special.Softmax(g.x[d]) }

// Beta estimates topic k's words: β_kv = (n_kv + η)/(n_k + Vη).
func (g *Gibbs) Beta(k int) []float64 {
	beta := g.wordTopic.Column(k)
	floats.AddConst(g.eta, beta)
	return special.Normalised(beta)
}

// Shares is each topic's part of all tokens, or zero if there are none.
func (g *Gibbs) Shares() (shares []float64) {
	for _, n := range g.topicSize {
		shares = append(shares, float64(n)/float64(max(len(g.z), 1)))
	}
	return shares
}

// Model is the present topics and prior.
func (g *Gibbs) Model() Model { return newModel(g.Prior, g.Beta) }

// Checkpoint returns a function that makes a sampler in the present state. It keeps no counts.
func (g *Gibbs) Checkpoint() func() *Gibbs {
	st := Start{vocab: g.wordTopic.Rows(), eta: g.eta, docs: g.docs, z: slices.Clone(g.z), m: matrix.Clone(g.x), prior: g.Prior}
	random := *g.random
	return func() *Gibbs { return st.Gibbs(new(random)) }
}
