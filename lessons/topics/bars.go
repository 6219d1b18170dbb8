package topics

import (
	"slices"

	"marginalia/engine/corpus"
	"marginalia/engine/metric"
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

// Recovered is the distance within which a topic counts as having found a bar.
const Recovered = 0.2

// MatchBars pairs each planted bar with a topic, and gives their distance. A bar that gets none has −1, at distance 1.
func MatchBars(planted, beta [][]float64) (partners []int, distances []float64) {
	partners, distances = metric.Match(planted, beta), slices.Repeat([]float64{1}, len(planted))
	for bar, k := range partners {
		if k >= 0 {
			distances[bar] = metric.Distance(planted[bar], beta[k])
		}
	}
	return partners, distances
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
	from, to := plot.Point{at[0] - TileSize/2, at[1]}, plot.Point{at[0] + TileSize/2, at[1] - TileSize}
	c.Tile(pen, from, to, weights, max(1.0/Side, slices.Max(weights)))
}
