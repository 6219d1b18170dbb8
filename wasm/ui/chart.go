package ui

import (
	"fmt"
	"strconv"

	"github.com/vugu/vugu"

	"marginalia/wasm/player"
	"marginalia/wasm/wire"
)

// Chart is the element that ECharts draws in, with the drag handles laid over it.
type Chart struct {
	Stage *Stage
	Chart *wire.Chart
	Area  string
}

func (c *Chart) style() string {
	m := c.Chart.Margins
	return fmt.Sprintf("--height:%gem;--margins:%gem %gem %gem %gem", c.Chart.Height, m[0], m[1], m[2], m[3])
}

func (c *Chart) place(x, y float64) string {
	return fmt.Sprintf("left:%.2f%%;bottom:%.2f%%", 100*c.Chart.X.Share(x), 100*c.Chart.Y.Share(y))
}

func (c *Chart) areaClass() string {
	return "plot-area" + when(c.Chart.AddTo != "", "adds") + when(c.Chart.Sketch, "sketches") + when(c.picked() >= 0, "placing")
}

func (c *Chart) handleClass(i int) string {
	h := c.Chart.Handles[i]
	return "handle" + when(h.SetY.Key == "", "across") + when(h.SetX.Key == "", "upright") + when(c.picked() == i, "picked")
}

// slider describes a handle as one, since screen readers keep the arrow keys from a button.
func (c *Chart) slider(h wire.Handle) vugu.VGAttributeLister {
	value, axis, direction := h.X, c.Chart.X, "horizontal"
	if h.SetX.Key == "" {
		value, axis, direction = h.Y, c.Chart.Y, "vertical"
	}
	text := wire.Short(value)
	if h.SetX.Key != "" && h.SetY.Key != "" {
		text = c.Stage.ui("point", h.X, h.Y)
	}
	return attributes("aria-label", h.Label, "title", c.Stage.ui("handle", h.Label).Plain(), "aria-orientation", direction,
		"aria-valuemin", fmt.Sprint(axis.Min), "aria-valuemax", fmt.Sprint(axis.Max), "aria-valuenow", fmt.Sprint(value), "aria-valuetext", text.Plain())
}

// crowded reports whether the buttons are too many to aim at or tab through, so that a menu stands for them.
func (c *Chart) crowded() bool { return len(c.Chart.Buttons) > 12 }

func (c *Chart) choose(event vugu.DOMEvent) {
	if i, err := strconv.Atoi(entered(event)); err == nil {
		c.Stage.click(&c.Chart.Buttons[i].Click)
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
	} else if key == "Escape" {
		c.Stage.picked = pick{}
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
