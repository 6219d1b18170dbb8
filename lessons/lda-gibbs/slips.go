package ldagibbs

import (
	"math"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/lda"
	"marginalia/engine/sample"
)

// A chain is a sampler of topics: the engine's own, or one with a slip in it.
type chain interface {
	Sweep()
	Topic(token int) int
}

// The slips, as a link names them.
const (
	noSlip     = "none"
	strayGamma = "gamma"   // Γ(n_kv + η) in place of n_kv + η
	leftIn     = "left-in" // the token still counts while the topics are weighed
	bareEta    = "eta"     // n_k + η in place of n_k + Vη
)

// slipped is collapsed Gibbs sampling with one deliberate mistake. Do not copy it.
type slipped struct {
	lda.Model
	slip                string
	docs                corpus.Docs
	z                   []int
	docTopic, wordTopic []float64 // n_dk and n_kv, with K entries for each document or word
	topicSize, weights  []float64
	random              *sample.Stream
}

func newSlipped(slip string, model lda.Model, docs corpus.Docs, random *sample.Stream) *slipped {
	topics := model.Topics()
	s := &slipped{
		Model: model, slip: slip, docs: docs, random: random,
		docTopic: make([]float64, docs.Len()*topics), wordTopic: make([]float64, model.Vocab*topics),
		topicSize: make([]float64, topics), weights: make([]float64, topics),
	}
	for i, v := range docs.Words {
		s.z = append(s.z, random.Index(topics))
		s.count(docs.Owner(i), int(v), s.z[i], +1)
	}
	return s
}

func (s *slipped) clone() *slipped {
	c := *s
	c.z, c.random = slices.Clone(s.z), new(*s.random)
	c.docTopic, c.wordTopic, c.topicSize = slices.Clone(s.docTopic), slices.Clone(s.wordTopic), slices.Clone(s.topicSize)
	return &c
}

func (s *slipped) Topic(token int) int { return s.z[token] }

func (s *slipped) count(d, v, k int, change float64) {
	s.docTopic[d*len(s.weights)+k] += change
	s.wordTopic[v*len(s.weights)+k] += change
	s.topicSize[k] += change
}

func (s *slipped) Sweep() {
	for d := range s.docs.Len() {
		for n, word := range s.docs.Doc(d) {
			i, v := s.docs.Starts[d]+n, int(word)
			if s.slip == leftIn {
				s.weigh(d, v)
				s.count(d, v, s.z[i], -1)
			} else {
				s.count(d, v, s.z[i], -1)
				s.weigh(d, v)
			}
			s.z[i] = sample.Pick(s.weights, s.random.Uniform())
			s.count(d, v, s.z[i], +1)
		}
	}
}

func (s *slipped) weigh(d, v int) {
	topics := len(s.weights)
	for k := range topics {
		above, below := s.wordTopic[v*topics+k]+s.Eta, s.topicSize[k]+float64(s.Vocab)*s.Eta
		switch s.slip {
		case strayGamma:
			above = math.Gamma(above)
		case bareEta:
			below = s.topicSize[k] + s.Eta
		}
		s.weights[k] = (s.docTopic[d*topics+k] + s.Alpha[k]) * above / below
	}
}
