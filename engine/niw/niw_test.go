package niw

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

func normals(r *rand.Rand, n int) []float64 {
	x := make([]float64, n)
	for i := range x {
		x[i] = r.NormFloat64()
	}
	return x
}

func randomPrior(r *rand.Rand, dim int) Prior {
	var psi mat.SymDense
	psi.SymOuterK(1, mat.NewDense(dim, dim+3, normals(r, dim*(dim+3))))
	prior := Prior{Mu: normals(r, dim), Kappa: 0.05 + r.Float64(), Nu: float64(dim) - 0.9 + 3*r.Float64()}
	for i := range dim {
		prior.Psi = append(prior.Psi, mat.Row(nil, i, &psi))
	}
	return prior
}

// batch is the posterior's μ and Ψ from raw sums: Ψ = Ψ₀ + Σxxᵀ + κ₀μ₀μ₀ᵀ − κμμᵀ.
func batch(prior Prior, points [][]float64) ([]float64, *mat.SymDense) {
	dim, kappa := len(prior.Mu), prior.Kappa+float64(len(points))
	psi := mat.NewSymDense(dim, slices.Concat(prior.Psi...))
	psi.SymRankOne(psi, prior.Kappa, mat.NewVecDense(dim, prior.Mu))
	mu := floats.ScaleTo(make([]float64, dim), prior.Kappa/kappa, prior.Mu)
	for _, x := range points {
		psi.SymRankOne(psi, 1, mat.NewVecDense(dim, x))
		floats.AddScaled(mu, 1/kappa, x)
	}
	psi.SymRankOne(psi, -kappa, mat.NewVecDense(dim, mu))
	return mu, psi
}

// logStudent uses a general inverse and determinant, and no triangular factor.
func logStudent(x, mu []float64, scale mat.Matrix, freedom float64) float64 {
	var inverse mat.Dense
	if err := inverse.Inverse(scale); err != nil {
		return math.NaN()
	}
	dim := float64(len(x))
	gap := mat.NewVecDense(len(x), floats.SubTo(make([]float64, len(x)), x, mu))
	above, _ := math.Lgamma((freedom + dim) / 2)
	below, _ := math.Lgamma(freedom / 2)
	return above - below - dim/2*math.Log(freedom*math.Pi) - math.Log(mat.Det(scale))/2 -
		(freedom+dim)/2*math.Log(1+mat.Inner(gap, &inverse, gap)/freedom)
}

// Oracle: the batch formulas and the textbook Student-t, after each of many random moves.
func TestUpdatesMatchBatchFormulas(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for dim := 1; dim <= 11; dim++ {
		prior := randomPrior(r, dim)
		p, err := New(prior)
		if err != nil {
			t.Fatal(err)
		}
		var points [][]float64
		for range 200 {
			if len(points) > 0 && r.Float64() < 0.45 {
				i := r.IntN(len(points))
				if !p.Remove(points[i]) {
					t.Fatal("an ordinary point could not be removed")
				}
				points = slices.Delete(points, i, i+1)
			} else {
				points = append(points, normals(r, dim))
				p.Add(points[len(points)-1])
			}
			mu, psi := batch(prior, points)
			var got mat.SymDense
			got.SymOuterK(1, mat.NewDense(dim, dim, slices.Concat(p.L...)))
			if !floats.EqualApprox(p.Mu, mu, 1e-9) || !mat.EqualApprox(&got, psi, 1e-9) {
				t.Fatalf("P = %d: μ = %v and Ψ = %v, want %v and %v", dim, p.Mu, got, mu, psi)
			}
			n := float64(len(points))
			kappa, freedom := prior.Kappa+n, prior.Nu+n-float64(dim)+1
			psi.ScaleSym((kappa+1)/(kappa*freedom), psi)
			x := normals(r, dim)
			if got, want := p.LogPredictive(x), logStudent(x, mu, psi, freedom); !(math.Abs(got-want) < 1e-8) {
				t.Fatalf("P = %d: ln t = %v, want %v", dim, got, want)
			}
		}
	}
}

func TestCloneSharesNothing(t *testing.T) {
	p, _ := New(randomPrior(rand.New(rand.NewPCG(3, 4)), 3))
	x := []float64{1, 2, 3}
	before := p.LogPredictive(x)
	c := p.Clone()
	c.Add(x)
	if p.LogPredictive(x) != before || c.LogPredictive(x) <= before {
		t.Error("adding a point to a clone must raise its density there, and only there")
	}
}

func TestRemoveReportsCancellation(t *testing.T) {
	p, _ := New(randomPrior(rand.New(rand.NewPCG(5, 6)), 3))
	far := []float64{1e9, -1e9, 1e9}
	p.Add(far)
	if p.Remove(far) {
		t.Error("Ψ₀ was lost in rounding, and Remove did not say so")
	}
}

func TestNewRefusesBadPriors(t *testing.T) {
	for name, spoil := range map[string]func(*Prior){
		"no mean":    func(p *Prior) { p.Mu = nil },
		"NaN mean":   func(p *Prior) { p.Mu[0] = math.NaN() },
		"zero κ":     func(p *Prior) { p.Kappa = 0 },
		"small ν":    func(p *Prior) { p.Nu = 1 },
		"short Ψ":    func(p *Prior) { p.Psi = p.Psi[:1] },
		"ragged Ψ":   func(p *Prior) { p.Psi[1] = p.Psi[1][:1] },
		"lopsided Ψ": func(p *Prior) { p.Psi[0][1] = 0.5 },
		"singular Ψ": func(p *Prior) { p.Psi = [][]float64{{1, 1}, {1, 1}} },
	} {
		prior := Prior{Mu: []float64{0, 0}, Kappa: 1, Nu: 3, Psi: [][]float64{{1, 0}, {0, 1}}}
		spoil(&prior)
		if _, err := New(prior); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
