package plot

import (
	"marginalia/wasm/wire"
)

// Handle lets the reader drag a point, to set one parameter from each coordinate.
func (c *Chart) Handle(at Point, label wire.HTML, x, y wire.Target) {
	c.handles = append(c.handles, wire.Handle{X: at[0], Y: at[1], Label: label.Plain(), SetX: x, SetY: y})
}

// HandleX is a Handle that moves only across.
func (c *Chart) HandleX(at Point, label wire.HTML, x wire.Target) {
	c.Handle(at, label, x, wire.Target{})
}

// HandleY is a Handle that moves only up and down.
func (c *Chart) HandleY(at Point, label wire.HTML, y wire.Target) {
	c.Handle(at, label, wire.Target{}, y)
}

// HandlePoint is a Handle that sets a list of two numbers.
func (c *Chart) HandlePoint(at Point, label wire.HTML, key string) {
	c.Handle(at, label, wire.Target{Key: key}, wire.Target{Key: key, Index: 1})
}

// Button makes a point clickable. It is invisible until hovered, so draw a mark there.
func (c *Chart) Button(at Point, label wire.HTML, click wire.Setting) {
	c.buttons = append(c.buttons, wire.Button{X: at[0], Y: at[1], Label: label.Plain(), Click: click})
}
