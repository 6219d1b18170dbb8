package plot

import (
	"math"

	"marginalia/wasm/wire"
)

// An Axis is a fixed range with a few labelled ticks. Without ticks or a name it is not drawn.
type Axis struct {
	wire.Range
	Name  wire.HTML
	Ticks []Tick
}

// A Tick is a labelled place on an axis.
type Tick struct {
	Value float64 `json:"value"`
	Text  string  `json:"text"`
}

// Bare is a range that is not drawn.
func Bare(low, high float64) Axis { return Axis{Range: wire.Range{Min: low, Max: high}} }

// Linear is a range with about four round ticks.
func Linear(low, high float64, name wire.HTML) Axis {
	return Bare(low, high).Every(roundStep((high - low) / 4)).Named(name)
}

// Around is a Linear axis that is widened to round ends, so that it holds still while
// the values that it covers move a little.
func Around(low, high float64, name wire.HTML) Axis {
	pad := max(0, 1e-9*max(1, math.Abs(high))-(high-low))
	step := roundStep((high - low + 2*pad) / 8)
	return Linear(math.Floor((low-pad)/step)*step, math.Ceil((high+pad)/step)*step, name)
}

// Decades is an axis for the base-10 logarithms of values, labelled with powers of ten.
func Decades(low, high int, name wire.HTML) Axis {
	a := Linear(float64(low), float64(high), name).Every(max(1, roundStep(float64(high-low)/4)))
	for i, tick := range a.Ticks {
		a.Ticks[i].Text = wire.PowerOfTen(int(math.Round(tick.Value))).Plain()
		if math.Abs(tick.Value) <= 3 && low >= -3 && high <= 4 {
			a.Ticks[i].Text = wire.Given(math.Pow(10, tick.Value)).Plain()
		}
	}
	return a
}

// Steps is an axis from 0 to least, which doubles whenever the run outgrows it.
func Steps(step, least int, name wire.HTML) Axis {
	for least < step {
		least *= 2
	}
	return Linear(0, float64(least), name)
}

// Numbered has a place for each of n topics or outcomes, at 0, 1, 2, …, labelled from 1.
func Numbered(n int) Axis {
	names := make([]string, n)
	for k := range names {
		names[k] = Number(k)
	}
	return Categories(names...)
}

// Categories has a place for each name, at 0, 1, 2, …
func Categories(names ...string) Axis { return Bare(-0.5, float64(len(names))-0.5).Labelled(names...) }

// Named sets the axis's name.
func (a Axis) Named(name wire.HTML) Axis {
	a.Name = name
	return a
}

// Every puts a tick at each multiple of step.
func (a Axis) Every(step float64) Axis {
	decimals := max(0, -int(math.Floor(math.Log10(step)+1e-9)))
	if scaled := step * math.Pow10(decimals); math.Abs(scaled-math.Round(scaled)) > 1e-6 { // as for 0.25
		decimals++
	}
	a.Ticks = nil
	for i := math.Ceil(a.Min/step - 1e-9); i <= a.Max/step+1e-9 && len(a.Ticks) < 50; i++ {
		text := wire.Fixed(i*step, decimals)
		if decimals > 5 || step > 1e8 {
			text = wire.Short(i * step)
		}
		a.Ticks = append(a.Ticks, Tick{min(max(i*step, a.Min), a.Max), text.Plain()})
	}
	return a
}

// Labelled puts a tick with each of the texts at 0, 1, 2, …
func (a Axis) Labelled(texts ...string) Axis {
	a.Ticks = nil
	for i, text := range texts {
		a.Ticks = append(a.Ticks, Tick{float64(i), text})
	}
	return a
}

func (a Axis) shown() bool { return len(a.Ticks) > 0 || a.Name != "" }

// roundStep is the 1, 2 or 5 times a power of ten that is nearest to x.
func roundStep(x float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(x)))
	for _, rung := range []struct{ below, step float64 }{{1.5, 1}, {3.2, 2}, {7, 5}} {
		if x < rung.below*unit {
			return rung.step * unit
		}
	}
	return 10 * unit
}
