package bounds

import (
	"math"
	"math/bits"

	"marginalia/engine/bound"
	"marginalia/lessons/figure"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

var tangentBound = figure.Figure{
	Spec: wire.Spec{
		ID: "tangent-bound", Steps: 31, Rates: []float64{3, 1, 10},
		Params: []wire.Param{
			wire.Choice("f", "log", "log-logistic", "logistic", "on", "dented"),
			wire.Number("lambda", 0.9, 0.05, 2, 0.01).In(wire.ScopeView),
			wire.Number("x", 2, -4, 5, 0.05).In(wire.ScopeView),
		},
	},
	Start: func(in figure.Setup) (figure.Run, error) { return newTangentRun(in.Choice("f")), nil },
}

type tangentRun struct {
	bound.Transform
	name       string
	x, y       wire.Range // of the main chart
	xs, slopes wire.Range // what the reader may choose
	steepest   float64    // the limit of the lines that the steps add
	shown      func(float64) float64
	lines      []float64 // the slopes added so far
}

func newTangentRun(name string) *tangentRun {
	between := func(low, high float64) wire.Range { return wire.Range{Min: low, Max: high} }
	r := &tangentRun{
		Transform: bound.Log, name: name, x: between(-1, 5), y: between(-2, 3), xs: between(0.04, 5),
		slopes: between(0.05, 2), steepest: 50, shown: func(y float64) float64 { return y },
	}
	switch name {
	case "dented":
		r.Transform = bound.Dented()
	case "on":
		r.Transform, r.y = bound.LogOn, between(-3, 1.5)
	case "log-logistic", "logistic":
		r.Transform, r.x, r.y = bound.LogLogistic, between(-4, 4), between(-4, 2)
		r.xs, r.slopes, r.steepest = r.x, between(0.05, 0.99), 1
	}
	if name == "logistic" {
		r.y, r.shown = between(0, 2), math.Exp
	}
	return r
}

// Step adds the lowest line over one more point. Reversing the bits of a counter
// visits ½, ¼, ¾, ⅛, … of the way across, so that the lines are always spread out.
func (r *tangentRun) Step() {
	share := float64(bits.Reverse8(uint8(len(r.lines)+1))) / 256
	r.lines = append(r.lines, r.Tightest(r.xs.At(share), 0, r.steepest))
}

func (r *tangentRun) Frame(view *figure.View) wire.Frame {
	say := view.Say
	lambda, x := min(view.Number("lambda"), r.slopes.Max), min(max(view.Number("x"), r.xs.Min), r.xs.Max)
	best := r.Tightest(x, 0, r.steepest)
	upper, exact := r.shown(r.Upper(lambda, x)), r.shown(r.F(x))
	gap, least := max(upper-exact, 0), max(r.shown(r.Upper(best, x))-exact, 0)
	curve, envelope := r.curve(lambda, x, say)

	form := "line"
	if r.name == "logistic" {
		form = "exp"
	}
	narration := say("loose", wire.Given(lambda), wire.Fixed(r.Touch(lambda), 2), wire.Given(x))
	switch {
	case lambda != view.Number("lambda") || x != view.Number("x"):
		narration = say("held", wire.Given(lambda), wire.Given(x))
	case least > 0.01:
		narration = say("bridged", wire.Given(x), wire.Fixed(least, 3))
	case view.Step > 0:
		narration = say("added", view.Step+1)
	case gap < 5e-4:
		narration = say("tight", wire.Given(x))
	}
	return wire.Frame{
		Layout: `"curve height" 1fr "curve conjugate" 1fr "update numbers" auto / 3fr 2fr`,
		Panels: []wire.Panel{
			curve.Panel("curve", say("title-"+r.name), 31, 23),
			r.height(lambda, x, say).Panel("height", say("height-title", wire.Given(x)), 20, 11),
			{Area: "update", Equation: []wire.HTML{
				say(form + "-symbols"),
				say(form+"-numbers", wire.Given(lambda), wire.Operand(wire.Given(x)), wire.Operand(wire.Fixed(r.Conjugate(lambda), 3))),
				say(form+"-result", wire.Fixed(exact, 3), wire.Fixed(upper, 3)),
			}},
			r.conjugate(lambda, say).Panel("conjugate", say("conjugate-title"), 20, 11),
			{Area: "numbers", Readouts: []wire.Readout{
				{Label: say("gap"), Value: wire.Fixed(gap, 3), Hint: say("gap-hint"), Role: plot.Gap.Role},
				{Label: say("least"), Value: wire.Fixed(least, 3), Hint: say("least-hint", wire.Fixed(best, 2)), Role: plot.Gap.Role},
			}},
		},
		Narration: narration,
		Values: map[string]any{
			"upper": upper, "exact": exact, "gap": gap, "leastGap": least, "bestLambda": best,
			"conjugate": r.Conjugate(lambda), "touch": r.Touch(lambda), "envelopeGap": envelope(x) - exact,
		},
	}
}

// curve draws f under its lines, and also returns their envelope: the lowest of them at each x.
func (r *tangentRun) curve(lambda, x float64, say wire.Say) (c *plot.Chart, envelope func(float64) float64) {
	c = plot.New(plot.Linear(r.x.Min, r.x.Max, "x"), plot.Linear(r.y.Min, r.y.Max, ""))
	slopes := append([]float64{lambda}, r.lines...)
	conjugates := make([]float64, len(slopes))
	for k, slope := range slopes {
		conjugates[k] = r.Conjugate(slope)
		draw, pen := c.Guide, plot.Approx.Faint()
		line := func(x float64) float64 { return r.shown(slope*x - conjugates[k]) }
		if k == 0 {
			draw, pen = c.Line, plot.Approx.Width(3)
		}
		if r.name == "logistic" {
			draw(pen, plot.Curve(r.x, line)...)
		} else {
			draw(pen, plot.Point{r.x.Min, line(r.x.Min)}, plot.Point{r.x.Max, line(r.x.Max)})
		}
	}
	envelope = func(x float64) float64 {
		lowest := math.Inf(1)
		for k, slope := range slopes {
			lowest = min(lowest, slope*x-conjugates[k])
		}
		return r.shown(lowest)
	}
	f := plot.Curve(r.xs, func(x float64) float64 { return r.shown(r.F(x)) })
	c.Area(plot.Exact, r.y.Min, f)
	c.Fill(plot.Gap.Opacity(0.14), append(f, plot.Curve(wire.Range{Min: r.xs.Max, Max: r.xs.Min}, envelope)...)...)

	inside := func(x, y float64) plot.Point { return plot.Point{x, r.y.At(r.y.Share(r.shown(y)))} }
	if touch := r.Touch(lambda); touch <= r.x.Max && touch >= r.x.Min {
		c.Dots(plot.Approx, 9, inside(touch, r.F(touch)))
	}
	if r.name != "logistic" && -conjugates[0] < r.y.Max {
		c.Upright(plot.Muted.Faint(), 0)
		c.Ring(plot.Ink.Width(1.6), inside(0, -conjugates[0]), 9)
		c.Note(plot.Ink, inside(0, -conjugates[0]), plot.AboveLeft, say("intercept"))
	}
	c.Rule(plot.Gap.Width(3), inside(x, r.F(x)), inside(x, r.Upper(lambda, x)))
	c.HandleX(inside(x, r.F(x)), say("x-handle"), wire.Target{Key: "x"})
	return c, envelope
}

// height charts the bound at x against λ, over the exact value that it cannot pass.
func (r *tangentRun) height(lambda, x float64, say wire.Say) *plot.Chart {
	exact, upper := r.shown(r.F(x)), func(l float64) float64 { return r.shown(r.Upper(l, x)) }
	room := max(upper(r.slopes.Min), upper(r.slopes.Max)) - exact
	c := r.againstLambda(upper, plot.Linear(exact-0.3*room, exact+1.05*room, ""), plot.Approx, lambda, say)
	c.Level(plot.Exact, exact)
	c.Note(plot.Exact, plot.Point{c.X.Max, exact}, plot.BelowLeft, say("exact", wire.Fixed(exact, 3)))
	c.Rule(plot.Gap.Width(3), plot.Point{lambda, exact}, plot.Point{lambda, upper(lambda)})
	return c
}

func (r *tangentRun) conjugate(lambda float64, say wire.Say) *plot.Chart {
	low, high := min(0, r.Conjugate(r.slopes.Min)), max(r.Conjugate(0.5), r.Conjugate(r.slopes.Max))
	c := r.againstLambda(r.Conjugate, plot.Around(low, high, ""), plot.Ink.Width(2), lambda, say)
	for _, slope := range r.lines {
		if slope <= r.slopes.Max {
			c.Dots(plot.Approx.Opacity(0.6), 6, plot.Point{slope, r.Conjugate(slope)})
		}
	}
	return c
}

// againstLambda charts a function of λ, with the reader's λ as a handle on it.
func (r *tangentRun) againstLambda(f func(float64) float64, y plot.Axis, pen plot.Pen, lambda float64, say wire.Say) *plot.Chart {
	c := plot.New(plot.Linear(0, math.Ceil(r.slopes.Max), say("slope")).Every(0.5), y)
	c.Margins[3] = 2.9 // The two charts share their λ axis.
	c.Line(pen, plot.Curve(r.slopes, f)...)
	c.HandleX(plot.Point{lambda, f(lambda)}, say("lambda-handle"), wire.Target{Key: "lambda"})
	return c
}
