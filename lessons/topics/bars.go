package topics

import (
	"math"
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/special"
	"marginalia/lessons/plot"
)

// In the bars corpus (Griffiths & Steyvers 2004) the words are the pixels of a square picture.
const (
	Side   = 5
	Pixels = Side * Side
)

// Bars are the planted topics: the picture's rows, and then its columns.
func Bars() [][]float64 {
	bars := make([][]float64, 2*Side)
	for k := range bars {
		bars[k] = make([]float64, Pixels)
	}
	for v := range Pixels {
		bars[v/Side][v], bars[Side+v%Side][v] = 1.0/Side, 1.0/Side
	}
	return bars
}

// Betas lists all of a fit's topics.
func Betas(fit Fit) (beta [][]float64) {
	for k := range fit.Shares() {
		beta = append(beta, fit.Beta(k))
	}
	return beta
}

// Shelf is a chart with room for tiles at x = 0, 1, 2, …, which hang down from y = 0.
func Shelf(across int, depth float64) *plot.Chart {
	return plot.Diagram(plot.Bare(-0.5, float64(across)-0.5), plot.Bare(-depth, 0))
}

// DocumentTile draws a document as the picture of its words.
func DocumentTile(c *plot.Chart, at plot.Point, words []int32) {
	Tile(c, plot.Ink, at, special.Normalised(corpus.Docs{Words: words}.Frequencies(Pixels)))
}

// TileSize is the width and height of a Tile, in a chart's coordinates.
const TileSize = 0.84

// Tile draws weights on the pixels as a picture whose top edge is centred on at.
// A pixel is solid at the weight that it has in a bar, or at the largest weight if that is more.
func Tile(c *plot.Chart, pen plot.Pen, at plot.Point, weights []float64) {
	const pixel = TileSize / Side
	left, top, solid := at[0]-TileSize/2, at[1], max(1.0/Side, slices.Max(weights))
	c.Rect(plot.Muted.Opacity(0.07), plot.Point{left, top}, plot.Point{left + TileSize, top - TileSize})
	// Drawing costs by the shape, so the pixels of one shade make one. Shades are closer where they are faint.
	const shades = 8
	shadeOf := func(v int) int { return int(math.Round(shades * math.Sqrt(weights[v]/solid))) }
	var boxes [shades + 1][][]plot.Point
	for v, end := 0, 0; v < len(weights); v = end {
		shade := shadeOf(v)
		for end = v + 1; end%Side != 0 && shadeOf(end) == shade; {
			end++
		}
		x, y := left+pixel*float64(v%Side), top-pixel*float64(v/Side)
		right := x + pixel*float64(end-v)
		boxes[shade] = append(boxes[shade], []plot.Point{{x, y}, {right, y}, {right, y - pixel}, {x, y - pixel}})
	}
	for shade := 2; shade <= shades; shade++ {
		c.Fills(pen.Opacity(float64(shade*shade)/shades/shades), boxes[shade])
	}
}
