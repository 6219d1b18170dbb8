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
		if bin := (x - h.Over.Min) / h.width; bin >= 0 && bin < float64(len(h.Counts)) {
			h.Counts[int(bin)]++
		}
	}
	h.draws += len(draws)
	return h
}

// Width is that of a bin.
func (h *Histogram) Width() float64 { return h.width }

// Bars calls draw with each bar's ends and its height as a density.
func (h *Histogram) Bars(draw func(from, to, density float64)) {
	for bin, count := range h.Counts {
		from := h.Over.Min + float64(bin)*h.Width()
		draw(from+0.07*h.Width(), from+0.93*h.Width(), count/float64(max(h.draws, h.full))/h.Width())
	}
}
