package gibbs

import (
	"marginalia/engine/mcmc"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

// fewestSweeps is how many it takes before an autocorrelation is worth showing.
const fewestSweeps = 10

// traceChart is x against the sweep, with the burn-in marked.
func traceChart(xs []float64, start float64, burn int, say wire.Say) *plot.Chart {
	const mostPoints = 400
	sweeps := 2000
	for _, span := range []int{1000, 500, 200, 100, 20} {
		if len(xs) <= span {
			sweeps = span
		}
	}
	c := plot.New(plot.Linear(0, float64(sweeps), ""), plot.Bare(-reach, reach).Every(reach))
	c.Margins[1] = 1.4
	points := []plot.Point{{0, start}}
	for i := 0; i < len(xs); i += 1 + (sweeps-1)/mostPoints {
		points = append(points, plot.Point{float64(i + 1), xs[i]})
	}
	if burn > 0 {
		c.Rect(plot.Gap.Opacity(0.15), plot.Point{0, -reach}, plot.Point{float64(burn), reach})
		c.Hint(plot.Gap, plot.Point{0, -reach}, plot.AboveRight, say("burnt"))
	}
	c.Level(plot.Exact.Thin(), 0)
	c.Track(plot.Sample.Width(1.3), points...)
	return c
}

// lagChart is the autocorrelation of the kept draws, over the exact one where that is known.
func lagChart(kept []float64, target mcmc.Target, say wire.Say) *plot.Chart {
	const lags = 30
	c := plot.New(plot.Bare(-0.5, lags+0.5).Every(10), plot.Bare(-0.25, 1).Every(1))
	c.Margins[1], c.Margins[3] = 1.4, 1.9
	bell, known := target.(mcmc.Bell)
	bars := func(pen plot.Pen, width float64, height func(lag int) float64) {
		var corners []plot.Point
		for lag := range lags + 1 {
			corners = append(corners, plot.Point{float64(lag) - width/2, 0}, plot.Point{float64(lag) + width/2, height(lag)})
		}
		c.Rects(pen, corners)
	}
	if known {
		bars(plot.Exact.Opacity(0.3), 0.9, bell.Autocorrelation)
	}
	if len(kept) >= fewestSweeps {
		bars(plot.Sample.Opacity(0.9), 0.4, mcmc.Autocorrelation(kept))
	}
	c.Level(plot.Muted.Thin().Opacity(0.5), 0)
	if known {
		c.Hint(plot.Exact, plot.Point{lags, 1}, plot.BelowLeft, say("lags-exact"))
	}
	return c
}
