package glda

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"marginalia/engine/corpus"
	"marginalia/engine/internal/reference"
	"marginalia/engine/niw"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

type problem struct {
	Docs          [][]int
	Vectors, Psi0 [][]float64
	Alpha, Mu0    []float64
	Kappa0, Nu0   float64
	Z             []uint16
}

func (p problem) start() (*Gibbs, error) {
	prior := niw.Prior{Mu: p.Mu0, Kappa: p.Kappa0, Nu: p.Nu0, Psi: p.Psi0}
	return NewGibbsAt(p.Alpha, p.Vectors, corpus.Pack(p.Docs), prior, p.Z, sample.NewStream(1, "test"))
}

type answer struct {
	SameTopic     [][]float64   `json:"same_topic"`
	TopicsUsed    []float64     `json:"topics_used"`
	MeanLogJoint  float64       `json:"mean_log_joint"`
	LogJoint      float64       `json:"log_joint_at_z"`
	Conditionals  [][]float64   `json:"conditionals_at_z"`
	Mean          [][]float64   `json:"mean_at_z"`
	Cholesky      [][][]float64 `json:"cholesky_at_z"`
	LogPredictive [][]float64   `json:"log_predictive_at_z"`
}

func TestReferenceState(t *testing.T) {
	const tol = 1e-9
	reference.Each(t, "gaussian_lda_exact", func(t *testing.T, in problem, want answer) {
		g := reference.Must(in.start())
		for i, chances := range want.Conditionals {
			draw, _ := g.Conditional(i)
			reference.NearAll(t, "conditional", special.Normalised(draw.Weights), chances, tol)
		}
		reference.Near(t, "log joint", g.LogJoint(), want.LogJoint, tol)
		for k, topic := range g.topics {
			reference.NearAll(t, "μ", topic.Mu, want.Mean[k], tol)
			reference.NearRows(t, "L", topic.L, want.Cholesky[k], tol)
			for v, x := range in.Vectors {
				reference.Near(t, "ln t", topic.LogPredictive(x), want.LogPredictive[k][v], tol)
			}
		}
	})
}

func TestReferencePosterior(t *testing.T) { checkPosterior(t, (*Gibbs).Sweep) }

func TestReferencePosteriorOfBlockedSweeps(t *testing.T) { checkPosterior(t, (*Gibbs).BlockedSweep) }

func checkPosterior(t *testing.T, sweep func(*Gibbs)) {
	t.Helper()
	reference.Each(t, "gaussian_lda_exact", func(t *testing.T, in problem, want answer) {
		const share = 1.0 / reference.Sweeps
		g, n := reference.Must(in.start()), len(in.Z)
		for range reference.BurnIn {
			sweep(g)
		}
		same, used, logJoint := make([]float64, n*n), make([]float64, g.Topics()+1), 0.0
		for done := range reference.Sweeps {
			sweep(g)
			for pair := range same {
				if g.z[pair/n] == g.z[pair%n] {
					same[pair] += share
				}
			}
			used[len(slices.Compact(slices.Sorted(slices.Values(g.z))))] += share
			if done%10 == 0 {
				logJoint += 10 * share * g.LogJoint()
			}
		}
		miss := floats.Distance(same, slices.Concat(want.SameTopic...), math.Inf(1))
		reference.Within(t, "largest miss in sharing a topic", miss, 0, reference.SampledTolerance)
		reference.NearAll(t, "topics used", used, want.TopicsUsed, reference.SampledTolerance)
		reference.Near(t, "mean log joint", logJoint, want.MeanLogJoint, reference.SampledTolerance)
	})
}

func cloud(random *sample.Stream, n, dim int) (vectors [][]float64) {
	for range n {
		x := make([]float64, dim)
		for i := range x {
			_, x[i] = sample.Transform(sample.Normal(0, 1), random)
		}
		vectors = append(vectors, x)
	}
	return vectors
}

// randomDocs uses every word, and ends with an empty document.
func randomDocs(random *sample.Stream, vocab, tokens int) corpus.Docs {
	lists := make([][]int, 5)
	for i := range tokens {
		d := random.Index(4)
		lists[d] = append(lists[d], i%vocab)
	}
	return corpus.Pack(lists)
}

func TestStepsSweepsAndCheckpointsAgree(t *testing.T) {
	for seed := range 10 {
		random := sample.NewStream(seed, "test")
		vectors := cloud(random, 8, 1+seed)
		g := reference.Must(NewGibbs([]float64{0.2, 1, 3}, vectors, randomDocs(random, 8, 30), reference.Must(DefaultPrior(vectors)), random))
		resume := g.Checkpoint()
		g.Sweep()
		for range 2 {
			stepped := resume()
			for range g.z {
				stepped.Step()
			}
			if !slices.Equal(stepped.z, g.z) || stepped.LogJoint() != g.LogJoint() {
				t.Fatalf("seed %d: steps from a checkpoint differ from a sweep", seed)
			}
		}
	}
}

// Oracle: counting by hand, and the conditional of a token that is alone in its document.
func TestEstimates(t *testing.T) {
	p := small()
	g := reference.Must(p.start())
	reference.NearAll(t, "θ", g.Theta(0), []float64{2.5 / 4.5, 2 / 4.5}, 1e-12)
	reference.NearAll(t, "β", g.Beta(0), []float64{1, 0, 0}, 1e-8)
	reference.NearAll(t, "shares", g.Shares(), []float64{2.0 / 3, 1.0 / 3}, 1e-12)
	p.Docs, p.Z = append(p.Docs, []int{2}), append(p.Z, 0)
	draw, _ := reference.Must(p.start()).Conditional(3)
	reference.NearAll(t, "an unseen word", g.Place(p.Vectors[2]), special.Normalised(draw.Weights), 1e-9)
}

func TestBetaPrefersCommonAndCentralWords(t *testing.T) {
	p := small()
	p.Vectors = [][]float64{{1, 0}, {-1, 0}, {0, 0}, {0, 0}}
	p.Docs, p.Z = [][]int{{0, 1, 2, 3, 3}}, make([]uint16, 5)
	g := reference.Must(p.start())
	if beta := g.Beta(0); beta[3] <= beta[2] || beta[2] <= beta[0] {
		t.Errorf("β = %v", beta)
	}
	reference.NearAll(t, "β of an empty topic", g.Beta(1), []float64{0.25, 0.25, 0.25, 0.25}, 1e-12)
}

func small() problem {
	return problem{
		Docs: [][]int{{0, 0, 1}}, Z: []uint16{0, 0, 1}, Vectors: [][]float64{{0, 0}, {3, 1}, {2, 2}},
		Alpha: []float64{0.5, 1}, Mu0: []float64{0, 0}, Kappa0: 1, Nu0: 3, Psi0: [][]float64{{1, 0}, {0, 1}},
	}
}

func TestBadInputIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*problem){
		"no topics":       func(p *problem) { p.Alpha = nil },
		"zero α":          func(p *problem) { p.Alpha[0] = 0 },
		"NaN α":           func(p *problem) { p.Alpha[0] = math.NaN() },
		"no tokens":       func(p *problem) { p.Docs, p.Z = [][]int{{}}, nil },
		"unknown word":    func(p *problem) { p.Docs[0][0] = 3 },
		"unknown topic":   func(p *problem) { p.Z[0] = 2 },
		"missing vector":  func(p *problem) { p.Vectors[1] = nil },
		"infinite vector": func(p *problem) { p.Vectors[1][0] = math.Inf(1) },
		"other dimension": func(p *problem) { p.Vectors = [][]float64{{0}, {1}} },
		"small ν":         func(p *problem) { p.Nu0 = 1 },
		"overflow":        func(p *problem) { p.Psi0[0][0], p.Vectors[1][0] = 1e-300, 1e30 },
	} {
		p := small()
		spoil(&p)
		if _, err := p.start(); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

// Oracle: a sampler built afresh from the same z has had no removals, so it cannot have drifted.
func TestHardInputStaysFiniteAndDoesNotDrift(t *testing.T) {
	for _, c := range []struct {
		name                          string
		dim, words, topics, sweeps    int
		alpha, kappa, spare, psi, far float64 // ν₀ = P − 1 + spare
	}{
		{"tiny priors", 3, 10, 4, 1000, 1e-6, 1e-9, 1e-6, 1e-12, 1},
		{"huge priors", 3, 10, 4, 1000, 1e6, 1e9, 1e6, 1e12, 1},
		{"empty topics", 2, 10, 60, 300, 0.01, 0.1, 2, 1, 1},
		{"one vector repeated", 5, 1, 3, 1000, 1, 0.01, 2, 1e-9, 1},
		{"a far outlier", 100, 40, 3, 40, 0.1, 0.1, 3, 1, 1e9},
		{"a far outlier in the only topic", 100, 40, 1, 40, 0.1, 0.1, 3, 1, 1e9},
	} {
		t.Run(c.name, func(t *testing.T) {
			random := sample.NewStream(1, c.name)
			vectors, docs := cloud(random, c.words, c.dim), randomDocs(random, c.words, 40)
			floats.Scale(c.far, vectors[0])
			alpha := slices.Repeat([]float64{c.alpha}, c.topics)
			prior := RoundPrior(make([]float64, c.dim), c.kappa, float64(c.dim-1)+c.spare, c.psi)
			g := reference.Must(NewGibbs(alpha, vectors, docs, prior, random))
			for range c.sweeps {
				if g.BlockedSweep(); math.IsNaN(g.LogJoint()) || math.IsInf(g.LogJoint(), 0) {
					t.Fatalf("the log joint is %v", g.LogJoint())
				}
			}
			for range c.sweeps * len(g.z) {
				if err := sample.CheckWeights(g.Step().Weights); err != nil {
					t.Fatal(err)
				}
			}
			fresh := reference.Must(NewGibbsAt(alpha, vectors, docs, prior, g.z, random))
			reference.Near(t, "log joint", g.LogJoint(), fresh.LogJoint(), 1e-4)
			for k, topic := range g.topics {
				got, want := psi(topic), psi(fresh.topics[k])
				got.Sub(got, want)
				reference.Within(t, "relative drift of Ψ", got.Norm(2)/want.Norm(2), 0, 1e-5)
			}
		})
	}
}

func psi(p *niw.Posterior) *mat.Dense {
	var product mat.Dense
	l := mat.NewDense(len(p.L), len(p.L), slices.Concat(p.L...))
	product.Mul(l, l.T())
	return &product
}
