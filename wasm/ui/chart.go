package ui

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/js"

	"marginalia/wasm/player"
	"marginalia/wasm/wire"
)

// Chart is the element that ECharts draws in, with the drag handles laid over it.
type Chart struct {
	Stage *Stage
	Chart *wire.Chart
	Area  string
}

// A grab is a drag in progress. It keeps the axes as they were when it began,
// so that a value cannot run away by moving the axis that measures it.
type grab struct {
	handle wire.Handle
	x, y   wire.Range
}

func (c *Chart) style() string {
	m := c.Chart.Margins
	return fmt.Sprintf("--height:%gem;--margins:%gem %gem %gem %gem", c.Chart.Height, m[0], m[1], m[2], m[3])
}

func (c *Chart) place(x, y float64) string {
	return fmt.Sprintf("left:%.2f%%;bottom:%.2f%%", 100*c.Chart.X.Share(x), 100*c.Chart.Y.Share(y))
}

func handleClass(h wire.Handle) string {
	return "handle" + when(h.SetY.Key == "", "across") + when(h.SetX.Key == "", "upright")
}

// pointer is where an event happened in the plotting area, from 0 to 1 rightwards and upwards.
func pointer(event vugu.DOMEvent, area js.Value) (x, y float64) {
	box, e := area.Call("getBoundingClientRect"), event.JSEvent()
	x = (e.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
	y = (box.Get("bottom").Float() - e.Get("clientY").Float()) / box.Get("height").Float()
	return x, y
}

func (c *Chart) press(event vugu.DOMEvent, h wire.Handle) {
	if c.Chart.Sketch {
		return // The stroke will move it.
	}
	event.JSEventCurrentTarget().Call("setPointerCapture", event.JSEvent().Get("pointerId"))
	c.Stage.grabbed = &grab{h, c.Chart.X, c.Chart.Y}
}

func (c *Chart) move(event vugu.DOMEvent) {
	if g := c.Stage.grabbed; g != nil && event.PropFloat64("buttons") != 0 {
		x, y := pointer(event, event.JSEventCurrentTarget().Get("parentElement"))
		c.Stage.Do(player.Drag{Handle: g.handle, X: g.x.At(x), Y: g.y.At(y)})
	}
}

func (c *Chart) release() { c.Stage.grabbed = nil }

// sketch drags the upright handle that is nearest across to the pointer, and any that a quick stroke skipped.
func (c *Chart) sketch(event vugu.DOMEvent) {
	if !c.Chart.Sketch || event.PropFloat64("buttons") == 0 {
		c.Stage.stroke = nil
		return
	}
	if event.PropString("type") == "pointerdown" {
		event.JSEventCurrentTarget().Call("setPointerCapture", event.JSEvent().Get("pointerId"))
		c.Stage.stroke = nil
	}
	across, up := pointer(event, event.JSEventCurrentTarget())
	x, y, from := c.Chart.X.At(across), c.Chart.Y.At(up), c.Stage.stroke
	if from == nil {
		from = &[2]float64{x, y}
	}
	upright := slices.DeleteFunc(slices.Clone(c.Chart.Handles), func(h wire.Handle) bool { return h.SetX.Key != "" })
	nearest := slices.MinFunc(upright, func(a, b wire.Handle) int { return cmp.Compare(math.Abs(a.X-x), math.Abs(b.X-x)) })
	for _, h := range upright {
		if h == nearest {
			c.Stage.Do(player.Drag{Handle: h, Y: y})
		} else if (h.X-x)*(h.X-from[0]) < 0 {
			c.Stage.Do(player.Drag{Handle: h, Y: y + (from[1]-y)*(h.X-x)/(from[0]-x)})
		}
	}
	c.Stage.stroke = &[2]float64{x, y}
}

func (c *Chart) add(event vugu.DOMEvent) {
	if c.Chart.AddTo != "" && event.JSEventTarget().Get("tagName").String() != "BUTTON" {
		x, _ := pointer(event, event.JSEventCurrentTarget())
		c.Stage.Do(player.Add{Key: c.Chart.AddTo, Value: c.Chart.X.At(x)})
	}
}

func (c *Chart) remove(h wire.Handle) {
	if c.Chart.AddTo != "" && h.SetX.Key == c.Chart.AddTo {
		c.Stage.Do(player.Remove(h.SetX))
	}
}

var arrows = map[string][2]float64{"ArrowLeft": {-1, 0}, "ArrowRight": {1, 0}, "ArrowDown": {0, -1}, "ArrowUp": {0, 1}}

func (c *Chart) key(event vugu.DOMEvent, h wire.Handle) {
	key := event.PropString("key")
	if by, isArrow := arrows[key]; isArrow {
		event.PreventDefault()
		if h.SetX.Key == "" || h.SetY.Key == "" { // Any arrow moves a handle that has one direction.
			by = [2]float64{by[0] + by[1], by[0] + by[1]}
		}
		c.Stage.Do(player.Drag{Handle: h, X: c.nudged(h.SetX, h.X, c.Chart.X, by[0]), Y: c.nudged(h.SetY, h.Y, c.Chart.Y, by[1])})
	} else if key == "Delete" || key == "Backspace" {
		c.remove(h)
	}
}

// nudged moves a target by about a fiftieth of its axis, and at least to its next tidy value.
func (c *Chart) nudged(target wire.Target, value float64, axis wire.Range, direction float64) float64 {
	p, _ := c.Stage.Spec.Param(target.Key)
	if set := wire.Numbers(c.Stage.Moment.Values[p.Key]); target.Index < len(set) {
		value = set[target.Index] // The frame may lag behind quick key presses.
	}
	least := p.Step
	if p.Log {
		least = value / 10
	}
	return value + direction*max((axis.Max-axis.Min)/50, least)
}
