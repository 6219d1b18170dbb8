package hdp

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/corpus"
	"marginalia/engine/internal/reference"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

var sweeps = map[string]func(*Gibbs){
	"Sweep": (*Gibbs).Sweep,
	"Step": func(g *Gibbs) {
		for range g.z {
			g.Step()
		}
	},
}

func start(t *testing.T, vocab int, docs corpus.Docs, settings Settings) *Gibbs {
	t.Helper()
	g, err := NewGibbs(vocab, docs, settings, sample.NewStream(1, "sampler"))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// noise is documents of the given lengths, with uniformly random words.
func noise(vocab int, lengths ...int) corpus.Docs {
	random, lists := sample.NewStream(1, "data"), make([][]int, len(lengths))
	for d, n := range lengths {
		for range n {
			lists[d] = append(lists[d], random.Index(vocab))
		}
	}
	return corpus.Pack(lists)
}

// Oracle: a sum over all groupings of the tokens and all table counts.
func TestReferencePosterior(t *testing.T) {
	type in struct {
		V        int
		Docs     [][]int
		Eta      float64
		AlphaDoc float64   `json:"alpha_doc"`
		AlphaTop float64   `json:"alpha_top"`
		DocPrior []float64 `json:"alpha_doc_prior"`
		TopPrior []float64 `json:"alpha_top_prior"`
	}
	type out struct {
		LogEvidence float64     `json:"log_evidence"`
		SameTopic   [][]float64 `json:"same_topic"`
		TopicsUsed  []float64   `json:"topics_used"`
		Tables      float64     `json:"mean_tables"`
		AlphaDoc    float64     `json:"mean_alpha_doc"`
		AlphaTop    float64     `json:"mean_alpha_top"`
	}
	for name, sweep := range sweeps {
		t.Run(name, func(t *testing.T) {
			reference.Each(t, "hdp_exact", func(t *testing.T, in in, want out) {
				s := Settings{Eta: in.Eta, AlphaDoc: in.AlphaDoc, AlphaTop: in.AlphaTop, StartTopics: 2, MaxTopics: 100}
				if in.DocPrior != nil {
					s.AlphaDoc, s.DocPrior = 1, GammaPrior{in.DocPrior[0], in.DocPrior[1]}
					s.AlphaTop, s.TopPrior = 1, GammaPrior{in.TopPrior[0], in.TopPrior[1]}
				}
				g := start(t, in.V, corpus.Pack(in.Docs), s)
				for range reference.BurnIn {
					sweep(g)
				}
				const share = 1.0 / reference.Sweeps
				n := len(g.z)
				same, used, means := make([]float64, n*n), make([]float64, n+1), make([]float64, 3)
				for range reference.Sweeps {
					sweep(g)
					for pair := range same {
						if g.z[pair/n] == g.z[pair%n] {
							same[pair] += share
						}
					}
					used[g.Topics()] += share
					floats.AddScaled(means, share, []float64{float64(g.Tables()), g.AlphaDoc, g.AlphaTop})
				}
				reference.Within(t, "largest miss in P(same topic)", floats.Distance(same, slices.Concat(want.SameTopic...), math.Inf(1)), 0, reference.SampledTolerance)
				reference.Within(t, "largest miss in P(K)", floats.Distance(used, want.TopicsUsed, math.Inf(1)), 0, reference.SampledTolerance)
				reference.NearAll(t, "means of M, α_doc, α_top", means, []float64{want.Tables, want.AlphaDoc, want.AlphaTop}, reference.SampledTolerance)
			})
		})
	}
}

// Oracle: with one word the data say nothing, so the posterior is the prior, whose means are known.
// The long documents cross the kernel's stretches, and K crosses its widths.
func TestOneWordGivesThePrior(t *testing.T) {
	const rounds, length = 6000, stretch + 12
	g := start(t, 1, noise(1, length, length), Settings{Eta: 1, AlphaDoc: 20, AlphaTop: 6, StartTopics: 15, MaxTopics: 200})
	var tables, topics float64
	for range rounds {
		g.Sweep()
		tables, topics = tables+float64(g.Tables())/rounds, topics+float64(g.Topics())/rounds
	}
	wantTables, wantTopics := (&Franchise{AlphaDoc: 20, AlphaTop: 6, Restaurants: make([][]Table, 2)}).Expected(2 * length)
	reference.Near(t, "M", tables, wantTables[2*length], 0.02)
	reference.Near(t, "K", topics, wantTopics[2*length], 0.05)
}

// Oracle: the chain rule, which adds the tokens one at a time.
func TestLogJointIsTheProductOfPredictions(t *testing.T) {
	g := start(t, 5, noise(5, 9, 0, 14), Defaults())
	g.Sweep()
	var want float64
	nkv, nk := map[[2]int]float64{}, map[int]float64{}
	for d := range g.docs.Len() {
		ndk := g.Prior()
		for n, v := range g.docs.Doc(d) {
			k := g.Topic(g.docs.Starts[d] + n)
			want += math.Log(ndk[k] / (float64(n) + g.AlphaDoc) * (nkv[[2]int{k, int(v)}] + g.Eta) / (nk[k] + 5*g.Eta))
			ndk[k]++
			nkv[[2]int{k, int(v)}]++
			nk[k]++
		}
		floats.Scale(1/(float64(len(g.docs.Doc(d)))+g.AlphaDoc), ndk)
		reference.NearAll(t, "θ", g.Theta(d), ndk, 1e-12)
	}
	reference.Near(t, "ln P(w, z | π)", g.LogJoint(), want, 1e-10)
	reference.Near(t, "β", g.Beta(0)[2], (nkv[[2]int{0, 2}]+g.Eta)/(nk[0]+5*g.Eta), 1e-12)
}

func TestHardInputKeepsTheStateSound(t *testing.T) {
	for name, sweep := range sweeps {
		for corner := range 32 {
			pick := func(bit int) float64 { return []float64{MinPrior, MaxPrior}[corner>>bit&1] }
			s := Settings{Eta: pick(0), AlphaDoc: pick(1), AlphaTop: pick(2), StartTopics: 3, MaxTopics: 30}
			if corner&8 != 0 {
				s.DocPrior, s.TopPrior = GammaPrior{pick(1), pick(2)}, GammaPrior{pick(2), pick(1)}
			}
			g := start(t, 7, []corpus.Docs{noise(7, 0, 1, 0, 40, 2, 0), noise(7, 1)}[corner>>4], s)
			for range 300 {
				known, births := g.IDs(), g.Births()
				sweep(g)
				ids, recounted := g.IDs(), g.Checkpoint()()
				for what, holds := range map[string]bool{
					"π sums to 1":         math.Abs(floats.Sum(g.Pi())-1) < 1e-9,
					"tokens have topics":  math.Abs(floats.Sum(g.Shares())-1) < 1e-9,
					"no topic is empty":   slices.Min(g.Shares()) > 0,
					"K ≤ M ≤ tokens":      g.Topics() <= g.Tables() && g.Tables() <= len(g.z),
					"the score is finite": g.LogJoint() < 1e-6 && !math.IsInf(g.LogJoint(), 0),
					"the cap holds":       g.Topics() < s.MaxTopics || g.Topics() == s.MaxTopics && g.Capped(),
					"tables stay narrow":  len(g.topicSize) <= 2*g.Topics()+8,
					"counts are true":     slices.Equal(g.wordTopic.Cells, recounted.wordTopic.Cells) && slices.Equal(g.docTopic.Cells, recounted.docTopic.Cells),
					"no number returns":   slices.IsSorted(ids) && !slices.ContainsFunc(ids, func(id int) bool { return id < births && !slices.Contains(known, id) }),
				} {
					if !holds {
						t.Fatalf("%s, %+v: want that %s", name, s, what)
					}
				}
			}
		}
	}
}

func TestTheCapIsReportedOnlyWhenReached(t *testing.T) {
	for name, sweep := range sweeps {
		for most, want := range map[int]bool{5: true, 500: false} {
			g := start(t, 50, noise(50, 30, 30), Settings{Eta: 0.01, AlphaDoc: 50, AlphaTop: 50, StartTopics: 1, MaxTopics: most})
			for range 10 {
				sweep(g)
			}
			if g.Capped() != want {
				t.Errorf("%s, cap %d: K = %d, Capped = %v", name, most, g.Topics(), g.Capped())
			}
		}
	}
}

func TestCheckpointReplaysAndConditionalChangesNothing(t *testing.T) {
	g := start(t, 20, noise(20, 30, 200, 5), Defaults())
	g.Sweep()
	resume := g.Checkpoint()
	var scores []float64
	for _, run := range []*Gibbs{g, resume(), resume()} {
		weighed := run.Conditional(0)
		reference.NearAll(t, "weights", special.Normalised(run.Step().Weights), special.Normalised(weighed.Weights), 0)
		for range 30 {
			run.Sweep()
		}
		scores = append(scores, run.LogJoint())
	}
	if slices.Min(scores) != slices.Max(scores) {
		t.Errorf("the runs differ: %v", scores)
	}
}

func TestBadInputIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*Settings, *corpus.Docs){
		"no tokens":      func(_ *Settings, docs *corpus.Docs) { *docs = noise(3, 0, 0) },
		"unknown word":   func(_ *Settings, docs *corpus.Docs) { docs.Words[0] = 3 },
		"NaN":            func(s *Settings, _ *corpus.Docs) { s.Eta = math.NaN() },
		"zero α":         func(s *Settings, _ *corpus.Docs) { s.AlphaTop = 0 },
		"half a prior":   func(s *Settings, _ *corpus.Docs) { s.DocPrior.Rate = 0 },
		"no topics":      func(s *Settings, _ *corpus.Docs) { s.StartTopics = 0 },
		"start over cap": func(s *Settings, _ *corpus.Docs) { s.MaxTopics = s.StartTopics - 1 },
	} {
		s, docs := Defaults(), noise(3, 4)
		spoil(&s, &docs)
		if _, err := NewGibbs(3, docs, s, sample.NewStream(1, "sampler")); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

// Oracle: the binomial's mean and variance, on both of the function's routes.
func TestSuccessesAreBinomial(t *testing.T) {
	const draws, n = 40_000, 30
	random := sample.NewStream(1, "test")
	for _, p := range []float64{0, 0.01, 0.09, 0.5} {
		var mean, variance float64
		for range draws {
			x := float64(successes(n, p, random))
			mean, variance = mean+x/draws, variance+(x-n*p)*(x-n*p)/draws
		}
		reference.NearAll(t, "moments", []float64{mean, variance}, []float64{n * p, n * p * (1 - p)}, 0.025)
	}
}
