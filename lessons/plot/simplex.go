package plot

import (
	"math"

	"marginalia/wasm/wire"
)

// Mix puts θ in a triangle whose corners are all of topic 1, 2 or 3.
func Mix(theta ...float64) Point { return Point{theta[1] + theta[2]/2, theta[2]} }

// Simplex draws that triangle, shaded by a density, with a dot for each of the mixes.
// It uses the label "corner".
func Simplex(logDensity func(logTheta []float64) float64, mixes [][]float64, diameter float64, say wire.Say) *Chart {
	c := New(Bare(0, 1), Bare(0, 1))
	c.Margins = [4]float64{1, 1.5, 2.1, 1.5}
	c.shade(logDensity)
	c.Rule(Exact.Thin(), Mix(1, 0, 0), Mix(0, 1, 0), Mix(0, 0, 1), Mix(1, 0, 0))
	var points []Point
	for _, theta := range mixes {
		points = append(points, Mix(theta...))
	}
	c.Covers(Sample.Opacity(0.7), points, diameter)
	for k, side := range []Side{BelowRight, BelowLeft, Right} {
		corner := make([]float64, 3)
		corner[k] = 1
		at := Mix(corner...)
		c.Badge(k, at, 20)
		c.Note(Ink, Point{at[0] + []float64{0.02, -0.02, 0.03}[k], at[1] - 0.015*(1-at[1])}, side, say("corner", Number(k)))
	}
	return c
}

// shade tiles the triangle with small ones, each as dark as the density at its centre.
func (c *Chart) shade(logDensity func(logTheta []float64) float64) {
	const n, shades = 22, 26
	var triangles [shades + 1][]Point
	at := func(i, j float64) Point { return Mix((n-i-j)/n, i/n, j/n) }
	for i := 0.0; i < n; i++ {
		for j := 0.0; i+j < n; j++ {
			for flip := 0.0; flip < 2 && i+j+flip < n; flip++ {
				x, y := (i+(1+flip)/3)/n, (j+(1+flip)/3)/n
				density := math.Exp(logDensity([]float64{math.Log(1 - x - y), math.Log(x), math.Log(y)}))
				if shade := math.Round(shades * density / (density + 5)); shade > 0 {
					triangles[int(shade)] = append(triangles[int(shade)], at(i+flip, j+flip), at(i+1, j), at(i, j+1))
				}
			}
		}
	}
	for shade, alike := range triangles {
		c.Triangles(Exact.Opacity(0.65*float64(shade)/shades), alike)
	}
}
