package lda

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/internal/reference"
	"marginalia/engine/sample"
)

func TestReferenceEStep(t *testing.T) {
	type in struct {
		Alpha []float64
		Beta  [][]float64
		Docs  [][]int
	}
	type out []struct {
		Gamma       []float64
		Phi         [][]float64
		Terms       []float64 `json:"elbo_terms"`
		ELBO        float64
		LogEvidence float64 `json:"log_evidence"`
	}
	reference.Each(t, "lda_estep", func(t *testing.T, in in, wants out) {
		for d, want := range wants {
			q := NewDocument(in.Alpha, in.Beta, corpus.Pack(in.Docs).Doc(d))
			for moved := 1.0; moved >= 1e-12; {
				before := q.Gamma
				q.UpdatePhi()
				q.UpdateGamma()
				moved = floats.Distance(before, q.Gamma, math.Inf(1))
			}
			reference.NearAll(t, "γ", q.Gamma, want.Gamma, 1e-8)
			reference.NearRows(t, "φ", q.Phi, want.Phi, 1e-8)
			reference.NearAll(t, "terms", q.Terms().List()[:5], want.Terms, 1e-8)
			reference.Near(t, "ELBO", q.Terms().ELBO(), want.ELBO, 1e-8)
			reference.Near(t, "ln P(w)", q.LogEvidence(), want.LogEvidence, 1e-8)
		}
	})
}

func TestReferenceNewton(t *testing.T) {
	type in struct {
		Gamma [][]float64
		Start []float64
	}
	type out struct {
		S, Optimum []float64
		Gradient   []float64 `json:"gradient_at_start"`
		FullStep   []float64 `json:"full_step_from_start"`
		Objective  float64
	}
	reference.Each(t, "newton_alpha", func(t *testing.T, in in, want out) {
		f := NewAlphaObjective(in.Gamma)
		reference.NearAll(t, "s", f.S, want.S, 1e-8)
		reference.NearAll(t, "gradient", f.Gradient(in.Start), want.Gradient, 1e-8)
		full := f.Direction(in.Start)
		floats.Add(full, in.Start)
		reference.NearAll(t, "full step", full, want.FullStep, 1e-8)
		best, converged := f.Maximise(in.Start)
		if !converged {
			t.Error("did not converge")
		}
		reference.NearAll(t, "optimum", best, want.Optimum, 1e-8)
		reference.Near(t, "F", f.Value(best), want.Objective, 1e-8)
	})
}

func TestReferenceEM(t *testing.T) {
	type in struct {
		Docs       [][]int
		Alpha      []float64
		Eta        float64
		Topics     [][]float64
		LearnAlpha bool `json:"learn_alpha"`
		Rounds     int  `json:"inner_rounds"`
	}
	type out struct {
		ELBO, Alpha   []float64
		Topics, Gamma [][]float64
	}
	reference.Each(t, "lda_em", func(t *testing.T, in in, want out) {
		em := reference.Must(NewEM(Model{Vocab: len(in.Topics[0]), Alpha: in.Alpha, Eta: in.Eta}, corpus.Pack(in.Docs), func(k, v int) float64 { return in.Topics[k][v] }))
		for _, elbo := range want.ELBO {
			em.EStep(in.Rounds)
			em.UpdateTopics()
			if in.LearnAlpha {
				em.UpdateAlpha()
			}
			reference.Near(t, "ELBO", em.Terms().ELBO(), elbo, 1e-7)
		}
		reference.NearAll(t, "α", em.Alpha, want.Alpha, 1e-7)
		for k, topic := range want.Topics {
			got := em.Beta(k)
			if in.Eta > 0 {
				got = em.Counts.Column(k)
				floats.AddConst(in.Eta, got)
			}
			reference.NearAll(t, "topic", got, topic, 1e-7)
		}
		for d, gamma := range want.Gamma {
			reference.NearAll(t, "γ", em.gamma.Row(d), gamma, 1e-7)
		}
	})
}

func TestReferenceSmoothedELBOIsBelowTheEvidence(t *testing.T) {
	reference.Each(t, "lda_exact", func(t *testing.T, in exactIn, want exactOut) {
		em := reference.Must(NewEM(in.model(), corpus.Pack(in.Docs), RandomTopics(1, sample.NewStream(1, "test"))))
		for range 200 {
			em.EStep(5)
			em.UpdateTopics()
		}
		if elbo := em.Terms().ELBO(); elbo >= want.LogEvidence || math.IsNaN(elbo) {
			t.Errorf("ELBO = %v, but ln P(w) = %v", elbo, want.LogEvidence)
		}
	})
}

// Oracle: with one topic z is known, so the evidence is the collapsed joint and Q is exact.
func TestOneTopicClosesTheGap(t *testing.T) {
	random := sample.NewStream(1, "test")
	model, docs := Symmetric(1, 20, 0.7, 0.3), randomDocs(6, 20, random)
	em := reference.Must(NewEM(model, docs, RandomTopics(1, random)))
	em.EStep(1)
	em.UpdateTopics()
	reference.Near(t, "ELBO", em.Terms().ELBO(), reference.Must(NewGibbs(model, docs, random)).LogJoint(), 1e-11)
}

// Oracle: Document, which stores φ and works in logarithms. This covers every kernel width.
func TestFastEStepMatchesTheReadableOne(t *testing.T) {
	for _, topics := range []int{1, 3, 8, 11, 13, 20, 21, 30, 40, 50, 60, 77, 100, 101, 150, 200, 250} {
		random := sample.NewStream(topics, "test")
		model, docs := Symmetric(topics, 20, 0.3, 0), randomDocs(6, 20, random)
		em := reference.Must(NewEM(model, docs, RandomTopics(1, random)))
		em.EStep(4)
		terms, beta := make([]float64, 6), make([][]float64, topics)
		for k := range beta {
			beta[k] = em.Weights.Column(k)
		}
		for d := range docs.Len() {
			q := NewDocument(model.Alpha, beta, docs.Doc(d))
			for range 4 {
				q.UpdatePhi()
				q.UpdateGamma()
			}
			reference.NearAll(t, "γ", em.gamma.Row(d), q.Gamma, 1e-11)
			floats.Add(terms, q.Terms().List())
		}
		reference.NearAll(t, "terms", em.Terms().List(), terms, 1e-10)
	}
}

func TestNoUpdateLowersTheELBO(t *testing.T) {
	for seed := range 60 {
		random := sample.NewStream(seed, "test")
		model := Symmetric(1+random.Index(25), 20, []float64{0.001, 0.1, 10}[seed%3], []float64{0, 0.001, 0.1, 10}[seed%4])
		em := reference.Must(NewEM(model, randomDocs(10, 20, random), RandomTopics(1, random)))
		updates := []func(){func() { em.EStep(1 + seed%7) }, em.UpdateTopics}
		if seed%5 > 1 {
			updates = append(updates, func() { em.UpdateAlpha() })
		}
		for step := range 60 {
			resume, before := em.Checkpoint(), em.Terms().ELBO()
			updates[step%len(updates)]()
			if after := em.Terms().ELBO(); after < before-1e-9*math.Abs(before) || math.IsNaN(after) {
				t.Fatalf("seed %d, step %d: the ELBO went from %v to %v", seed, step, before, after)
			}
			after := em.Terms().ELBO()
			*em = *resume()
			if updates[step%len(updates)](); em.Terms().ELBO() != after {
				t.Fatalf("seed %d, step %d: the update came out differently from a checkpoint", seed, step)
			}
		}
	}
}
