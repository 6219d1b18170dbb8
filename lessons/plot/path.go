package plot

import (
	"errors"
	"math"
	"slices"
	"strconv"

	"marginalia/wasm/wire"
)

// A path is points on their way to ECharts, with the ranges of the axes that they are drawn on.
type path struct {
	points []Point
	axes   [2]wire.Range
}

func (c *Chart) path(points []Point) path {
	return path{slices.Clone(points), [2]wire.Range{c.X.Range, c.Y.Range}}
}

// MarshalText holds the points near the axes, and drops the digits that no screen can show.
// The text is JSON, with 0.125 as 125e-3, since integers are much quicker to write than floats.
// It travels as a string, because package json would scan the result of a MarshalJSON again.
func (p path) MarshalText() ([]byte, error) {
	var scale, low, high Point
	var exponent [2]string
	for i, axis := range p.axes {
		span := axis.Max - axis.Min
		decimals := int(math.Ceil(math.Log10(4000 / span)))
		scale[i], exponent[i] = math.Pow10(decimals), "e"+strconv.Itoa(-decimals)
		low[i], high[i] = axis.Min-20*span, axis.Max+20*span
	}
	text := append(make([]byte, 0, 2+20*len(p.points)), '[')
	for n, point := range p.points {
		if n > 0 {
			text = append(text, ',')
		}
		for i, x := range point {
			if x < low[i] {
				x = low[i]
			} else if x > high[i] {
				x = high[i]
			}
			digits := math.Floor(x*scale[i] + 0.5)
			if !(math.Abs(digits) < math.MaxInt64 && scale[i] > 0) {
				return nil, errors.New("plot: a point is not finite, or its axis is too short")
			}
			text = append(strconv.AppendInt(append(text, "[,"[i]), int64(digits), 10), exponent[i]...)
		}
		text = append(text, ']')
	}
	return append(text, ']'), nil
}
