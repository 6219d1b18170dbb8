package ui

import (
	"math"
	"strconv"
	"strings"

	"github.com/vugu/vugu"

	"marginalia/wasm/player"
	"marginalia/wasm/wire"
)

// Control is the field, slider or menu of one parameter.
type Control struct {
	Stage *Stage
	Param wire.Param
}

func (c *Control) value() string { return c.Stage.Moment.Value(c.Param) }

func (c *Control) id(part string) any {
	if c.Stage.Still != nil {
		return nil
	}
	return part + "-" + c.Param.Key
}

func (c *Control) text() string { return strings.ReplaceAll(c.value(), ",", ", ") }

func (c *Control) numeric() bool {
	return c.Param.Kind == wire.KindNumber || c.Param.Kind == wire.KindInteger
}

// notches is how many positions the slider has, so that an arrow key moves it by one Step.
func (c *Control) notches() float64 {
	if c.Param.Log {
		return math.Round(20 * math.Log10(c.Param.High/c.Param.Low))
	}
	return math.Round((c.Param.High - c.Param.Low) / c.Param.Step)
}

func (c *Control) notch() float64 {
	return math.Round(c.notches() * c.Param.Position(wire.Numbers(c.value())[0]))
}

func (c *Control) slide(event vugu.DOMEvent) {
	notch, _ := strconv.ParseFloat(entered(event), 64)
	c.Stage.Do(player.Set{Key: c.Param.Key, Value: wire.FormatList([]float64{c.Param.At(notch / c.notches())})})
}

func (c *Control) commit(event vugu.DOMEvent) {
	c.Stage.Do(player.Set{Key: c.Param.Key, Value: entered(event)})
}

// key lets Enter commit a list, which is a text area so that a pasted column keeps its lines.
func (c *Control) key(event vugu.DOMEvent) {
	if event.PropString("key") == "Enter" && !event.PropBool("shiftKey") && !event.PropBool("isComposing") {
		event.PreventDefault()
		c.commit(event)
	}
}

func entered(event vugu.DOMEvent) string { return event.PropString("target", "value") }

// invalid marks the field whose text was refused. The renderer leaves such a field's text alone.
func (c *Stage) invalid(key string) any { return flag(c.Rejected == key) }
