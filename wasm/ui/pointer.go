package ui

import (
	"cmp"
	"math"
	"slices"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"

	"marginalia/wasm/player"
	"marginalia/wasm/wire"
)

// What a mouse or a finger does in a chart: drag a handle, tap it and then its new place, or sketch.

// slop is how many pixels a pointer may wander and still be tapping.
const slop = 4

// A grab is a drag in progress. It keeps the axes as they were when it began,
// so that a value cannot run away by moving the axis that measures it.
type grab struct {
	handle wire.Handle
	x, y   wire.Range
	from   [2]float64 // in pixels
	moved  bool
}

// A pick is a handle that was tapped, and waits for a tap on its new place.
type pick struct {
	figure, area string
	x, y         wire.Target
}

// A stroke is a sketch in progress.
type stroke struct {
	from    [2]float64 // in pixels
	last    [2]float64 // the point of the chart that it last passed
	drawing bool       // false while a finger may yet turn out to be scrolling
}

func pixels(event vugu.DOMEvent) [2]float64 {
	return [2]float64{event.PropFloat64("clientX"), event.PropFloat64("clientY")}
}

// pointer is where an event happened in the plotting area, from 0 to 1 rightwards and upwards.
func pointer(event vugu.DOMEvent, area js.Value) (x, y float64) {
	box, at := area.Call("getBoundingClientRect"), pixels(event)
	x = (at[0] - box.Get("left").Float()) / box.Get("width").Float()
	y = (box.Get("bottom").Float() - at[1]) / box.Get("height").Float()
	return x, y
}

// point is where an event on the plotting area happened, in the chart's coordinates.
func (c *Chart) point(event vugu.DOMEvent) [2]float64 {
	x, y := pointer(event, event.JSEventCurrentTarget())
	return [2]float64{c.Chart.X.At(x), c.Chart.Y.At(y)}
}

func capture(event vugu.DOMEvent) {
	event.JSEventCurrentTarget().Call("setPointerCapture", event.JSEvent().Get("pointerId"))
}

func onButton(event vugu.DOMEvent) bool {
	return event.JSEventTarget().Get("tagName").String() == "BUTTON"
}

func (c *Chart) pickOf(h wire.Handle) pick { return pick{c.Stage.Spec.ID, c.Area, h.SetX, h.SetY} }

// picked is the index of this chart's handle that waits for a place, or -1.
func (c *Chart) picked() int {
	return slices.IndexFunc(c.Chart.Handles, func(h wire.Handle) bool { return c.pickOf(h) == c.Stage.picked })
}

func (c *Chart) press(event vugu.DOMEvent, i int) {
	if c.Chart.Sketch {
		return // The stroke will move it.
	}
	capture(event)
	c.Stage.grabbed = &grab{handle: c.Chart.Handles[i], x: c.Chart.X, y: c.Chart.Y, from: pixels(event)}
}

func (c *Chart) move(event vugu.DOMEvent) {
	g, at := c.Stage.grabbed, pixels(event)
	if g == nil || event.PropFloat64("buttons") == 0 {
		return
	}
	if g.moved = g.moved || math.Hypot(at[0]-g.from[0], at[1]-g.from[1]) > slop; g.moved {
		x, y := pointer(event, event.JSEventCurrentTarget().Get("parentElement"))
		c.Stage.Do(player.Drag{Handle: g.handle, X: g.x.At(x), Y: g.y.At(y)})
	}
}

func (c *Chart) release(i int) {
	g, again := c.Stage.grabbed, c.picked() == i
	if c.cancel(); g != nil && !g.moved && !again {
		c.Stage.picked = c.pickOf(g.handle)
	}
}

func (c *Chart) cancel() { c.Stage.grabbed, c.Stage.picked = nil, pick{} }

func (c *Chart) tap(event vugu.DOMEvent) {
	if onButton(event) {
		return
	}
	switch at, picked := c.point(event), c.picked(); {
	case picked >= 0:
		c.cancel()
		c.Stage.Do(player.Drag{Handle: c.Chart.Handles[picked], X: at[0], Y: at[1]})
	case c.Chart.Sketch:
		c.draw(at, at)
	case c.Chart.AddTo != "":
		c.Stage.Do(player.Add{Key: c.Chart.AddTo, Value: at[0]})
	}
}

// sketch follows a stroke. A finger draws only from a handle, or once it has set off sideways.
func (c *Chart) sketch(event vugu.DOMEvent) {
	if !c.Chart.Sketch || event.PropFloat64("buttons") == 0 {
		c.Stage.stroke = nil
		return
	}
	at, now := c.point(event), pixels(event)
	if event.PropString("type") == "pointerdown" {
		capture(event)
		c.Stage.stroke = &stroke{from: now, last: at, drawing: event.PropString("pointerType") != "touch" || onButton(event)}
	}
	if s := c.Stage.stroke; s != nil {
		if s.drawing = s.drawing || math.Abs(now[0]-s.from[0]) > max(slop, math.Abs(now[1]-s.from[1])); s.drawing {
			c.draw(s.last, at)
			s.last = at
		}
	}
}

// draw drags the upright handle that is nearest across to a point, and any that a quick stroke skipped.
func (c *Chart) draw(from, to [2]float64) {
	x, y := to[0], to[1]
	upright := slices.DeleteFunc(slices.Clone(c.Chart.Handles), func(h wire.Handle) bool { return h.SetX.Key != "" })
	nearest := slices.MinFunc(upright, func(a, b wire.Handle) int { return cmp.Compare(math.Abs(a.X-x), math.Abs(b.X-x)) })
	for _, h := range upright {
		if h == nearest {
			c.Stage.Do(player.Drag{Handle: h, Y: y})
		} else if (h.X-x)*(h.X-from[0]) < 0 {
			c.Stage.Do(player.Drag{Handle: h, Y: y + (from[1]-y)*(h.X-x)/(from[0]-x)})
		}
	}
}
