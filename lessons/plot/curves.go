package plot

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"marginalia/wasm/wire"
)

// A Point is (x, y) in a chart's own coordinates.
type Point = [2]float64

// Curve samples y = f(x) over a range, finely enough to look smooth.
func Curve(over wire.Range, f func(x float64) float64) []Point { return sampled(121, over, f) }

// SmallCurve is a Curve for a chart of at most a third of the stage's width, which needs fewer points.
func SmallCurve(over wire.Range, f func(x float64) float64) []Point { return sampled(61, over, f) }

func sampled(n int, over wire.Range, f func(x float64) float64) []Point {
	points := make([]Point, n)
	for i, x := range floats.Span(make([]float64, n), over.Min, over.Max) {
		points[i] = Point{x, f(x)}
	}
	return points
}

// Transposed swaps x and y, to stand a curve along the vertical axis.
func Transposed(points []Point) []Point {
	swapped := make([]Point, len(points))
	for i, p := range points {
		swapped[i] = Point{p[1], p[0]}
	}
	return swapped
}

// Series plots values against their index. A long one is thinned, keeping its start whole.
func Series(values []float64) (points []Point) {
	for i := 0; i < len(values)-1; i += 1 + min(i/50, len(values)/200) {
		points = append(points, Point{float64(i), values[i]})
	}
	return append(points, Point{float64(len(values) - 1), values[len(values)-1]})
}

// Contour is the closed curve on which f lies drop below its value at peak. It bisects along
// rays from the peak, so f must fall along each; NaN counts as far below. reach is a rough
// size of the curve in x and y, which spreads the rays evenly round it.
func Contour(f func(x, y float64) float64, peak, reach Point, drop float64) []Point {
	return contour(120, f, peak, reach, drop)
}

// RoundContour is a Contour that is nearly round in units of reach, and so needs fewer rays.
func RoundContour(f func(x, y float64) float64, peak, reach Point, drop float64) []Point {
	return contour(60, f, peak, reach, drop)
}

func contour(rays int, f func(x, y float64) float64, peak, reach Point, drop float64) []Point {
	level := f(peak[0], peak[1]) - drop
	points := make([]Point, rays+1)
	for i := range rays {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(rays))
		at := func(r float64) (x, y float64) { return peak[0] + r*cos*reach[0], peak[1] + r*sin*reach[1] }
		inside, outside := 0.0, 1.0
		for outside < 1e6 && f(at(outside)) > level {
			inside, outside = outside, 2*outside
		}
		for range 12 {
			if middle := (inside + outside) / 2; f(at(middle)) > level {
				inside = middle
			} else {
				outside = middle
			}
		}
		points[i][0], points[i][1] = at(inside)
	}
	points[rays] = points[0]
	return points
}
