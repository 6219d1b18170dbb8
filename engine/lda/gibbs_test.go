package lda

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"marginalia/engine/corpus"
	"marginalia/engine/internal/reference"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

type exactIn struct {
	V     int
	Docs  [][]int
	Alpha []float64
	Eta   float64
	Z     []uint16
}

type exactOut struct {
	LogEvidence  float64     `json:"log_evidence"`
	SameTopic    [][]float64 `json:"same_topic"`
	TopicsUsed   []float64   `json:"topics_used"`
	MeanLogJoint float64     `json:"mean_log_joint"`
	LogJoint     float64     `json:"log_joint_at_z"`
	Conditionals [][]float64 `json:"conditionals_at_z"`
}

func (in exactIn) model() Model { return Model{Vocab: in.V, Alpha: in.Alpha, Eta: in.Eta} }

func (in exactIn) sampler() *Gibbs {
	return reference.Must(NewGibbsAt(in.model(), corpus.Pack(in.Docs), in.Z, sample.NewStream(1, "test")))
}

func TestReferenceJointAndConditionals(t *testing.T) {
	reference.Each(t, "lda_exact", func(t *testing.T, in exactIn, want exactOut) {
		g := in.sampler()
		for i, conditional := range want.Conditionals {
			reference.NearAll(t, "conditional", special.Normalised(g.Conditional(i).Weights), conditional, 1e-10)
		}
		reference.Near(t, "ln P(w,z)", g.LogJoint(), want.LogJoint, 1e-10)
	})
}

func TestReferencePosterior(t *testing.T) {
	for name, sweep := range map[string]func(*Gibbs){
		"Sweep": (*Gibbs).Sweep,
		"Step": func(g *Gibbs) {
			for range g.z {
				g.Step()
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			reference.Each(t, "lda_exact", func(t *testing.T, in exactIn, want exactOut) {
				checkPosterior(t, in.sampler(), sweep, want)
			})
		})
	}
}

func checkPosterior(t *testing.T, g *Gibbs, sweep func(*Gibbs), want exactOut) {
	const weight = 1.0 / reference.Sweeps
	for range reference.BurnIn {
		sweep(g)
	}
	same, used, logJoint := make([]float64, len(g.z)*len(g.z)), make([]float64, g.Topics()+1), 0.0
	for range reference.Sweeps {
		sweep(g)
		for pair := range same {
			if g.z[pair/len(g.z)] == g.z[pair%len(g.z)] {
				same[pair] += weight
			}
		}
		used[len(slices.Compact(slices.Sorted(slices.Values(g.z))))] += weight
		logJoint += weight * g.LogJoint()
	}
	reference.NearAll(t, "same topic", same, slices.Concat(want.SameTopic...), reference.SampledTolerance)
	reference.NearAll(t, "topics used", used, want.TopicsUsed, reference.SampledTolerance)
	reference.Within(t, "mean ln P(w,z)", logJoint, want.MeanLogJoint, 0.05)
}

// randomDocs includes an empty document and leaves the last word unused.
func randomDocs(count, vocab int, random *sample.Stream) corpus.Docs {
	lists := make([][]int, count)
	for d := 1; d < count; d++ {
		for range 1 + random.Index(30) {
			lists[d] = append(lists[d], (d%3*5+random.Index(7))%(vocab-1))
		}
	}
	return corpus.Pack(lists)
}

func TestRunningCountsMatchARecount(t *testing.T) {
	for _, topics := range []int{1, 2, 5, 13, 50, 130} {
		for _, prior := range []float64{MinPrior, 0.1, MaxPrior} {
			random := sample.NewStream(topics, "test")
			g := reference.Must(NewGibbs(Symmetric(topics, 20, prior, prior), randomDocs(12, 20, random), random))
			for range 10 {
				g.Sweep()
				g.Step()
			}
			fresh := g.Checkpoint()()
			if !reflect.DeepEqual([]any{g.docTopic, g.wordTopic, g.topicSize}, []any{fresh.docTopic, fresh.wordTopic, fresh.topicSize}) {
				t.Errorf("K = %d, priors %g: counts drifted from z", topics, prior)
			}
			g.Sweep()
			fresh.Sweep()
			if !slices.Equal(g.z, fresh.z) || math.IsNaN(g.LogJoint()) {
				t.Errorf("K = %d, priors %g: a checkpoint took another path, or the joint is NaN", topics, prior)
			}
		}
	}
}

func TestBadModelsAreRefused(t *testing.T) {
	docs := corpus.Pack([][]int{{0, 2}})
	for _, model := range []Model{Symmetric(0, 3, 1, 1), Symmetric(2, 2, 1, 1), Symmetric(2, 3, 0, 1), Symmetric(2, 3, 1, 0), Symmetric(2, 3, 1, math.NaN())} {
		if _, err := NewGibbs(model, docs, sample.NewStream(1, "test")); err == nil {
			t.Errorf("accepted %+v", model)
		}
	}
}

func TestReferenceMinka(t *testing.T) {
	type in struct {
		Counts    [][]int
		Start     []float64
		Symmetric bool
	}
	type out struct {
		OneStep   []float64 `json:"one_step"`
		Optimum   []float64
		Objective float64
	}
	reference.Each(t, "minka", func(t *testing.T, in in, want out) {
		// Build a sampler whose n_dk (or, for the η rule, n_kv) are the given counts.
		docs, z := make([][]int, len(in.Counts)), []uint16{}
		for row, counts := range in.Counts {
			for column, n := range counts {
				word, topic := 0, column
				if in.Symmetric {
					word, topic = column, row
				}
				docs[row] = append(docs[row], slices.Repeat([]int{word}, n)...)
				z = append(z, slices.Repeat([]uint16{uint16(topic)}, n)...)
			}
		}
		model := Model{Vocab: 1, Alpha: in.Start, Eta: 1}
		if in.Symmetric {
			model = Symmetric(len(in.Counts), len(in.Start), 1, in.Start[0])
		}
		g := reference.Must(NewGibbsAt(model, corpus.Pack(docs), z, nil))
		learn := func(steps int) (prior []float64, objective float64) {
			if in.Symmetric {
				g.LearnEta(steps)
				return slices.Repeat([]float64{g.Eta}, g.Vocab), LogWords(g.wordTopic, g.topicSize, g.Eta)
			}
			g.LearnAlpha(steps)
			return g.Alpha, g.docTally().logProb(g.Alpha)
		}
		prior, _ := learn(1)
		reference.NearAll(t, "one step", prior, want.OneStep, 1e-10)
		prior, objective := learn(5000)
		reference.NearAll(t, "optimum", prior, want.Optimum, 1e-6)
		reference.Near(t, "objective", objective, want.Objective, 1e-10)
	})
}
