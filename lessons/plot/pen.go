// Package plot builds the figures' charts with go-echarts, in one style and one palette.
package plot

import (
	"strconv"

	"marginalia/wasm/wire"
)

// A Pen is a colour role and a way of drawing with it.
type Pen struct {
	Role    wire.Role
	width   float32
	opacity float32
	dashed  bool
}

func pen(role wire.Role) Pen { return Pen{Role: role, width: 2.5, opacity: 1} }

// Colour is notation: each role means the same in every figure, equation and caption.
var (
	Exact  = pen("exact")  // the true answer
	Approx = pen("approx") // an approximation or a bound
	Sample = pen("sample") // random draws
	Drag   = pen("drag")   // what the reader can move
	Gap    = pen("gap")    // an error, or the distance from the true answer
	Slice  = pen("slice")  // a conditional distribution
	Doc    = pen("doc")    // what belongs to a document
	Word   = pen("word")   // what belongs to a topic's words
	Ink    = pen("ink")
	Muted  = pen("muted")
	Paper  = pen("paper")
)

const topicColours = 12

// Topic is the pen of topic k, counted from 0. Colours repeat, and are too pale
// for text, so always show its Number too, in ink.
func Topic(k int) Pen { return pen(wire.Role("topic" + strconv.Itoa(k%topicColours))) }

// Number is what readers call topic k: they count from 1.
func Number(k int) string { return strconv.Itoa(k + 1) }

// Width sets a line's width in pixels.
func (p Pen) Width(pixels float32) Pen {
	p.width = pixels
	return p
}

// Opacity sets how solid the mark is, from 0 to 1.
func (p Pen) Opacity(opacity float64) Pen {
	p.opacity = float32(opacity)
	return p
}

// Thin is for guides and rules.
func (p Pen) Thin() Pen { return p.Width(1.2) }

// Faint is for earlier iterates.
func (p Pen) Faint() Pen { return p.Width(1.4).Opacity(0.35) }

// Wash is for fills that other marks stand on.
func (p Pen) Wash() Pen { return p.Opacity(0.2) }

// Tint is the strongest fill on which ink is legible in both themes.
func (p Pen) Tint() Pen { return p.Opacity(0.5) }

// Dashed breaks the line.
func (p Pen) Dashed() Pen {
	p.dashed = true
	return p
}

// colour names a CSS variable, so that one picture serves the light and the dark theme.
func (p Pen) colour() string { return "var(--" + string(p.Role) + ")" }
