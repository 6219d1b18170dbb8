package gibbs

import (
	"math"
	"slices"

	"marginalia/engine/mcmc"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

var extent = wire.Range{Min: -reach, Max: reach}

// plane shows the target, the samples so far, and the slice along which the chain has just moved.
func (r *walkRun) plane(h hop, burn int, say wire.Say) *plot.Chart {
	const mostDots, mostMoves = 300, 24
	c := plot.New(plot.Linear(-reach, reach, say("x")), plot.Linear(-reach, reach, say("y")))
	for _, drop := range []float64{0.5, 2, 4.5} { // 1, 2 and 3 standard deviations
		for _, shape := range outlines(r.chain.Target, drop) {
			c.Fill(plot.Exact.Opacity(0.17), shape...)
		}
	}

	var burnt, kept []plot.Point
	for sweep := 0; sweep < len(r.xs); sweep += 1 + (len(r.xs)-1)/mostDots {
		if at := r.path[2*sweep+2]; sweep < burn {
			burnt = append(burnt, at)
		} else {
			kept = append(kept, at)
		}
	}
	c.Cloud(plot.Gap.Opacity(0.6), 5, burnt...)
	c.Cloud(plot.Sample.Opacity(0.65), 5, kept...)
	c.Rule(plot.Sample.Faint().Opacity(0.6), r.path[max(len(r.path)-mostMoves, 0):max(len(r.path)-1, 1)]...)

	// The slice stands on its line, on the side that has room.
	held := h.from[1-h.Axis]
	rise := 1.2
	if held > reach-rise {
		rise = -rise
	}
	slice := append(profile(h, held, rise), plot.Point{reach, held}, plot.Point{-reach, held})
	if h.Axis == 1 {
		slice = plot.Transposed(slice)
	}
	c.Fill(plot.Slice.Opacity(0.25), slice...)
	c.Rule(plot.Slice.Width(1.6), slice...)
	c.Trail(plot.Drag, h.from, h.to)
	c.HandlePoint(r.path[0], say("start-handle"), "start")
	c.Hint(plot.Drag, plot.Point{r.path[0][0], max(r.path[0][1]-0.15, 0.6-reach)}, plot.Below, say("start"))
	return c
}

// profile is the slice's density, scaled to stand on a floor with its peak at floor + rise.
func profile(h hop, floor, rise float64) []plot.Point {
	var curve []plot.Point
	for _, half := range []wire.Range{{Min: -reach}, {Max: reach}} { // Twice the points, for narrow slices.
		curve = append(curve, plot.Curve(half, h.Slice.Prob)...)
	}
	var top float64
	for _, point := range curve {
		top = max(top, point[1])
	}
	for i := range curve {
		curve[i][1] = floor + rise*curve[i][1]/top
	}
	return curve
}

// outlines are the shapes within which the log density is less than drop below its peak.
func outlines(target mcmc.Target, drop float64) [][]plot.Point {
	switch t := target.(type) {
	case mcmc.Ring:
		half := t.Width * math.Sqrt(2*drop)
		hole := circle(t.Radius - half)
		slices.Reverse(hole)
		return [][]plot.Point{append(circle(t.Radius+half), hole...)}
	case mcmc.Islands:
		size := plot.Point{t.Width, t.Width}
		return [][]plot.Point{
			plot.Contour(t.LogShape, plot.Point{t.Centre, t.Centre}, size, drop),
			plot.Contour(t.LogShape, plot.Point{-t.Centre, -t.Centre}, size, drop),
		}
	}
	return [][]plot.Point{plot.Contour(target.LogShape, plot.Point{}, plot.Point{1, 1}, drop)}
}

func circle(radius float64) []plot.Point {
	points := plot.Curve(wire.Range{Max: 2 * math.Pi}, math.Sin)
	for i, p := range points {
		points[i] = plot.Point{radius * math.Cos(p[0]), radius * p[1]}
	}
	return points
}

// sliceChart is the first lesson's picture: u goes across to the slice's CDF, and drops.
func sliceChart(h hop, say wire.Say) *plot.Chart {
	c := plot.New(plot.Linear(-reach, reach, ""), plot.Bare(0, 1).Every(1))
	c.Margins[3] = 1.9
	density, landed := profile(h, 0, 0.6), extent.At(extent.Share(h.to[h.Axis]))
	c.Area(plot.Slice.Width(1.6), 0, density)
	c.Guide(plot.Ink, plot.Curve(extent, h.Slice.CDF)...)
	c.Hint(plot.Ink, plot.Point{reach, 1}, plot.BelowLeft, say("slice-cdf"))
	c.Trail(plot.Drag, plot.Point{-reach, h.U}, plot.Point{landed, h.U}, plot.Point{landed, 0})
	c.HandleY(plot.Point{-reach, h.U}, say("strip-handle"), wire.Target{Key: "u"})
	return c
}
