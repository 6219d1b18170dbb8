package compare

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/lda"
	"marginalia/engine/metric"
	"marginalia/lessons/figure"
	"marginalia/lessons/topics"
)

const (
	fewest, most = 7, 13 // the values of K that are tried
	chainsPerK   = 4
	barsAlpha    = 0.2 // A document uses few bars. If it held every word, coherence could tell nothing.
	barsLength   = 20
)

// A chainsRun is several chains for every K, all on one bars corpus. They advance together,
// so that K is only a choice of what to look at.
type chainsRun struct {
	training, heldOut corpus.Docs
	index             metric.Index // of the training text
	planted           score
	samplers          []*lda.Gibbs         // chainsPerK for each K in turn
	scores            map[*lda.Gibbs]score // those worked out since the last step
	leaders           map[int]*lda.Gibbs   // and likewise the best chain for each K
}

// A score judges one set of topics.
type score struct{ perplexity, coherence float64 }

func startChains(in figure.Setup) (figure.Run, error) {
	bars, data := topics.Bars(), in.Random("data")
	alpha := slices.Repeat([]float64{barsAlpha}, len(bars))
	r := &chainsRun{training: lda.Generate(alpha, bars, 400, barsLength, data), heldOut: lda.Generate(alpha, bars, 30, barsLength, data)}
	r.index = metric.NewIndex(r.training)
	r.planted = r.judge(bars)
	for i := range (most - fewest + 1) * chainsPerK {
		model := lda.Symmetric(fewest+i/chainsPerK, topics.Pixels, barsAlpha, 0.1)
		sampler, err := lda.NewGibbs(model, r.training, in.Random(fmt.Sprint("chain", i)))
		if err != nil {
			return nil, err
		}
		r.samplers = append(r.samplers, sampler)
	}
	return r, nil
}

func (r *chainsRun) Step() {
	r.scores, r.leaders = nil, nil
	for _, sampler := range r.samplers {
		sampler.Sweep()
	}
}

func (r *chainsRun) Checkpoint() func() figure.Run {
	var resumes []func() *lda.Gibbs
	for _, sampler := range r.samplers {
		resumes = append(resumes, sampler.Checkpoint())
	}
	return func() figure.Run {
		resumed := &chainsRun{training: r.training, heldOut: r.heldOut, index: r.index, planted: r.planted}
		for _, resume := range resumes {
			resumed.samplers = append(resumed.samplers, resume())
		}
		return resumed
	}
}

// with gives the chains that have k topics.
func (r *chainsRun) with(k int) []*lda.Gibbs { return r.samplers[(k-fewest)*chainsPerK:][:chainsPerK] }

// best is the chain of k topics with the highest ln P(w, z). The held-out documents have no say.
func (r *chainsRun) best(k int) *lda.Gibbs {
	if r.leaders == nil {
		r.leaders = map[int]*lda.Gibbs{}
	}
	if r.leaders[k] == nil {
		var logJoints []float64
		for _, sampler := range r.with(k) {
			logJoints = append(logJoints, sampler.LogJoint())
		}
		r.leaders[k] = r.with(k)[floats.MaxIdx(logJoints)]
	}
	return r.leaders[k]
}

func (r *chainsRun) scoreOf(sampler *lda.Gibbs) score {
	if r.scores == nil {
		r.scores = map[*lda.Gibbs]score{}
	}
	if _, known := r.scores[sampler]; !known {
		r.scores[sampler] = r.judge(topics.Betas(sampler))
	}
	return r.scores[sampler]
}

func (r *chainsRun) judge(beta [][]float64) score {
	perplexity, _ := metric.Perplexity(slices.Repeat([]float64{barsAlpha}, len(beta)), beta, r.heldOut)
	return score{perplexity, coherence(beta, topics.Side, r.index)}
}

// A column holds one topic from each chain: those that are taken to be the same topic.
type column struct {
	numbers []int
	topics  [][]float64
}

// columns lines the chains' topics up by their numbers, or else by matching each chain to the first.
func columns(samplers []*lda.Gibbs, matched bool) []column {
	first := topics.Betas(samplers[0])
	all := make([]column, len(first))
	for _, sampler := range samplers {
		beta := topics.Betas(sampler)
		for k, partner := range metric.Match(first, beta) {
			if !matched {
				partner = k
			}
			all[k] = column{append(all[k].numbers, partner), append(all[k].topics, beta[partner])}
		}
	}
	return all
}

func (c column) mean() []float64 {
	mean := make([]float64, topics.Pixels)
	for _, topic := range c.topics {
		floats.AddScaled(mean, 1/float64(len(c.topics)), topic)
	}
	return mean
}

// isBar reports whether the column's mean lies close to a planted bar.
func (c column) isBar() bool {
	return slices.ContainsFunc(topics.Bars(), func(bar []float64) bool { return metric.Distance(bar, c.mean()) < topics.Recovered })
}

// spread is the mean distance between two of the column's topics.
func (c column) spread() float64 {
	var sum, pairs float64
	for i, topic := range c.topics {
		for _, other := range c.topics[:i] {
			sum, pairs = sum+metric.Distance(topic, other), pairs+1
		}
	}
	return sum / pairs
}
