package plot

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
	"github.com/go-echarts/go-echarts/v2/types"

	"marginalia/wasm/wire"
)

// em is the size of chart text in ECharts' pixels. The page scales the whole picture.
const em = 14

// A Chart is one plotting area. Whatever the order of calls, fills lie under guides,
// guides under lines, lines under dots, and notes on top.
type Chart struct {
	X, Y    Axis
	Margins [4]float64 // in em: top, right, bottom, left
	AddTo   string     // a click appends its x to this list parameter
	Sketch  bool       // a stroke across the chart drags each handle that it passes

	lines, dots          []charts.SingleSeries
	fills, guides, notes []mark
	handles              []wire.Handle
	buttons              []wire.Button
	uses                 map[Pen]int
}

// New makes a chart, with margins that fit the axes' labels.
func New(x, y Axis) *Chart {
	c := &Chart{X: x, Y: y, Margins: [4]float64{0.6, 1, 0.4, 1}, uses: map[Pen]int{}}
	if len(x.Ticks) > 0 {
		c.Margins[2] += 1.4
	}
	if x.Name != "" {
		c.Margins[2] += 1.1
	}
	if y.Name != "" {
		c.Margins[0] += 1.3
	}
	for _, tick := range y.Ticks {
		c.Margins[3] = max(c.Margins[3], 0.9+0.5*float64(utf8.RuneCountInString(tick.Text)))
	}
	return c
}

// Diagram makes a chart without axes, which fills its panel.
func Diagram(x, y Axis) *Chart {
	c := New(x, y)
	c.Margins = [4]float64{0.2, 0.2, 0.2, 0.2}
	return c
}

// id names a series by its pen, so that it tweens from its own last shape
// even when the series before it come and go.
func (c *Chart) id(kind string, p Pen) charts.SeriesOpts {
	c.uses[p]++
	return charts.WithSeriesId(fmt.Sprint(kind, p, c.uses[p]))
}

// series holds bare data: an object for each point is slower to write, and to draw.
// AddSeries would also search every field for a default, which takes longer than all the rest.
func series(kind string, data any, options ...charts.SeriesOpts) charts.SingleSeries {
	s := charts.SingleSeries{Type: kind, Data: data}
	s.ConfigureSeriesOpts(options...)
	return s
}

// Line joins the points in order.
func (c *Chart) Line(p Pen, points ...Point) {
	style := opts.LineStyle{Color: p.colour(), Width: p.width, Opacity: opts.Float(p.opacity)}
	if p.dashed {
		style.Type = "dashed"
	}
	c.lines = append(c.lines, series(types.ChartLine, c.path(points), c.id("line", p), charts.WithLineStyleOpts(style),
		charts.WithLineChartOpts(opts.LineChart{ShowSymbol: opts.Bool(false)})))
}

// Dots marks each point with a disc of the given diameter in pixels, which tweens when its point moves.
func (c *Chart) Dots(p Pen, diameter float64, points ...Point) {
	c.dots = append(c.dots, series(types.ChartScatter, c.path(points), c.id("dots", p), charts.WithScatterChartOpts(opts.ScatterChart{SymbolSize: diameter}),
		charts.WithItemStyleOpts(opts.ItemStyle{Color: p.colour(), Opacity: opts.Float(p.opacity)})))
}

// Level is a Guide across the chart at one height.
func (c *Chart) Level(p Pen, y float64) { c.Guide(p, Point{c.X.Min, y}, Point{c.X.Max, y}) }

// Upright is a Guide from the bottom of the chart to its top.
func (c *Chart) Upright(p Pen, x float64) { c.Guide(p, Point{x, c.Y.Min}, Point{x, c.Y.Max}) }

// Area is a Guide with a wash of its colour down to a level.
func (c *Chart) Area(p Pen, level float64, curve []Point) {
	c.Under(p.Wash(), level, curve)
	c.Guide(p, curve...)
}

// Panel finishes the chart. The width and height, in em, are those of its still: make them
// close to what the layout gives it on a lesson page.
func (c *Chart) Panel(area string, title wire.HTML, width, height float64) wire.Panel {
	return wire.Panel{Area: area, Title: title, Chart: &wire.Chart{
		Option: c.option(), Width: width, Height: height, Margins: c.Margins,
		X: c.X.Range, Y: c.Y.Range, Handles: c.handles, AddTo: c.AddTo, Sketch: c.Sketch, Buttons: c.buttons,
	}}
}

func (c *Chart) option() string {
	pixels := func(side int) string { return strconv.Itoa(int(em*c.Margins[side] + 0.5)) }
	// The constructors of go-echarts would link its HTML renderer and all of html/template into
	// the binary, so charts start from their zero values.
	all := &charts.Line{}
	all.ExtendXAxis(opts.XAxis{})
	all.ExtendYAxis(opts.YAxis{})
	all.SetGlobalOptions(
		charts.WithGridOpts(opts.Grid{Top: pixels(0), Right: pixels(1), Bottom: pixels(2), Left: pixels(3)}),
		charts.WithXAxisOpts(opts.XAxis{Type: "value", Min: c.X.Min, Max: c.X.Max, Name: c.X.Name.Plain(), Show: opts.Bool(c.X.shown())}),
		charts.WithYAxisOpts(opts.YAxis{Type: "value", Min: c.Y.Min, Max: c.Y.Max, Name: c.Y.Name.Plain(), Show: opts.Bool(c.Y.shown())}),
	)
	all.MultiSeries = slices.Concat(c.lines, c.dots)

	// go-echarts has no field for chosen ticks or for marks; web/src/option.ts and drawing.ts apply these.
	text, err := json.Marshal(map[string]any{
		"grid": all.GridList, "xAxis": all.XAxisList, "yAxis": all.YAxisList, "series": all.MultiSeries,
		"xTicks": c.X.Ticks, "yTicks": c.Y.Ticks, "fills": slices.Concat(c.fills, c.guides), "notes": c.notes,
	})
	if err != nil {
		panic(err) // A number is not finite. The driver reports it.
	}
	return string(text)
}
