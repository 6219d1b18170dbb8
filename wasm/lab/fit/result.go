package fit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/kernel"
	"marginalia/engine/metric"
)

// A Point of a trace is an iteration, and the objective per token.
type Point = [2]float64

// A Result is what any of the models found. Everything that the lab shows comes from it.
type Result struct {
	Settings   Settings  `json:"settings"`
	Done       int       `json:"done"`
	Trace      []Point   `json:"trace"`
	Numbers    []int     `json:"numbers"`              // each topic's lifelong number, from 0
	Alpha      []float64 `json:"alpha"`                // per topic
	Missing    []int32   `json:"missing,omitempty"`    // words that the model could not use
	Capped     bool      `json:"capped,omitempty"`     // the HDP ran out of room for topics
	HeldOut    int       `json:"heldOut"`              // documents
	Perplexity float64   `json:"perplexity,omitempty"` // 0 if not measured
	Coherence  []float64 `json:"coherence,omitempty"`  // NPMI of each topic's ten most probable words
	Beta       []float32 `json:"-"`                    // a row per topic
	Theta      []float32 `json:"-"`                    // a row per document
}

// Topics is K.
func (r *Result) Topics() int { return len(r.Alpha) }

// Objective is the last log joint or ELBO, per token.
func (r *Result) Objective() float64 { return r.Trace[len(r.Trace)-1][1] }

// MeanCoherence is the mean of the topics' coherence, once they have been scored.
func (r *Result) MeanCoherence() float64 { return floats.Sum(r.Coherence) / float64(r.Topics()) }

// normalised undoes the rounding of a row's sum.
func normalised(row []float32) []float64 {
	values := make([]float64, len(row))
	for i, x := range row {
		values[i] = float64(x)
	}
	floats.Scale(1/floats.Sum(values), values)
	return values
}

// Topic is β_k.
func (r *Result) Topic(k int) []float64 {
	vocab := len(r.Beta) / r.Topics()
	return normalised(r.Beta[k*vocab:][:vocab])
}

// Document is θ_d.
func (r *Result) Document(d int) []float64 { return normalised(r.Theta[d*r.Topics():][:r.Topics()]) }

// Word is β_kv for each topic k.
func (r *Result) Word(v int32) []float64 {
	column, vocab := make([]float64, r.Topics()), len(r.Beta)/r.Topics()
	for k := range column {
		column[k] = float64(r.Beta[k*vocab+int(v)])
	}
	return column
}

// Infer fits θ to a text that the model has not seen, with the topics held still.
func (r *Result) Infer(words []int32, rounds int) []float64 {
	const longest = 2000
	var some []int32
	for i := 0; i < len(words); i += 1 + len(words)/longest {
		some = append(some, words[i])
	}
	places, beta := r.rows(some)
	tokens := kernel.NewMixer(beta)
	tokens.Open(corpus.BagOf(places))
	return metric.FitTheta(r.Alpha, tokens, rounds)
}

// rows gathers β for only these tokens' words, and gives each token's row.
func (r *Result) rows(tokens []int32) (places []int32, beta kernel.Table[float64]) {
	words := corpus.BagOf(tokens).Words
	beta = kernel.NewWeights(len(words), r.Topics())
	for n, v := range words {
		copy(beta.Row(n), r.Word(v))
	}
	for _, v := range tokens {
		n, _ := slices.BinarySearch(words, v)
		places = append(places, int32(n))
	}
	return places, beta
}

// Settled reports whether the objective has levelled off: over the last quarter of the run it
// rose by less than 0.01 nats per token, or by no more than it wobbles.
func (r *Result) Settled() bool {
	var late []float64
	for _, p := range r.Trace {
		if p[0] >= 0.75*float64(r.Done) {
			late = append(late, p[1])
		}
	}
	if len(late) < 4 {
		return false
	}
	half, wobble := len(late)/2, 0.0
	for i := 1; i < len(late); i++ {
		wobble += math.Max(late[i-1]-late[i], 0) / float64(half)
	}
	return 2*(floats.Sum(late[len(late)-half:])-floats.Sum(late[:half]))/float64(half) < 0.01+2*wobble
}
