package session

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"marginalia/engine/metric"
	"marginalia/lessons/plot"
	"marginalia/wasm/wire"
)

func (s *Session) patternsTab() []wire.Block {
	k := s.selected()
	topic := s.field("select", "view.topic", strconv.Itoa(s.Result.Numbers[k]), "")
	for j, number := range s.Result.Numbers {
		topic.Options = append(topic.Options, wire.Option{Value: strconv.Itoa(number), Label: escaped(s.number(j)+": "+s.name(j), 50)})
	}
	return slices.Concat(
		[]wire.Block{{Span: 12, Fields: []wire.Field{topic}, Panel: wire.Panel{Area: "choice"}}},
		s.groupBlocks(k), s.correlationBlocks(k),
	)
}

// leading is the topics that a grid has room for: the largest, and the selected one.
func (s *Session) leading(selected, n int) []int {
	shown := metric.Top(s.analysis().shares, n)
	if !slices.Contains(shown, selected) {
		shown[len(shown)-1] = selected
	}
	slices.Sort(shown)
	return shown
}

func (s *Session) correlationBlocks(selected int) []wire.Block {
	r, shown := s.correlations(), s.leading(selected, 24)
	if len(shown) < 2 {
		return nil
	}
	var names []string
	for _, k := range shown {
		names = append(names, s.number(k))
	}
	axis := plot.Categories(names...)
	c := plot.New(axis, axis)
	for x, i := range shown {
		for y, j := range shown {
			pen, at := plot.Approx, plot.Point{float64(x), float64(y)}
			if r.At(i, j) < 0 {
				pen = plot.Gap.Opacity(0.45)
			}
			if half := 0.47 * math.Sqrt(min(2*math.Abs(r.At(i, j)), 1)); i != j {
				c.Rect(pen, plot.Point{at[0] - half, at[1] - half}, plot.Point{at[0] + half, at[1] + half})
			}
		}
	}
	with := make([]float64, s.Result.Topics())
	for j := range with {
		with[j] = r.At(selected, j)
	}
	others := slices.DeleteFunc(metric.Top(with, len(with)), func(j int) bool { return j == selected })
	if len(others) > 10 {
		others = append(others[:6], others[len(others)-4:]...)
	}
	table := &wire.Table{Head: []wire.HTML{"", s.say("name"), s.say("correlation")}}
	for _, j := range others {
		role := plot.Approx.Role
		if with[j] < 0 {
			role = plot.Gap.Role
		}
		table.Rows = append(table.Rows, wire.Row{Cells: []wire.Cell{
			s.chip(j), {Text: escaped(s.name(j), 40), Click: click("view.topic", s.Result.Numbers[j])}, {Text: wire.Fixed(with[j], 2), Role: role, Bar: math.Abs(with[j])},
		}})
	}
	return []wire.Block{
		{Span: 6, Panel: c.Panel("matrix", s.say("matrix-title", len(shown)), 30, 26)},
		{Span: 6, Panel: wire.Panel{Area: "partners", Title: s.say("partners-title", s.number(selected)), Table: table, Note: s.say("correlation-note")}},
	}
}

// usefulColumn prefers dates, and then the labels that repeat most.
func (s *Session) usefulColumn() (best int) {
	bestScore := -1.0
	for j, heading := range s.Fitted.Columns {
		var values []string
		for d := 0; d < s.Fitted.Len(); d += 1 + s.Fitted.Len()/200 {
			values = append(values, append(slices.Clip(s.Fitted.Documents[d].Meta), make([]string, j+1)...)[j])
		}
		g, score := groupBy(heading, values, s.view.dateOrder), 0.0
		if g.dated || g.ambiguous != "" {
			score = 2
		} else if len(g.names) > 1 {
			score = 1 / float64(len(g.names))
		}
		if score > bestScore {
			best, bestScore = j, score
		}
	}
	return best
}

func (s *Session) groupBlocks(selected int) []wire.Block {
	if len(s.Fitted.Columns) == 0 {
		return []wire.Block{note("groups", 12, s.say("groups-title"), s.say("no-columns"))}
	}
	if s.view.column < 0 || s.view.column >= len(s.Fitted.Columns) {
		s.view.column = s.usefulColumn()
	}
	menu := s.field("select", "view.column", strconv.Itoa(s.view.column), "")
	for j, heading := range s.Fitted.Columns {
		menu.Options = append(menu.Options, wire.Option{Value: strconv.Itoa(j), Label: escaped(heading, 40)})
	}
	fields, g := []wire.Field{menu}, s.grouped(s.view.column)
	if g.ambiguous != "" || s.view.dateOrder != "" {
		fields = append(fields, s.menu("view.dateOrder", cmp.Or(s.view.dateOrder, "ask"), "ask", "day", "month"))
	}
	if len(g.names) == 0 {
		block := note("groups", 12, s.say("groups-title"), s.say("no-groups"))
		if block.Fields = fields; g.ambiguous != "" {
			block.Panel.Note = s.say("which-order", g.ambiguous)
		}
		return []wire.Block{block}
	}
	means, sizes := s.means(g)
	most := 0.0
	for _, mean := range means {
		most = max(most, mean[selected])
	}
	title := s.say("by-group-title", s.number(selected), shortened(s.name(selected), 40))
	if !g.dated {
		table := &wire.Table{Head: []wire.HTML{escaped(s.Fitted.Columns[s.view.column], 30), s.say("documents"), s.say("mean-share"), s.say("leading")}}
		for i, name := range g.names {
			table.Rows = append(table.Rows, wire.Row{Cells: []wire.Cell{
				{Text: escaped(name, 30)}, {Text: wire.Count(sizes[i])},
				{Text: wire.Percent(means[i][selected], 1), Role: s.pen(selected).Role, Bar: means[i][selected] / most}, {Text: s.mixOf(means[i])},
			}})
		}
		return []wire.Block{{Span: 12, Fields: fields, Panel: wire.Panel{Area: "groups", Title: title, Table: table}}}
	}
	var points []plot.Point
	timeline := plot.Categories(g.names...)
	for i, name := range g.names {
		x := float64(g.times[name] - g.times[g.names[0]])
		points, timeline.Ticks[i].Value, timeline.Max = append(points, plot.Point{x, 100 * means[i][selected]}), x, x+0.5
	}
	c := plot.New(timeline, plot.Around(0, 115*most, s.say("percent")))
	c.Area(s.pen(selected).Width(3), 0, points)
	c.Dots(s.pen(selected), 8, points...)
	return []wire.Block{{Span: 12, Fields: fields, Panel: c.Panel("groups", title, 70, 18)}}
}
