package ctm

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"marginalia/engine/corpus"
	"marginalia/engine/internal/reference"
	"marginalia/engine/matrix"
	"marginalia/engine/niw"
	"marginalia/engine/sample"
	"marginalia/engine/special"
)

func symmetric(m Matrix) *mat.SymDense { return mat.NewSymDense(len(m), slices.Concat(m...)) }

// Oracle: every z enumerated, with x integrated out by quadrature. μ and Σ are fixed.
func TestGibbsReference(t *testing.T) {
	type in struct {
		K, V  int
		Docs  [][]int
		Eta   float64
		Mu    []float64
		Sigma Matrix
	}
	type out struct {
		Same  Matrix    `json:"same_topic"`
		Used  []float64 `json:"topics_used"`
		Topic Matrix    `json:"token_topic"`
	}
	reference.Each(t, "ctm_exact", func(t *testing.T, in in, want out) {
		g := reference.Must(NewGibbs(in.K, in.V, in.Eta, corpus.Pack(in.Docs), sample.NewStream(1, "sampler")))
		g.Prior = reference.Must(NewPrior(in.Mu, in.Sigma))
		got := out{matrix.New(len(g.z), len(g.z)), make([]float64, in.K+1), matrix.New(len(g.z), in.K)}
		for sweep := -reference.BurnIn; sweep < reference.Sweeps; sweep++ {
			g.drawTopics()
			if g.drawScores(); sweep < 0 {
				continue
			}
			got.Used[len(slices.Compact(slices.Sorted(slices.Values(g.z))))] += 1. / reference.Sweeps
			for i, k := range g.z {
				got.Topic[i][k] += 1. / reference.Sweeps
				for j, other := range g.z {
					if k == other {
						got.Same[i][j] += 1. / reference.Sweeps
					}
				}
			}
		}
		reference.NearRows(t, "same topic", got.Same, want.Same, reference.SampledTolerance)
		reference.NearAll(t, "topics used", got.Used, want.Used, reference.SampledTolerance)
		reference.NearRows(t, "token's topic", got.Topic, want.Topic, 0.02)
	})
}

// Oracle (Geweke 2004): μ, Σ and x drawn straight from the story. A chain that alternates
// the sampler's steps with redrawing the counts must have the same law.
func TestGeweke(t *testing.T) {
	const rounds, batches = 40_000, 50
	random := sample.NewStream(1, "geweke")
	hyper := niw.Prior{Mu: []float64{0.5, 0, -0.3}, Kappa: 2, Nu: 9, Psi: Matrix{{6, 3, -1}, {3, 5, 0}, {-1, 0, 4}}}
	g := reference.Must(NewGibbs(3, 1, 1, corpus.Pack([][]int{{0, 0, 0}, {0, 0, 0}}), random))
	g.hyper = hyper
	invert := func(m mat.Symmetric) *mat.SymDense {
		var inv mat.Dense
		if err := inv.Inverse(m); err != nil {
			t.Fatal(err)
		}
		return mat.NewSymDense(3, inv.RawMatrix().Data)
	}
	normal := func(mu []float64, sigma mat.Symmetric, scale float64) []float64 {
		var chol mat.Cholesky
		var l mat.TriDense
		chol.Factorize(sigma)
		chol.LTo(&l)
		x := mat.NewVecDense(3, []float64{sample.StandardNormal(random), sample.StandardNormal(random), sample.StandardNormal(random)})
		x.MulVec(&l, x)
		return floats.AddScaledTo(make([]float64, 3), mu, scale, x.RawVector().Data)
	}
	scale := invert(symmetric(hyper.Psi))
	story := func() {
		lambda := mat.NewSymDense(3, nil)
		for range int(hyper.Nu) { // A Wishart draw is a sum of ν outer products.
			lambda.SymRankOne(lambda, 1, mat.NewVecDense(3, normal(make([]float64, 3), scale, 1)))
		}
		sigma := invert(lambda)
		g.Prior = Prior{Mu: normal(hyper.Mu, sigma, 1/math.Sqrt(hyper.Kappa)), Lambda: Matrix{mat.Row(nil, 0, lambda), mat.Row(nil, 1, lambda), mat.Row(nil, 2, lambda)}}
		g.x = Matrix{normal(g.Prior.Mu, sigma, 1), normal(g.Prior.Mu, sigma, 1)}
	}
	run := func(move func()) (batchMeans Matrix) {
		batchMeans = matrix.New(14, batches)
		for round := range rounds {
			move()
			mu, l, a, b, n := g.Prior.Mu, g.Prior.Lambda, g.Theta(0), g.Theta(1), float64(g.docTopic.Row(0)[0])
			for i, value := range []float64{
				mu[0], mu[2], math.Tanh(mu[0] * mu[1]), math.Tanh(mu[2] * mu[2]), l[0][0], l[0][1], l[2][2], l[1][2] * l[1][2], l[0][0] * l[1][1],
				a[0], a[0] * a[1], a[2] * b[2], math.Tanh(g.x[0][1] * mu[1]), n * b[0],
			} {
				batchMeans[i][round*batches/rounds] += value * batches / rounds
			}
		}
		return batchMeans
	}
	recount := func() {
		for d := range g.x {
			clear(g.docTopic.Row(d))
			for range 3 {
				g.docTopic.Row(d)[sample.Pick(g.Theta(d), random.Uniform())]++
			}
		}
	}
	direct := run(func() { story(); recount() })
	chain := run(func() { g.drawScores(); g.drawPrior(); recount() })
	for i := range direct {
		want, v := stat.MeanVariance(direct[i], nil)
		got, w := stat.MeanVariance(chain[i], nil)
		reference.Within(t, fmt.Sprint("statistic ", i), got, want, 4.5*math.Sqrt((v+w)/batches))
	}
}

// Oracle: the conditional summed on a grid.
func TestRedrawMatchesQuadrature(t *testing.T) {
	random := sample.NewStream(1, "score")
	for _, s := range []Score{{0, 0, 1, 2, 1}, {1, 8, 1.5, 0.3, 0}, {30, 100, -2, 1, 0.5}, {2, 60, 2, 0.5, -1}} {
		_, mean, sd := s.Exact(floats.Span(make([]float64, 2001), -20, 20))
		xs := []float64{mean}
		for i := range 40_000 {
			xs = append(xs, s.Redraw(xs[i], random))
		}
		gotMean, gotSD := stat.MeanStdDev(xs, nil)
		reference.Within(t, fmt.Sprint(s, " mean"), gotMean, mean, 0.06*sd)
		reference.Within(t, fmt.Sprint(s, " sd"), gotSD, sd, 0.04*sd)
	}
}

// Oracle: the normal density by gonum's matrices, and the tokens' probabilities multiplied one by one.
func TestLogJointIsTheChainRule(t *testing.T) {
	docs := corpus.Pack([][]int{{0, 1, 1, 3}, {}, {2, 1}})
	g := reference.Must(NewGibbs(3, 5, 0.4, docs, sample.NewStream(1, "sampler")))
	g.Sweep()
	lambda := symmetric(g.Prior.Lambda)
	want, seen := 0.0, matrix.New(3, 5)
	for _, x := range g.x {
		offset := mat.NewVecDense(3, floats.SubTo(make([]float64, 3), x, g.Prior.Mu))
		want += (math.Log(mat.Det(lambda)) - 3*math.Log(2*math.Pi) - mat.Inner(offset, lambda, offset)) / 2
	}
	for i, v := range docs.Words {
		k := g.Topic(i)
		want += math.Log(special.Softmax(g.x[docs.Owner(i)])[k] * (seen[k][v] + 0.4) / (floats.Sum(seen[k]) + 2))
		seen[k][v]++
	}
	reference.Near(t, "log joint", g.LogJoint(), want, 1e-12)
}

func TestInTurnSurvivesDistantScores(t *testing.T) {
	x, next := []float64{900, 0, 0, 0, -900, 0, 1, 0}, []float64{-2000, 3000, 2, 0} // The second document's are all 0.
	inTurn(x, make([]float64, 14), 2, func(k int, x, c []float64) {
		reference.Near(t, "c", c[0], []float64{math.Log(1 + math.E), 1, 3000, 3000}[k], 1e-12)
		reference.Near(t, "the neighbour's c", c[1], math.Log(3), 1e-12)
		x[0] = next[k]
	})
}
