package kernel

import "marginalia/engine/sample"

// A Sampler redraws the topics of a document's tokens, each with probability proportional to
//
//	(n_dk + α_k)/(n_k + Vη) · (n_kv + η)
//
// or, after SetFactors, with a given factor in place of n_dk + α_k.
//
// Counts are exact integers; weights are float32. Topic k lives in lane k mod 4 of vector
// k/4, and running sums go down each lane. Laying the four lanes end to end makes this
// inverse-transform sampling with the topics in another order.
//
// A token does not wait for the one before it, so that the processor can work on both. It draws
// with that token still out of the counts. Putting that token back in topic k then changes only
// the weight w_k, by some g, and a second uniform number makes the draw exact. If g > 0, the token
// takes k instead with probability g/(total + g). If g < 0 and it drew k, it starts again with
// probability −g/w_k.
type Sampler struct {
	wordTopic, topicSize Table[int32]
	eta, vocabEta        float32
	alpha                []float32 // zero in the padding, which gives the padding zero weight
	factor               []float32 // (n_dk + α_k)/(n_k + Vη) for the current document
	sums                 []float32 // the running sums, when they are too many for registers
	topicAt              []int32   // the topic to pick, by how many running sums are ≤ u·total
	weighed              [4]int32  // a mask on n_dk: all ones if it is part of the weight, else zero
	oneHot, noneHot      [4][4]int32
	fetched              uint8 // what fetch has read, so that the compiler keeps its reads
	resample             resampler
}

// A resampler reports how many tokens it has redrawn. It stops at one that has to start again.
type resampler func(s *Sampler, words []int32, z []uint16, docTopic []int32, random *sample.Stream) int

// NewSampler works in place on n_kv (a row per word) and n_k (one row). Call SetPriors
// or SetFactors next.
func NewSampler(wordTopic, topicSize Table[int32]) *Sampler {
	resample, stride := resamplers[widthIndex(wordTopic.topics)], wordTopic.stride
	s := &Sampler{
		wordTopic: wordTopic, topicSize: topicSize, resample: resample,
		alpha: make([]float32, stride), factor: make([]float32, stride), sums: make([]float32, stride),
		topicAt: make([]int32, stride+1),
		oneHot:  [4][4]int32{{0: 1}, {1: 1}, {2: 1}, {3: 1}},
	}
	// Rounding can land on the padding or past the end; both give the real topic before.
	vectors, topic := stride/4, 0
	for place := range s.topicAt {
		if k := place%vectors*4 + place/vectors; place < stride && k < wordTopic.topics {
			topic = k
		}
		s.topicAt[place] = int32(topic)
	}
	return s
}

// SetPriors sets α, one positive entry per topic, and η > 0.
func (s *Sampler) SetPriors(alpha []float64, eta float64) {
	s.SetFactors(alpha, eta)
	s.weighed = [4]int32{-1, -1, -1, -1}
}

// SetFactors makes the weights factors[k] · (n_kv + η)/(n_k + Vη), until the next call of this
// or SetPriors. n_dk is still counted, but has no say. Weights are float32, so scale the
// factors to make the largest about 1.
func (s *Sampler) SetFactors(factors []float64, eta float64) {
	for k, f := range factors[:s.wordTopic.topics] {
		if s.alpha[k] = float32(f); f < 1e-25 {
			s.alpha[k] = 0 // Products would be subnormal, which is slow on some processors.
		}
	}
	s.weighed = [4]int32{}
	s.eta, s.vocabEta = float32(eta), float32(eta*float64(s.wordTopic.Rows()))
}

// Resample redraws z for the words of document d, and keeps all three count tables true.
// Nothing is bounds-checked inside: each word needs a row, and each z must be a topic.
func (s *Sampler) Resample(words []int32, z []uint16, docTopic Table[int32], d int, random *sample.Stream) {
	for z = z[:len(words)]; len(words) > 0; {
		next := words
		if s.wordTopic.outgrowsCache() {
			next = words[:min(len(words), fetchAhead)]
			s.fetched = s.wordTopic.fetch(next)
		}
		done := s.resample(s, next, z, docTopic.padded(d)[:len(s.alpha)], random)
		words, z = words[done:], z[done:]
	}
}

// bit is 1 or 0. It compiles without a branch.
func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
