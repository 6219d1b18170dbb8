// Package glda is Gaussian LDA (Das, Zaheer & Dyer 2015). Each word is a fixed
// vector, and each topic is a Gaussian that emits vectors.
package glda

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/niw"
	"marginalia/engine/sample"
)

// Gibbs is the collapsed sampler. θ and each topic's mean and covariance are integrated
// out, so its state is a topic for each token, and summaries of those topics.
// It is not safe for concurrent use.
type Gibbs struct {
	alpha   []float64
	vectors [][]float64 // x_v, by word
	docs    corpus.Docs
	prior   *niw.Posterior // a topic with no tokens

	z        []uint16
	docTopic []int32          // n_dk, at d·K + k
	size     []int            // n_k
	topics   []*niw.Posterior // the prior, updated with each topic's tokens
	next     int              // the token that Step will visit
	random   *sample.Stream
}

// NewGibbs starts with a uniformly random topic for each token. There is a topic for each
// entry of alpha. Words that are in no document may have vectors too.
func NewGibbs(alpha []float64, vectors [][]float64, docs corpus.Docs, prior niw.Prior, random *sample.Stream) (*Gibbs, error) {
	z := make([]uint16, len(docs.Words))
	for i := range z {
		z[i] = uint16(random.Index(len(alpha)))
	}
	return NewGibbsAt(alpha, vectors, docs, prior, z, random)
}

// NewGibbsAt starts from a copy of the given topics.
func NewGibbsAt(alpha []float64, vectors [][]float64, docs corpus.Docs, prior niw.Prior, z []uint16, random *sample.Stream) (*Gibbs, error) {
	empty, err := niw.New(prior)
	if err != nil {
		return nil, err
	}
	g := &Gibbs{
		alpha: slices.Clone(alpha), vectors: vectors, docs: docs, prior: empty,
		z: slices.Clone(z), random: random,
	}
	if err := g.check(); err != nil {
		return nil, err
	}
	g.docTopic, g.size = make([]int32, docs.Len()*len(alpha)), make([]int, len(alpha))
	for d := range docs.Len() {
		for _, k := range z[docs.Starts[d]:docs.Starts[d+1]] {
			g.counts(d)[k]++
		}
	}
	g.topics = make([]*niw.Posterior, len(alpha))
	g.summarise()
	return g, nil
}

func (g *Gibbs) check() error {
	switch {
	case g.Topics() < 1 || g.Topics() > math.MaxUint16 || g.docs.Len() < 1 || len(g.docs.Words) < 1:
		return errors.New("glda: needs a token, and 1 to 65535 topics")
	case slices.ContainsFunc(g.alpha, func(a float64) bool { return !(a >= 1e-6 && a <= 1e6) }):
		return errors.New("glda: α must lie between 1e-06 and 1e+06")
	case len(g.z) != len(g.docs.Words) || int(slices.Max(g.z)) >= g.Topics():
		return fmt.Errorf("glda: z needs a topic below %d for each of %d tokens", g.Topics(), len(g.docs.Words))
	}
	for _, v := range g.docs.Words {
		if v < 0 || int(v) >= len(g.vectors) {
			return fmt.Errorf("glda: word %d has no vector", v)
		}
	}
	if err := checkVectors(g.vectors); err != nil {
		return err
	}
	if len(g.vectors[0]) != len(g.prior.Mu) {
		return fmt.Errorf("glda: the vectors have %d dimensions, and the prior has %d", len(g.vectors[0]), len(g.prior.Mu))
	}
	for v, x := range g.vectors {
		if !(g.prior.LogPredictive(x) > -math.MaxFloat64) {
			return fmt.Errorf("glda: vector %d is too far out for the scale of the prior", v)
		}
	}
	return nil
}

// Topics is K.
func (g *Gibbs) Topics() int { return len(g.alpha) }

func (g *Gibbs) vector(i int) []float64 { return g.vectors[g.docs.Words[i]] }

func (g *Gibbs) counts(d int) []int32 { return g.docTopic[d*g.Topics() : (d+1)*g.Topics()] }

// putIn gives token i of document d to topic k.
func (g *Gibbs) putIn(i, d, k int) {
	g.z[i] = uint16(k)
	g.counts(d)[k]++
	g.size[k]++
	g.topics[k].Add(g.vector(i))
}

// takeOut takes token i of document d from its topic.
func (g *Gibbs) takeOut(i, d int) {
	k := g.z[i]
	g.counts(d)[k]--
	g.size[k]--
	if g.size[k] == 0 {
		g.topics[k] = g.prior.Clone()
	} else if !g.topics[k].Remove(g.vector(i)) {
		// Rounding spoilt it: build it again.
		g.topics[k] = g.prior.Clone()
		for j, topic := range g.z {
			if topic == k && j != i {
				g.topics[k].Add(g.vector(j))
			}
		}
	}
}

// A Draw records why one token got its topic. Its lists have an entry for each
// topic, and leave the token out.
type Draw struct {
	Token, From, To int
	Doc             []float64 // n_dk + α_k
	LogDensity      []float64 // ln t_k(x)
	Weights         []float64 // Doc · t_k(x), over the largest t_k(x)
	U               float64   // the uniform number sent through the inverse CDF
}

func (g *Gibbs) newDraw() Draw {
	n := g.Topics()
	lists := make([]float64, 3*n)
	return Draw{Doc: lists[:n:n], LogDensity: lists[n : 2*n : 2*n], Weights: lists[2*n:]}
}

// weigh scores every topic for the vector x in document d:
//
//	P(z = k | rest) ∝ (n_dk + α_k) · t_k(x)
func (g *Gibbs) weigh(draw *Draw, d int, x []float64) {
	for k, n := range g.counts(d) {
		draw.Doc[k] = float64(n) + g.alpha[k]
		draw.LogDensity[k] = g.topics[k].LogPredictive(x)
	}
	// Scale by the largest, so that not all underflow.
	top := slices.Max(draw.LogDensity)
	for k, logT := range draw.LogDensity {
		draw.Weights[k] = draw.Doc[k] * math.Exp(logT-top)
	}
}

// resample redraws the topic of token i of document d.
func (g *Gibbs) resample(draw *Draw, i, d int) {
	draw.Token, draw.From = i, int(g.z[i])
	g.takeOut(i, d)
	g.weigh(draw, d, g.vector(i))
	draw.U = g.random.Uniform()
	draw.To = sample.Pick(draw.Weights, draw.U)
	g.putIn(i, d, draw.To)
}

// Step resamples the topic of the next token.
func (g *Gibbs) Step() Draw {
	draw := g.newDraw()
	g.resample(&draw, g.next, g.docs.Owner(g.next))
	g.next = (g.next + 1) % len(g.z)
	return draw
}

// Sweep resamples every token once, in O(KP²) each.
func (g *Gibbs) Sweep() {
	draw := g.newDraw()
	for d := range g.docs.Len() {
		for i := g.docs.Starts[d]; i < g.docs.Starts[d+1]; i++ {
			g.resample(&draw, i, d)
		}
	}
}

// Conditional weighs the topics for token i as Step would, and changes nothing.
// It also returns the topics as they are without that token.
func (g *Gibbs) Conditional(i int) (Draw, []*niw.Posterior) {
	c, d, draw := g.clone(), g.docs.Owner(i), g.newDraw()
	draw.Token, draw.From, draw.To = i, g.Topic(i), g.Topic(i)
	c.takeOut(i, d)
	c.weigh(&draw, d, g.vector(i))
	return draw, c.topics
}

// Topic is z_i, the topic that token i has now.
func (g *Gibbs) Topic(i int) int { return int(g.z[i]) }

// Posterior is topic k's belief about its mean and covariance. It is for reading only.
func (g *Gibbs) Posterior(k int) *niw.Posterior { return g.topics[k] }

// Checkpoint returns a function that makes a sampler in the present state, to the last bit.
func (g *Gibbs) Checkpoint() func() *Gibbs { return g.clone().clone }

func (g *Gibbs) clone() *Gibbs {
	c := *g
	c.z, c.docTopic, c.size = slices.Clone(g.z), slices.Clone(g.docTopic), slices.Clone(g.size)
	c.random, c.topics = new(*g.random), nil
	for _, topic := range g.topics {
		c.topics = append(c.topics, topic.Clone())
	}
	return &c
}
