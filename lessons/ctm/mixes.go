package ctm

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/ctm"
	"marginalia/engine/lda"
	"marginalia/engine/sample"
	"marginalia/engine/special"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

var mixes = figure.Figure{
	Spec: wire.Spec{
		ID: "logistic-normal", Steps: 400, Rates: []float64{10, 2, 100}, Jumps: []int{100}, Seeded: true,
		Params: []wire.Param{wire.Number("rho", 0.95, -0.95, 0.95, 0.05), wire.Number("spread", 1, 0.3, 3, 0.1)},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		v, rho := in.Number("spread")*in.Number("spread"), in.Number("rho")
		prior, err := ctm.NewPrior(make([]float64, 3), ctm.Matrix{{v, rho * v, 0}, {rho * v, v, 0}, {0, 0, v}})
		if err != nil {
			return nil, err
		}
		r := &mixesRun{prior: prior, random: in.Random("data"), logSum: make([]float64, 3)}
		for range 100 {
			r.Step()
		}
		return r, nil
	},
}

type mixesRun struct {
	prior   ctm.Prior
	random  *sample.Stream
	x       []float64 // the newest scores
	thetas  [][]float64
	logSum  []float64 // Σ_d ln θ_d
	density float64   // Σ_d ln p(θ_d) under the prior
}

func (r *mixesRun) Step() {
	r.x = r.prior.Draw(r.random)
	r.thetas = append(r.thetas, special.Softmax(r.x))
	logTheta := append([]float64{}, r.x...)
	floats.AddConst(-floats.LogSumExp(r.x), logTheta)
	floats.Add(r.logSum, logTheta)
	r.density += r.prior.LogMixDensity(logTheta)
}

func (r *mixesRun) Frame(view *figure.View) wire.Frame {
	say, n, theta := view.Say, float64(len(r.thetas)), r.thetas[len(r.thetas)-1]
	objective := lda.AlphaObjective{D: n, S: r.logSum}
	alpha, _ := objective.Maximise([]float64{1, 1, 1})
	var a, b, aa, bb, ab float64
	for _, t := range r.thetas {
		a, b, aa, bb, ab = a+t[0], b+t[1], aa+t[0]*t[0], bb+t[1]*t[1], ab+t[0]*t[1]
	}
	seen, allowed := (n*ab-a*b)/math.Sqrt((n*aa-a*a)*(n*bb-b*b)), ctm.DirichletCorrelation(alpha, 0, 1)
	lost := (r.density - objective.Value(alpha)) / n
	left := plot.Simplex(func(logTheta []float64) float64 { return special.MeanLogDirichlet(alpha, logTheta) }, r.thetas, 4, say)
	right := plot.Simplex(r.prior.LogMixDensity, r.thetas, 4, say)
	right.Ring(plot.Ink.Width(2), plot.Mix(theta...), 14)
	triple := func(key string, f func(k int) float64) wire.HTML {
		return say(key, wire.Fixed(f(0), 2), wire.Fixed(f(1), 2), wire.Fixed(f(2), 2))
	}
	return wire.Frame{
		Layout: `"dirichlet normal" minmax(14em, 25em) "numbers update" minmax(8.4em, 1fr) / 1fr 1fr`,
		Panels: []wire.Panel{
			left.Panel("dirichlet", say("dirichlet-title"), 25, 22),
			right.Panel("normal", say("normal-title"), 25, 22),
			correlations(seen, allowed, say).Panel("numbers", say("correlation"), 25, 7),
			{Area: "update", Equation: []wire.HTML{
				triple("symbols", func(k int) float64 { return r.x[k] }),
				triple("numbers", func(k int) float64 { return math.Exp(r.x[k]) }),
				triple("result", func(k int) float64 { return theta[k] }),
			}},
		},
		Narration: say("story", len(r.thetas), wire.Fixed(lost, 2)),
		Values:    map[string]any{"seen": seen, "allowed": allowed, "lost": lost, "theta": theta},
	}
}

// correlations puts the two on one scale, of which a Dirichlet can reach only the negative half.
func correlations(seen, allowed float64, say wire.Say) *plot.Chart {
	c := plot.New(plot.Bare(-1, 1).Every(0.5), plot.Bare(0, 1))
	c.Rect(plot.Exact.Opacity(0.1), plot.Point{-1, 0}, plot.Point{0, 1})
	mark := func(pen plot.Pen, value, height float64, label string) {
		side := plot.Right
		if value > -0.1 {
			side = plot.Left
		}
		c.Note(pen, c.Track(pen, plot.Point{value, 0}, plot.Point{value, height}), side, say(label, wire.Fixed(value, 2)))
	}
	mark(plot.Exact, allowed, 0.78, "allowed")
	mark(plot.Sample, seen, 0.32, "seen")
	return c
}
