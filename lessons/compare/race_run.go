package compare

import (
	"marginalia/engine/corpus"
	"marginalia/engine/lda"
	"marginalia/engine/metric"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
)

// Work is counted in visits. A visit weighs all K topics for one token or one word.
const sweepsPerStep = 5

// A raceRun gives both methods the same model, the same text and the same allowance of work.
type raceRun struct {
	vocab             []string
	training, heldOut corpus.Docs
	index             metric.Index // of the training text
	baseline          float64      // the perplexity of a single topic

	gibbs          *lda.Gibbs
	em             *lda.EM
	rounds         int
	sweeps, passes int
	passVisits     int

	gibbsCurve, emCurve []plot.Point // work in sweeps, and perplexity
}

func startRace(in figure.Setup) (figure.Run, error) {
	// Even passages train and about 80 odd ones test, so both span the whole corpus.
	stride := 2 * max(1, (in.Corpus.Len()+80)/160)
	r := &raceRun{vocab: in.Corpus.Vocab, training: in.Corpus.Every(0, 2), heldOut: in.Corpus.Every(1, stride), rounds: in.Int("rounds")}
	model := lda.Symmetric(in.Int("topics"), len(r.vocab), in.Number("alpha"), in.Number("eta"))
	single, err := lda.NewGibbs(lda.Symmetric(1, model.Vocab, 1, model.Eta), r.training, in.Random("baseline"))
	if err != nil {
		return nil, err
	}
	if r.gibbs, err = lda.NewGibbs(model, r.training, in.Random("sampler")); err != nil {
		return nil, err
	}
	if r.em, err = lda.NewEM(model, r.training, lda.RandomTopics(1, in.Random("start"))); err != nil {
		return nil, err
	}

	// A round visits each distinct word of each document, and the M step each word of the vocabulary.
	r.passVisits = model.Vocab
	for d := range r.training.Len() {
		r.passVisits += r.rounds * len(r.training.Bag(d).Words)
	}
	r.index, r.baseline = metric.NewIndex(r.training), r.perplexity(single.Alpha, single)
	r.gibbsCurve = []plot.Point{{0, r.perplexity(model.Alpha, r.gibbs)}}
	r.emCurve = []plot.Point{{0, r.perplexity(model.Alpha, r.em)}}
	return r, nil
}

func (r *raceRun) perplexity(alpha []float64, fit topics.Fit) float64 {
	perplexity, _ := metric.Perplexity(alpha, topics.Betas(fit), r.heldOut)
	return perplexity
}

// Step lets Gibbs sweep, and then lets EM take every whole pass that the same work pays for.
func (r *raceRun) Step() {
	for range sweepsPerStep {
		r.gibbs.Sweep()
		r.sweeps++
	}
	r.gibbsCurve = append(r.gibbsCurve, plot.Point{float64(r.sweeps), r.perplexity(r.gibbs.Alpha, r.gibbs)})

	due := r.sweeps * len(r.training.Words) / r.passVisits
	if due == r.passes {
		return
	}
	for ; r.passes < due; r.passes++ {
		r.em.EStep(r.rounds)
		r.em.UpdateTopics()
	}
	r.emCurve = append(r.emCurve, plot.Point{float64(r.passes) * r.passCost(), r.perplexity(r.em.Alpha, r.em)})
}

// passCost is the work of one EM pass, in sweeps.
func (r *raceRun) passCost() float64 { return float64(r.passVisits) / float64(len(r.training.Words)) }

func (r *raceRun) Checkpoint() func() figure.Run {
	saved, resumeGibbs, resumeEM := *r, r.gibbs.Checkpoint(), r.em.Checkpoint()
	saved.gibbs, saved.em = nil, nil
	return func() figure.Run {
		resumed := saved
		resumed.gibbs, resumed.em = resumeGibbs(), resumeEM()
		return &resumed
	}
}
