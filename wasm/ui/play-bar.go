package ui

import (
	"math"
	"math/rand/v2"
	"strconv"

	"github.com/vugu/vugu"

	"marginalia/wasm/player"
	"marginalia/wasm/wire"
)

// PlayBar drives the steps of any figure.
type PlayBar struct{ Stage *Stage }

const (
	evenSteps       = 60 // Longer runs get a logarithmic scrubber, since most happens in the first steps.
	scrubberNotches = 600
)

func (c *PlayBar) label(key string, args ...any) string { return c.Stage.ui(key, args...).Plain() }

func (c *PlayBar) notches() int {
	if steps := c.Stage.Spec.Steps; steps <= evenSteps {
		return steps
	}
	return scrubberNotches
}

func (c *PlayBar) notch() int {
	step, steps := c.Stage.Moment.Step, c.Stage.Spec.Steps
	if steps <= evenSteps {
		return step
	}
	return int(math.Round(scrubberNotches * math.Log1p(float64(step)) / math.Log1p(float64(steps))))
}

func (c *PlayBar) scrub(event vugu.DOMEvent) {
	step, _ := strconv.Atoi(entered(event))
	if steps := c.Stage.Spec.Steps; steps > evenSteps {
		step = int(math.Round(math.Expm1(float64(step) / scrubberNotches * math.Log1p(float64(steps)))))
	}
	c.Stage.Do(player.Seek{Step: step})
}

// scrubKey makes an arrow key one step, however far apart the notches are.
func (c *PlayBar) scrubKey(event vugu.DOMEvent) {
	if by, isArrow := arrows[event.PropString("key")]; isArrow {
		event.PreventDefault()
		c.Stage.Do(player.Move{By: int(by[0] + by[1])})
	}
}

func (c *PlayBar) shown() bool { return c.Stage.Look.ShowsControl(wire.PlayBar) }

func (c *PlayBar) action() string {
	if c.Stage.Running() {
		return "pause"
	}
	return "play"
}

func (c *PlayBar) toggle() {
	if c.Stage.Running() {
		c.Stage.Do(player.Pause{})
	} else {
		c.Stage.Do(player.Play{})
	}
}

func (c *PlayBar) setRate(event vugu.DOMEvent) {
	index, _ := strconv.Atoi(entered(event))
	c.Stage.Do(player.SetRate{Index: index})
}

func (c *PlayBar) set(key string, event vugu.DOMEvent) {
	c.Stage.Do(player.Set{Key: key, Value: entered(event)})
}

// reseed is the only randomness outside the engine, and its result goes into the link.
func (c *PlayBar) reseed() {
	const seeds = 9999
	seed := 1 + (c.Stage.Moment.Seed+rand.IntN(seeds-1))%seeds
	c.Stage.Do(player.Set{Key: wire.SeedParam.Key, Value: strconv.Itoa(seed)})
}
