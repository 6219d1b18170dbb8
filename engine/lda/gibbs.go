package lda

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/kernel"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

// Gibbs is the collapsed sampler of Griffiths & Steyvers (2004). θ and β are integrated
// out, so its whole state is a topic for each token, and counts of those topics.
type Gibbs struct {
	Model
	docs      corpus.Docs
	z         []uint16
	docTopic  kernel.Table[int32] // n_dk, a row per document
	wordTopic kernel.Table[int32] // n_kv, a row per word
	topicSize []int32             // n_k
	next      int                 // the token that Step will visit
	random    *sample.Stream
	fast      *kernel.Sampler
}

// NewGibbs starts with a uniformly random topic for each token.
func NewGibbs(model Model, docs corpus.Docs, random *sample.Stream) (*Gibbs, error) {
	z := make([]uint16, len(docs.Words))
	for i := range z {
		z[i] = uint16(random.Index(model.Topics()))
	}
	return NewGibbsAt(model, docs, z, random)
}

// NewGibbsAt starts from a copy of the given topics.
func NewGibbsAt(model Model, docs corpus.Docs, z []uint16, random *sample.Stream) (*Gibbs, error) {
	if err := model.check(docs, false); err != nil {
		return nil, err
	}
	if len(z) != len(docs.Words) || len(z) > 0 && int(slices.Max(z)) >= model.Topics() {
		return nil, fmt.Errorf("lda: z needs a topic below %d for each of %d tokens", model.Topics(), len(docs.Words))
	}
	return countUp(model, docs, z, random), nil
}

func countUp(model Model, docs corpus.Docs, z []uint16, random *sample.Stream) *Gibbs {
	sizes := kernel.NewCounts(1, model.Topics())
	g := &Gibbs{
		Model: model, docs: docs, z: slices.Clone(z), random: random,
		docTopic:  kernel.NewCounts(docs.Len(), model.Topics()),
		wordTopic: kernel.NewCounts(model.Vocab, model.Topics()),
		topicSize: sizes.Row(0),
	}
	g.fast = kernel.NewSampler(g.wordTopic, sizes)
	for d := range docs.Len() {
		for n, v := range docs.Doc(d) {
			g.count(d, int(v), int(z[docs.Starts[d]+n]), +1)
		}
	}
	return g
}

// count adds a token of word v in document d to topic k, or takes it away.
func (g *Gibbs) count(d, v, k int, change int32) {
	g.docTopic.Row(d)[k] += change
	g.wordTopic.Row(v)[k] += change
	g.topicSize[k] += change
}

// Factors is one topic's claim on a token. The counts leave that token out.
type Factors struct {
	Ndk, Nkv, Nk int32
	Doc          float64 // how much the document likes the topic
	Word         float64 // how much the topic likes the word
}

// factors gives the two sides of the conditional for word v in document d:
//
//	P(z = k | other z, w) ∝ (n_dk + α_k) · (n_kv + η)/(n_k + Vη)
func (g *Gibbs) factors(d, v, k int) Factors {
	f := Factors{
		Ndk: g.docTopic.Row(d)[k],
		Nkv: g.wordTopic.Row(v)[k],
		Nk:  g.topicSize[k],
	}
	f.Doc = float64(f.Ndk) + g.Alpha[k]
	f.Word = (float64(f.Nkv) + g.Eta) /
		(float64(f.Nk) + float64(g.Vocab)*g.Eta)
	return f
}

// A Draw records why one token got its topic.
type Draw struct {
	Token, From, To int
	Factors         []Factors // one per topic
	Weights         []float64 // their products
	U               float64   // the uniform number sent through the inverse CDF
}

// weigh scores every topic for token i, which must be out of the counts.
func (g *Gibbs) weigh(i, d, v int) Draw {
	draw := Draw{Token: i, From: int(g.z[i]), To: int(g.z[i])}
	draw.Factors = make([]Factors, g.Topics())
	draw.Weights = make([]float64, g.Topics())
	for k := range g.Topics() {
		f := g.factors(d, v, k)
		draw.Factors[k], draw.Weights[k] = f, f.Doc*f.Word
	}
	return draw
}

// Step resamples the topic of the next token. There must be at least one token.
func (g *Gibbs) Step() Draw {
	i := g.next
	g.next = (i + 1) % len(g.z)
	d, v := g.docs.Owner(i), int(g.docs.Words[i])

	g.count(d, v, int(g.z[i]), -1) // Take it out.
	draw := g.weigh(i, d, v)
	draw.U = g.random.Uniform()
	draw.To = sample.Pick(draw.Weights, draw.U)
	g.z[i] = uint16(draw.To)
	g.count(d, v, draw.To, +1) // Put it back.
	return draw
}

// Conditional weighs the topics for token i as Step would, and changes nothing.
func (g *Gibbs) Conditional(i int) Draw {
	d, v := g.docs.Owner(i), int(g.docs.Words[i])
	g.count(d, v, int(g.z[i]), -1)
	defer g.count(d, v, int(g.z[i]), +1)
	return g.weigh(i, d, v)
}

// Sweep resamples every token once, from the same conditional as Step, on the fast kernel.
func (g *Gibbs) Sweep() {
	g.fast.SetPriors(g.Alpha, g.Eta)
	for d := range g.docs.Len() {
		g.fast.Resample(g.docs.Doc(d), g.z[g.docs.Starts[d]:], g.docTopic, d, g.random)
	}
}

// Topic is z_i, the topic that token i has now.
func (g *Gibbs) Topic(i int) int { return int(g.z[i]) }

// Shares is each topic's part of all tokens.
func (g *Gibbs) Shares() []float64 { return special.Normalised(toFloats(g.topicSize)) }

// Theta estimates document d's proportions: θ_dk = (n_dk + α_k)/(N_d + A).
func (g *Gibbs) Theta(d int) []float64 {
	theta := toFloats(g.docTopic.Row(d))
	floats.Add(theta, g.Alpha)
	return special.Normalised(theta)
}

// Beta estimates topic k's words: β_kv = (n_kv + η)/(n_k + Vη).
func (g *Gibbs) Beta(k int) []float64 {
	beta := g.wordTopic.Column(k)
	floats.AddConst(g.Eta, beta)
	return special.Normalised(beta)
}

// Uses gives n_dk for each document d.
func (g *Gibbs) Uses(k int) []float64 { return g.docTopic.Column(k) }

// Checkpoint returns a function that makes a sampler in the present state. It keeps only z.
func (g *Gibbs) Checkpoint() func() *Gibbs {
	model, docs, z, next, random := g.Model, g.docs, slices.Clone(g.z), g.next, *g.random
	return func() *Gibbs {
		resumed := countUp(model, docs, z, new(random))
		resumed.next = next
		return resumed
	}
}

func toFloats(counts []int32) []float64 {
	values := make([]float64, len(counts))
	for i, n := range counts {
		values[i] = float64(n)
	}
	return values
}
