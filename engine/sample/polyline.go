package sample

import (
	"math"
	"slices"
)

// A Polyline is the law whose density joins evenly spaced heights by straight lines.
// On a fine grid it stands in for any density that can be evaluated but not integrated.
type Polyline struct {
	low, width float64   // where the first piece starts, and the width of each
	heights    []float64 // not normalised
	areas      []float64 // the area to the left of each height
}

// NewPolyline spreads two or more heights from low to high. They must pass CheckWeights.
func NewPolyline(low, high float64, heights []float64) *Polyline {
	width := (high - low) / float64(len(heights)-1)
	trapezia := make([]float64, len(heights))
	for k := 1; k < len(heights); k++ {
		trapezia[k] = width * (heights[k-1] + heights[k]) / 2
	}
	return &Polyline{low, width, heights, RunningSums(trapezia)}
}

// Total is the area under the heights.
func (p *Polyline) Total() float64 { return p.areas[len(p.areas)-1] }

// A Piece is one straight part. The area to the left of Start + d is
//
//	Before + Height·d + Slope·d²/2
type Piece struct{ Start, Before, Height, Slope float64 }

func (p *Polyline) piece(k int) Piece {
	k = min(max(k, 0), len(p.heights)-2)
	return Piece{p.low + float64(k)*p.width, p.areas[k], p.heights[k], (p.heights[k+1] - p.heights[k]) / p.width}
}

// Prob is the height at x over the total area.
func (p *Polyline) Prob(x float64) float64 {
	at := (x - p.low) / p.width
	if at < 0 || at > float64(len(p.heights)-1) {
		return 0
	}
	piece := p.piece(int(at))
	return (piece.Height + piece.Slope*(x-piece.Start)) / p.Total()
}

// CDF is the share of the area that lies to the left of x.
func (p *Polyline) CDF(x float64) float64 {
	piece := p.piece(int(min(max((x-p.low)/p.width, 0), float64(len(p.heights)))))
	d := min(max(x-piece.Start, 0), p.width)
	return (piece.Before + piece.Height*d + piece.Slope*d*d/2) / p.Total()
}

// Locate finds the first piece by whose end the area has reached u·Total.
func (p *Polyline) Locate(u float64) Piece {
	end, _ := slices.BinarySearch(p.areas, u*p.Total())
	return p.piece(end - 1)
}

// Quantile solves the piece's quadratic for d, in the form that also holds for a flat piece.
func (p *Polyline) Quantile(u float64) float64 {
	piece := p.Locate(u)
	rest := u*p.Total() - piece.Before
	if rest <= 0 {
		return piece.Start
	}
	root := math.Sqrt(max(piece.Height*piece.Height+2*piece.Slope*rest, 0))
	return piece.Start + min(2*rest/(piece.Height+root), p.width)
}
