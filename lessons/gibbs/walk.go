package gibbs

import (
	"gonum.org/v1/gonum/stat"

	"marginalia/engine/mcmc"
	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

// reach is how far the picture extends from the origin.
const reach = 4

var walk = figure.Figure{
	Spec: wire.Spec{
		ID: "gibbs-2d", Steps: 4000, Rates: []float64{1, 4, 30, 400}, Jumps: []int{100, 1000}, Seeded: true,
		Params: []wire.Param{
			wire.Choice("target", "bell", "ring", "islands"),
			wire.Number("rho", 0.8, -0.99, 0.99, 0.01).When("target", "bell"),
			wire.Integer("burn", 0, 0, 200).In(wire.ScopeView),
			wire.List("start", []float64{3, -2.5}, -reach, reach, 0.1).WithoutControl(),
			wire.Number("u", 0.8, 0.001, 0.999, 0.001).In(wire.ScopeProbe).WithoutControl(),
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) {
		target := map[string]mcmc.Target{
			"bell":    mcmc.Bell{Rho: in.Number("rho")},
			"ring":    mcmc.Ring{Radius: 2.4, Width: 0.3},
			"islands": mcmc.Islands{Centre: 1.8, Width: 0.45},
		}[in.Choice("target")]
		start := mcmc.Point(in.List("start"))
		return &walkRun{
			chain: mcmc.Gibbs{Target: target, At: start}, random: in.Random("sampler"),
			path: []plot.Point{start}, move: mcmc.Move{Slice: target.Slice(0, start[1])},
		}, nil
	},
}

type walkRun struct {
	chain  mcmc.Gibbs
	random *sample.Stream
	move   mcmc.Move    // the latest; before the first, the one to come
	path   []plot.Point // the start, and the place after each move
	xs     []float64    // x after each sweep
}

func (r *walkRun) Step() {
	r.move = r.chain.Step(r.random)
	r.path = append(r.path, r.chain.At)
	if r.move.Axis == 1 {
		r.xs = append(r.xs, r.chain.At[0])
	}
}

// A hop is the move on show: the latest, or what it would have been with the reader's u.
type hop struct {
	mcmc.Move
	from, to plot.Point
}

func (h hop) names() (moved, held string) {
	names := [2]string{"x", "y"}
	return names[h.Axis], names[1-h.Axis]
}

func (r *walkRun) Frame(view *figure.View) wire.Frame {
	say, burn := view.Say, min(view.Int("burn"), len(r.xs))
	h, story := hop{Move: r.move, from: r.path[max(view.Step-1, 0)]}, "moved"
	if u, dragged := view.Probe("u"); dragged || view.Step == 0 {
		h.U, story = u, "supposed"
	}
	h.to = h.from
	h.to[h.Axis] = h.Slice.Quantile(h.U)
	moved, held := h.names()
	heldAt, landed, u := wire.Fixed(h.to[1-h.Axis], 2), wire.Fixed(h.to[h.Axis], 2), wire.Fixed(h.U, 3)

	kept := r.xs[burn:]
	size, mean, spread := mcmc.EffectiveSize(kept), 0.0, 0.0
	readouts := []wire.Readout{
		{Label: say("mean"), Value: "–", Hint: say("mean-hint"), Role: plot.Sample.Role},
		{Label: say("size"), Value: "–", Hint: say("size-hint"), Role: plot.Sample.Role},
	}
	if len(kept) > 0 {
		mean, spread = stat.PopMeanStdDev(kept, nil)
		readouts[0].Value = wire.Fixed(mean, 2)
	}
	if len(kept) >= fewestSweeps {
		readouts[1].Value = say("size-of", wire.Fixed(size, 0), len(kept))
	}
	values := map[string]any{
		"x": h.to[0], "y": h.to[1], "u": h.U, "from": h.from[:], "kept": len(kept), "xs": r.xs,
		"mean": mean, "spread": spread, "ess": size, "lag1": mcmc.Autocorrelation(kept)(1),
	}
	equation := []wire.HTML{say(moved + "-symbols"), say(moved+"-numbers", u, heldAt), say("result", landed)}
	if bell, known := r.chain.Target.(mcmc.Bell); known {
		equation[0], equation[1] = say(moved+"-bell"), say("bell-numbers", wire.Given(bell.Rho), wire.Operand(heldAt), bell.Width(), u)
		readouts[1].Hint = say("size-exact", roughly(float64(len(kept))*bell.Efficiency()))
		values["width"], values["efficiency"] = bell.Width(), bell.Efficiency()
	}
	return wire.Frame{
		Layout: `"plane slice" 4fr "plane trace" 3fr "plane lags" 3fr "update numbers" auto / 1fr 1fr`,
		Panels: []wire.Panel{
			r.plane(h, burn, say).Panel("plane", say("plane-title"), 26, 25),
			sliceChart(h, say).Panel("slice", say(moved+"-title", heldAt), 26, 9),
			{Area: "update", Equation: equation},
			traceChart(r.xs, r.path[0][0], burn, say).Panel("trace", say("trace-title"), 26, 6.5),
			lagChart(kept, r.chain.Target, say).Panel("lags", say("lags-title"), 26, 6.5),
			{Area: "numbers", Readouts: readouts},
		},
		Narration: say(story, held, heldAt, u, moved, landed),
		Values:    values,
	}
}

// roughly rounds a number of draws, keeping a decimal where it would otherwise read as none.
func roughly(draws float64) wire.HTML {
	if 0 < draws && draws < 1 {
		return wire.Fixed(draws, 1)
	}
	return wire.Fixed(draws, 0)
}
