package fit

import (
	"math"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/metric"
	"marginalia/engine/sample"
)

// A Run is a fit in progress. The same corpus and settings give the same run.
type Run struct {
	Settings
	Done  int
	trace []Point

	engine
	all, heldOut corpus.Docs
	tokens       float64 // in training
	vocab        []string
	vectors      map[string][]float64
	stride       int // every stride-th document is held out; 0 for none
}

// Start holds out one document in ten, 200 at most, if there are at least 100.
// Gaussian LDA holds none out: it gives densities of vectors, which have no perplexity.
func Start(settings Settings, docs corpus.Docs, vocab []string, vectors map[string][]float64) (*Run, error) {
	r := &Run{Settings: settings.Suited(docs), all: docs, vocab: vocab, vectors: vectors}
	training := docs
	if docs.Len() >= 100 && !r.UseAll && r.Model != Gaussian {
		r.stride = max(10, (docs.Len()+199)/200)
		training, r.heldOut = corpus.Docs{Starts: []int{0}, Words: make([]int32, 0, len(docs.Words))}, corpus.Docs{Starts: []int{0}}
		for d := range docs.Len() {
			part, words := &training, docs.Doc(d)
			if r.holdsOut(d) {
				const longest = 200 // Scoring takes 200 passes over each.
				part, words = &r.heldOut, words[:min(len(words), longest)]
			}
			part.Words = append(part.Words, words...)
			part.Starts = append(part.Starts, len(part.Words))
		}
		if len(training.Words) == 0 {
			r.stride, training = 0, docs
		}
	}
	r.tokens = float64(len(training.Words))
	var err error
	if r.engine, err = models[r.Model].start(input{r.Settings, training, vocab, vectors, sample.NewStream(r.Seed, "sampler")}); err != nil {
		return nil, err
	}
	r.record()
	return r, nil
}

// BeginsAs reports whether this run starts where that of a result did. Other word vectors give another start.
func (r *Run) BeginsAs(res *Result) bool { return math.Abs(r.trace[0][1]-res.Trace[0][1]) < 1e-6 }

func (r *Run) holdsOut(d int) bool { return r.stride > 0 && d%r.stride == r.stride-1 }

// Step is one sweep or pass.
func (r *Run) Step() { r.advance(r.step) }

func (r *Run) advance(step func(iteration int)) {
	r.Done++
	step(r.Done)
	// A sampler's objective costs a fifth of a sweep, so later ones are thinned.
	if !models[r.Model].sampler || r.Done <= 5 || r.Done <= 50 && r.Done%5 == 0 || r.Done%10 == 0 {
		r.record()
	}
}

func (r *Run) record() {
	r.trace = append(r.trace, Point{float64(r.Done), r.objective() / r.tokens})
}

// Result copies out the present estimates, into the room of an old result if one is given.
// Scoring them takes about as long as ten sweeps.
func (r *Run) Result(scored bool, old *Result) *Result {
	res := &Result{Settings: r.Settings, Done: r.Done, Trace: slices.Clone(r.trace), Alpha: slices.Clone(r.alpha()), Missing: r.missing, HeldOut: r.heldOut.Len()}
	if int(r.trace[len(r.trace)-1][0]) != r.Done {
		res.Trace = append(res.Trace, Point{float64(r.Done), r.objective() / r.tokens})
	}
	if old != nil {
		res.Beta, res.Theta = old.Beta[:0], old.Theta[:0]
	}
	res.Beta, res.Theta = slices.Grow(res.Beta, len(res.Alpha)*len(r.vocab)), slices.Grow(res.Theta, len(res.Alpha)*r.all.Len())
	for k := range res.Alpha {
		res.Alpha[k] = max(res.Alpha[k], 1e-30)
		res.Beta, res.Numbers = appendFloat32(res.Beta, r.beta(k)), append(res.Numbers, k)
	}
	if r.numbers != nil {
		res.Numbers, res.Capped = r.numbers(), r.capped()
	}
	trained := 0
	for d := range r.all.Len() {
		if r.holdsOut(d) {
			res.Theta = appendFloat32(res.Theta, res.Infer(r.all.Doc(d), 20))
		} else {
			res.Theta = appendFloat32(res.Theta, r.theta(trained))
			trained++
		}
	}
	if scored {
		r.score(res)
	}
	return res
}

func (r *Run) score(res *Result) {
	if r.stride > 0 {
		places, beta := res.rows(r.heldOut.Words)
		perplexity, _ := metric.PerplexityByWord(res.Alpha, beta, corpus.Docs{Words: places, Starts: r.heldOut.Starts})
		if !math.IsNaN(perplexity) && !math.IsInf(perplexity, 0) {
			res.Perplexity = perplexity
		}
	}
	const coherenceTokens = 500_000
	some := metric.NewIndex(r.all.Every(0, 1+len(r.all.Words)/coherenceTokens))
	for k := range res.Topics() {
		coherence := 0.0
		if top := metric.Top(res.Topic(k), 10); len(top) > 1 {
			coherence = some.NPMI(top)
		}
		res.Coherence = append(res.Coherence, coherence)
	}
}

func appendFloat32(list []float32, values []float64) []float32 {
	for _, x := range values {
		list = append(list, float32(max(x, 1e-37))) // Logarithms of these must be finite.
	}
	return list
}
