package plot

import (
	"marginalia/engine/sample"
	"marginalia/wasm/wire"
)

// A Strip is the picture of a discrete draw: weights laid end to end, u above them,
// and the running sums below. Every figure that draws from weights uses it.
type Strip struct {
	Weights []float64
	U       float64
	Thrown  bool     // whether there is a u yet
	Probe   string   // the parameter that dragging u sets, if any
	Names   []string // for outcomes that are not topics; those are drawn with Pen
	Pen     Pen
}

// Panel draws the strip. It uses the common labels "strip-u" and "strip-handle".
func (s Strip) Panel(area string, title wire.HTML, say wire.Say, width float64) wire.Panel {
	const low, high, rail, room = 0.24, 0.54, 0.72, 0.025 // room is the least width that holds a number
	c := New(Bare(0, 1), Bare(0, 1))
	c.Margins = [4]float64{0.2, 1.6, 0.2, 1.6}
	c.Rule(Muted.Thin(), Point{0, rail}, Point{1, rail})
	c.Note(Muted, Point{0, rail}, Left, "0")
	c.Note(Muted, Point{1, rail}, Right, "1")
	c.Note(Muted, Point{0, low}, Below, "0")

	sums, picked := sample.RunningSums(s.Weights), sample.Pick(s.Weights, s.U)
	total, from := sums[len(sums)-1], 0.0
	for k, sum := range sums {
		to, p, name := sum/total, Topic(k), Number(k)
		if s.Names != nil {
			p, name = s.Pen, s.Names[k]
		}
		if p = p.Opacity(0.28); s.Thrown && k == picked {
			p = p.Tint()
			c.Box(Ink.Width(2), Point{from, low}, Point{to, high})
		}
		c.Rect(p, Point{from, low}, Point{to, high})
		c.Rule(Ink.Thin(), Point{to, high}, Point{to, low - 0.04})
		if to-from > room {
			c.Hint(Ink, Point{(from + to) / 2, (low + high) / 2}, Centre, wire.Escape(name))
		}
		if k < len(sums)-1 {
			c.Hint(Ink, Point{to, low}, Below, wire.Short(sum))
		}
		from = to
	}
	c.Note(Ink, Point{1, low}, Below, wire.Short(total))
	if s.Thrown {
		side := AboveRight
		if s.U > 0.5 {
			side = AboveLeft
		}
		c.Trail(Drag, Point{s.U, rail}, Point{s.U, high})
		c.Note(Drag, Point{s.U, rail + 0.03}, side, say("strip-u", wire.Fixed(s.U, 3), s.U*total))
		if s.Probe != "" {
			c.HandleX(Point{s.U, rail}, say("strip-handle"), wire.Target{Key: s.Probe})
		}
	}
	return c.Panel(area, title, width, 6.5)
}
