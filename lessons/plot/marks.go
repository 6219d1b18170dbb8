package plot

import "marginalia/wasm/wire"

// A mark is a shape or a label that is not a series. web/src/marks.ts draws each kind.
type mark struct {
	Kind     string  `json:"kind"`
	Points   path    `json:"points"`
	Colour   string  `json:"colour"`
	Opacity  float32 `json:"opacity"`
	Width    float32 `json:"width,omitempty"`
	Dashed   bool    `json:"dashed,omitempty"`
	Diameter float32 `json:"diameter,omitempty"`
	Text     string  `json:"text,omitempty"`
	Optional bool    `json:"optional,omitempty"`
	Side     Side    `json:"side,omitempty"`
	Corners  int     `json:"corners,omitempty"` // the points are many shapes, of this many corners each
	Weights  []int   `json:"weights,omitempty"` // a tile's pixels, in thousandths
	Solid    int     `json:"solid,omitempty"`   // the weight of a solid pixel
}

func (c *Chart) mark(kind string, p Pen, points ...Point) mark {
	return mark{Kind: kind, Colour: p.colour(), Opacity: p.opacity, Width: p.width, Dashed: p.dashed, Points: c.path(points)}
}

// Rect fills the box with the given opposite corners.
func (c *Chart) Rect(p Pen, from, to Point) { c.fills = append(c.fills, c.mark("rect", p, from, to)) }

// Rects fills a box for every two points. It is much quicker to draw than a Rect for each, but does not tween.
func (c *Chart) Rects(p Pen, corners []Point) {
	if len(corners) > 0 {
		c.fills = append(c.fills, c.mark("rect", p, corners...))
		c.fills[len(c.fills)-1].Corners = 2
	}
}

// Triangles fills a triangle for every three points, which is much quicker to draw than a Fill for each.
func (c *Chart) Triangles(p Pen, points []Point) {
	if len(points) > 0 {
		c.Fill(p, points...)
		c.fills[len(c.fills)-1].Corners = 3
	}
}

// Tile draws weights as the pixels of a square picture, row by row, in the middle of a box.
// A pixel of the given weight is solid.
func (c *Chart) Tile(p Pen, from, to Point, weights []float64, solid float64) {
	m := c.mark("tile", p, from, to)
	m.Solid = int(1000*solid + 0.5)
	for _, w := range weights {
		m.Weights = append(m.Weights, int(1000*w+0.5))
	}
	c.fills = append(c.fills, m)
}

// Bar fills an upright bar, centred on x, between two heights.
func (c *Chart) Bar(p Pen, x, width, from, to float64) {
	c.Rect(p, Point{x - width/2, from}, Point{x + width/2, to})
}

// Box outlines what Rect fills.
func (c *Chart) Box(p Pen, from, to Point) {
	c.Rule(p, from, Point{from[0], to[1]}, to, Point{to[0], from[1]}, from)
}

// Fill fills the shape that the points enclose.
func (c *Chart) Fill(p Pen, points ...Point) {
	c.fills = append(c.fills, c.mark("polygon", p, points...))
}

// Under fills the area between a curve and a level line.
func (c *Chart) Under(p Pen, level float64, curve []Point) {
	c.Fill(p, append([]Point{{curve[len(curve)-1][0], level}, {curve[0][0], level}}, curve...)...)
}

// Guide is a Line that lies behind the data, such as a level or an earlier iterate. It is cheaper to draw.
func (c *Chart) Guide(p Pen, points ...Point) {
	c.guides = append(c.guides, c.mark("line", p, points...))
}

// Track is a history: a line with a dot at the present, which it returns for a label. It does not tween.
func (c *Chart) Track(p Pen, points ...Point) Point {
	now := points[len(points)-1]
	c.guides = append(c.guides, c.mark("rule", p, points...))
	if c.Y.Min <= now[1] && now[1] <= c.Y.Max {
		c.Cover(p, now, 7)
	}
	return now
}

// Cloud is Dots that do not tween. It is one shape among the guides, and so is quicker to draw.
func (c *Chart) Cloud(p Pen, diameter float64, points ...Point) {
	c.guides = append(c.guides, c.circle("disc", p, diameter, points...))
}

// Rule is a straight or bent line that lies on top, and is neither clipped nor tweened.
func (c *Chart) Rule(p Pen, points ...Point) { c.notes = append(c.notes, c.mark("rule", p, points...)) }

// Arrow is a Rule with a head at its last point.
func (c *Chart) Arrow(p Pen, points ...Point) {
	c.notes = append(c.notes, c.mark("arrow", p, points...))
}

// Trail is a path with a ball at its end. On a single step the ball travels along it.
func (c *Chart) Trail(p Pen, points ...Point) {
	c.notes = append(c.notes, c.mark("trail", p, points...))
}

// Ring is the outline of a circle whose diameter is in pixels, such as a node of a diagram.
func (c *Chart) Ring(p Pen, at Point, diameter float64) { c.Rings(p, []Point{at}, diameter) }

// Cover is a filled Ring.
func (c *Chart) Cover(p Pen, at Point, diameter float64) { c.Covers(p, []Point{at}, diameter) }

// Covers draws a Cover at each point as one shape, which is much quicker than a mark for each.
func (c *Chart) Covers(p Pen, points []Point, diameter float64) {
	c.notes = append(c.notes, c.circle("disc", p, diameter, points...))
}

// Rings is Covers in outline.
func (c *Chart) Rings(p Pen, points []Point, diameter float64) {
	c.notes = append(c.notes, c.circle("ring", p, diameter, points...))
}

// Badge is topic k's number on a disc of its colour. It hides what was drawn there before.
func (c *Chart) Badge(k int, at Point, diameter float64) {
	c.Cover(Paper, at, diameter)
	c.Cover(Topic(k).Tint(), at, diameter)
	c.Hint(Ink, at, Centre, wire.HTML(Number(k)))
}

func (c *Chart) circle(kind string, p Pen, diameter float64, centres ...Point) mark {
	m := c.mark(kind, p, centres...)
	m.Diameter = float32(diameter)
	return m
}

// A Side says where a note stands, relative to its point.
type Side string

// The sides.
const (
	Centre     Side = ""
	Above      Side = "above"
	Below      Side = "below"
	Left       Side = "left"
	Right      Side = "right"
	AboveLeft  Side = "above left"
	AboveRight Side = "above right"
	BelowLeft  Side = "below left"
	BelowRight Side = "below right"
)

// Hint is a Note that is left out where it would run into another, as it may on a phone.
func (c *Chart) Hint(p Pen, at Point, side Side, text wire.HTML) {
	c.Note(p, at, side, text)
	c.notes[len(c.notes)-1].Optional = true
}

// Note writes a label without markup beside a point. It may reach into the margins.
func (c *Chart) Note(p Pen, at Point, side Side, text wire.HTML) {
	m := c.mark("note", p, at)
	m.Text, m.Side = text.Plain(), side
	c.notes = append(c.notes, m)
}
