package session

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"

	"marginalia/engine/metric"
	"marginalia/lessons/plot"
	"marginalia/lessons/topics"
	"marginalia/wasm/wire"
)

// selected is the index of the topic on show.
func (s *Session) selected() int { return max(slices.Index(s.Result.Numbers, s.view.topic), 0) }

func (s *Session) pen(k int) plot.Pen   { return plot.Topic(s.Result.Numbers[k]) }
func (s *Session) number(k int) string  { return plot.Number(s.Result.Numbers[k]) }
func (s *Session) chip(k int) wire.Cell { return topics.Chip(s.Result.Numbers[k]) }

// name is what the reader called topic k, or else its three most relevant words.
func (s *Session) name(k int) string {
	return cmp.Or(s.Topics[s.Result.Numbers[k]], strings.Join(s.spelled(s.analysis().top[k]), ", "))
}

func (s *Session) topicsTab() []wire.Block {
	k := s.selected()
	documents, shown := s.documentsBlock(k)
	doc := s.Fitted.Documents[shown]
	theta := s.Result.Document(shown)
	return []wire.Block{
		s.listBlock(k), s.mapBlock(k), s.barsBlock(k), documents,
		{Span: 7, Panel: wire.Panel{Area: "document", Title: s.say("document-title", shortened(doc.Title, 60), s.mixOf(theta)), Lines: s.coloured(doc.Text, theta)}},
	}
}

func (s *Session) listBlock(selected int) wire.Block {
	shares, order := s.analysis().shares, "number"
	indices := make([]int, len(shares))
	for k := range indices {
		indices[k] = k
	}
	slices.SortFunc(indices, func(a, b int) int { return s.Result.Numbers[a] - s.Result.Numbers[b] })
	if s.view.bySize {
		indices, order = metric.Top(shares, len(shares)), "size"
	}
	table := &wire.Table{Head: []wire.HTML{"", s.say("name"), s.say("share")}}
	for _, k := range indices {
		table.Rows = append(table.Rows, wire.Row{Current: k == selected, Cells: []wire.Cell{
			s.chip(k),
			{Text: escaped(s.name(k), 40), Click: click("view.topic", s.Result.Numbers[k])},
			{Text: wire.Percent(shares[k], 1), Role: s.pen(k).Role, Bar: shares[k] / slices.Max(shares)},
		}})
	}
	return wire.Block{Span: 4, Fields: []wire.Field{s.menu("view.order", order, "number", "size")}, Panel: wire.Panel{Area: "topics", Title: s.say("list-title"), Table: table}}
}

func (s *Session) mapBlock(selected int) wire.Block {
	c := plot.New(plot.Bare(-0.12, 1.12), plot.Bare(-0.12, 1.12))
	shares, places := s.analysis().shares, s.places()
	c.Note(plot.Ink, places[selected], plot.Centre, wire.HTML(s.number(selected)))
	for k, at := range places {
		diameter := 14 + 110*math.Sqrt(min(shares[k], 0.3))
		c.Cloud(s.pen(k).Opacity(0.4), diameter, at)
		if k == selected {
			c.Ring(plot.Ink.Width(2), at, diameter)
		} else {
			c.Hint(plot.Ink, at, plot.Centre, wire.HTML(s.number(k)))
		}
		c.Button(at, wire.Escape(s.number(k)+": "+shortened(s.name(k), 60)), *click("view.topic", s.Result.Numbers[k]))
	}
	return wire.Block{Span: 4, Panel: c.Panel("map", s.say("map-title"), 26, 26)}
}

// barsBlock ranks a topic's words by relevance. Each bar is the word's tokens in the topic, over all its tokens.
func (s *Session) barsBlock(k int) wire.Block {
	a, beta := s.analysis(), s.Result.Topic(k)
	top, longest := s.relevant(k, s.view.relevance, 15), 1.0
	for _, v := range top {
		longest = max(longest, a.frequencies[v])
	}
	table := &wire.Table{Head: []wire.HTML{s.say("word"), s.say("bars-head")}}
	for _, v := range top {
		inTopic := beta[v] * a.shares[k] * float64(len(s.Fitted.Words))
		inTopic = min(inTopic, a.frequencies[v]) // The prior can push the estimate past the count.
		table.Rows = append(table.Rows, wire.Row{Cells: []wire.Cell{
			{Text: escaped(s.Fitted.Vocab[v], 24), Click: &wire.Setting{Key: "view.word", Value: s.Fitted.Vocab[v]}},
			{Text: s.say("of", int(math.Round(inTopic)), int(a.frequencies[v])), Role: s.pen(k).Role, Bar: max(inTopic/longest, 1e-3), Back: a.frequencies[v] / longest},
		}})
	}
	name := wire.Field{Kind: "text", Key: "name." + strconv.Itoa(s.Result.Numbers[k]), Label: s.say("name-field"), Value: s.Topics[s.Result.Numbers[k]], Hint: shortened(s.name(k), 40)}
	slider := wire.Field{Kind: "slider", Key: "view.relevance", Label: s.say("relevance", wire.Fixed(s.view.relevance, 2)), Value: strconv.Itoa(int(math.Round(100 * s.view.relevance)))}
	return wire.Block{Span: 4, Fields: []wire.Field{name, slider}, Panel: wire.Panel{Area: "bars", Title: s.say("bars-title", s.number(k)), Table: table}}
}

func (s *Session) documentsBlock(k int) (block wire.Block, shown int) {
	const pageSize = 10
	ranked := s.ranked(k)
	page := min(s.view.page, (len(ranked)-1)/pageSize)
	listed := ranked[page*pageSize : min((page+1)*pageSize, len(ranked))]
	if shown = s.view.document; shown < 0 || shown >= len(ranked) {
		shown = listed[0]
	}
	table := &wire.Table{Head: []wire.HTML{s.say("share"), s.say("document")}}
	for _, d := range listed {
		doc, share := s.Fitted.Documents[d], s.Result.Document(d)[k]
		table.Rows = append(table.Rows, wire.Row{Current: d == shown, Cells: []wire.Cell{
			{Text: wire.Percent(share, 0), Role: s.pen(k).Role, Bar: share},
			{Text: s.say("listed", shortened(doc.Title, 30), shortened(doc.Text, 36)), Click: click("view.document", d)},
		}})
	}
	title := s.say("documents-title", s.number(k), page*pageSize+1, page*pageSize+len(listed), len(ranked))
	return wire.Block{Span: 5, After: s.pager("view.page", page, pageSize, len(ranked)), Panel: wire.Panel{Area: "documents", Title: title, Table: table}}, shown
}

// mixOf names the leading topics of a mix.
func (s *Session) mixOf(theta []float64) wire.HTML {
	var parts []wire.HTML
	for _, k := range metric.Top(theta, 3) {
		if theta[k] >= 0.05 || parts == nil {
			parts = append(parts, s.say("mix-part", s.number(k), wire.Percent(theta[k], 0)))
		}
	}
	return join(parts, ", ")
}

// coloured gives each token the topic that most likely produced it: the largest θ_k β_kv.
func (s *Session) coloured(text string, theta []float64) []wire.Line {
	const mostTokens, longestGap = 400, 600
	var line wire.Line
	written := 0
	plain := func(part string) {
		if len(part) > longestGap {
			part = strings.ToValidUTF8(part[:longestGap], "") + " … "
		}
		line.Tokens = append(line.Tokens, wire.Token{Text: part})
	}
	for token := range s.Fitted.Tokens(text, s.maker.Segment) {
		if len(line.Tokens) >= 2*mostTokens {
			break
		}
		if _, unused := slices.BinarySearch(s.Result.Missing, token.Word); unused {
			continue
		}
		weights := s.Result.Word(token.Word)
		floats.Mul(weights, theta)
		plain(text[written:token.From])
		line.Tokens = append(line.Tokens, topics.Token(text[token.From:token.To], s.Result.Numbers[floats.MaxIdx(weights)]))
		written = token.To
	}
	plain(text[written:])
	return []wire.Line{line}
}
