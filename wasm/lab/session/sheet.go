package session

import (
	"strconv"
	"strings"

	"marginalia/wasm/wire"
)

// Sheet lays out the page.
func (s *Session) Sheet() *wire.Sheet {
	sheet := &wire.Sheet{Running: s.Running(), Status: s.status(), Spoken: s.spoken()}
	if s.view.notice != nil {
		sheet.Notice = s.view.notice.Message(s.labels)
	}
	for _, tab := range []struct {
		name   string
		ready  bool
		blocks func() []wire.Block
	}{
		{"text", true, s.textTab},
		{"words", s.corpus != nil, s.wordsTab},
		{"fit", s.corpus != nil, s.fitTab},
		{"topics", s.Result != nil, s.topicsTab},
		{"lookup", s.Result != nil, s.lookupTab},
		{"patterns", s.Result != nil, s.patternsTab},
		{"export", s.corpus != nil || s.Result != nil, s.exportTab},
	} {
		current := tab.name == s.view.tab
		sheet.Tabs = append(sheet.Tabs, wire.Field{Kind: "tab", Key: "view.tab", Value: tab.name, Label: s.say("tab." + tab.name), Current: current})
		switch {
		case !current:
		case tab.ready:
			sheet.Blocks = tab.blocks()
		case s.corpus == nil:
			sheet.Blocks = []wire.Block{note("first", 12, "", s.say("open-first"), s.lead("tab.text", "view.tab", "text"))}
		default:
			sheet.Blocks = []wire.Block{note("first", 12, "", s.say("fit-first"), s.lead("tab.fit", "view.tab", "fit"))}
		}
	}
	return sheet
}

func (s *Session) status() wire.HTML {
	var parts []wire.HTML
	if c := s.corpus; c != nil {
		parts = append(parts, s.say("size", c.Len(), len(c.Words), len(c.Vocab)))
	}
	if s.job != nil {
		parts = append(parts, s.say("fitting", s.job.run.Done, s.job.run.Iterations))
	} else if s.Result != nil && s.Fitted != s.corpus {
		parts = append(parts, s.say("stale"))
	}
	return join(parts, " · ")
}

func (s *Session) spoken() wire.HTML {
	switch {
	case s.job != nil:
		return s.say("fit-running")
	case s.Result != nil && s.Fitted == s.corpus:
		return s.say("fit-stopped", s.Result.Topics(), s.Result.Done)
	}
	return s.status()
}

func join(parts []wire.HTML, between string) wire.HTML {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = string(part)
	}
	return wire.HTML(strings.Join(texts, between))
}

func note(area string, span int, title, text wire.HTML, after ...wire.Field) wire.Block {
	return wire.Block{Span: span, Panel: wire.Panel{Area: area, Title: title, Note: text}, After: after}
}

func (s *Session) button(label, key, value string) wire.Field {
	return wire.Field{Kind: "button", Key: key, Value: value, Label: s.say(label)}
}

// lead is the button that the reader most likely wants next.
func (s *Session) lead(label, key, value string) wire.Field {
	f := s.button(label, key, value)
	f.Current = true
	return f
}

func (s *Session) field(kind, key, value, hint string) wire.Field {
	return wire.Field{Kind: kind, Key: key, Value: value, Hint: hint, Label: s.say("field." + key), Refused: s.view.refused == key}
}

// numberField is empty at zero, and then its hint shows the default.
func (s *Session) numberField(key string, x float64, hint wire.HTML) wire.Field {
	value := ""
	if x != 0 {
		value = wire.FormatList([]float64{x})
	}
	return s.field("text", key, value, hint.Plain())
}

// menu has options whose labels are "option.<key>.<value>".
func (s *Session) menu(key, value string, values ...string) wire.Field {
	f := s.field("select", key, value, "")
	for _, v := range values {
		f.Options = append(f.Options, wire.Option{Value: v, Label: s.say("option." + key + "." + v)})
	}
	return f
}

// list is a menu of the reader's own words, such as their columns.
func (s *Session) list(key, value string, values ...string) wire.Field {
	f := s.field("select", key, value, "")
	for _, v := range values {
		f.Options = append(f.Options, wire.Option{Value: v, Label: escaped(v, 40)})
	}
	return f
}

// pager steps through a long list, so that only one page of it is ever laid out.
func (s *Session) pager(key string, page, size, total int) (fields []wire.Field) {
	if page > 0 {
		fields = append(fields, s.button("previous", key, strconv.Itoa(page-1)))
	}
	if (page+1)*size < total {
		fields = append(fields, s.button("next", key, strconv.Itoa(page+1)))
	}
	return fields
}

// shortened cuts a text to at most n letters, on one line.
func shortened(text string, n int) string {
	letters := []rune(strings.Join(strings.Fields(strings.ToValidUTF8(text[:min(len(text), 8*n)], "")), " "))
	if len(letters) > n {
		return string(letters[:n]) + "…"
	}
	return string(letters)
}

func click(key string, value int) *wire.Setting {
	return &wire.Setting{Key: key, Value: strconv.Itoa(value)}
}

func escaped(text string, n int) wire.HTML { return wire.Escape(shortened(text, n)) }
