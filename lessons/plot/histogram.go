package plot

import (
	"marginalia/wasm/wire"
)

// A Histogram is a pile of draws. Each of its first draws adds a brick of fixed size, so that
// it is seen to grow; from then on its area is 1.
type Histogram struct {
	Over        wire.Range
	Counts      []float64
	width       float64
	draws, full int
}

// NewHistogram makes an empty pile, which is full-grown after the given number of draws.
func NewHistogram(over wire.Range, bins, full int) *Histogram {
	return &Histogram{Over: over, Counts: make([]float64, bins), width: (over.Max - over.Min) / float64(bins), full: full}
}

// Add counts draws, and returns the pile. Those outside its range take their share of the area with them.
func (h *Histogram) Add(draws ...float64) *Histogram {
	for _, x := range draws {
		h.AddOne(x)
	}
	return h
}

// AddOne counts one draw.
func (h *Histogram) AddOne(x float64) {
	if bin := (x - h.Over.Min) / h.width; bin >= 0 && bin < float64(len(h.Counts)) {
		h.Counts[int(bin)]++
	}
	h.draws++
}

// Width is that of a bin.
func (h *Histogram) Width() float64 { return h.width }

// Draw adds the bars to a chart. place gives a bar's opposite corners, from its ends and its height as a density.
func (h *Histogram) Draw(c *Chart, p Pen, place func(from, to, density float64) (Point, Point)) {
	var corners []Point
	for bin, count := range h.Counts {
		from := h.Over.Min + float64(bin)*h.width
		first, second := place(from+0.07*h.width, from+0.93*h.width, count/float64(max(h.draws, h.full))/h.width)
		if h.draws <= h.full {
			c.Rect(p, first, second)
		} else { // One more draw changes too little to need a tween.
			corners = append(corners, first, second)
		}
	}
	c.Rects(p, corners)
}
