package player

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"marginalia/wasm/wire"
)

// CSV lists the settings and the numbers of the frame on show, one to a row. Lists count from 1.
func (s State) CSV() string { return string(wire.CSV(s.writeRows)) }

func (s State) writeRows(row func(cells ...string)) {
	row("section", "name", "index", "value")
	add := func(section, name string, value any) {
		list, isList := value.([]any)
		if !isList {
			row(section, name, "", cell(value))
		}
		for i, entry := range list {
			row(section, name, strconv.Itoa(i+1), cell(entry))
		}
	}
	add("setting", "figure", s.Spec.ID)
	add("setting", "seed", s.Moment.Seed)
	add("setting", "step", s.Shown)
	for _, p := range s.Spec.Params {
		if _, set := s.Moment.Values[p.Key]; set || p.Scope != wire.ScopeProbe {
			add("setting", p.Key, p.Plain(s.Moment.Value(p)))
		}
	}
	if s.Frame != nil {
		values := s.Frame.Results()
		for _, name := range slices.Sorted(maps.Keys(values)) {
			add("value", name, values[name])
		}
		for _, panel := range s.Frame.Panels {
			for _, card := range panel.Cards {
				var items []any
				for _, item := range card.Items {
					items = append(items, item.Text.Plain())
				}
				add(panel.Area, card.Tag, items)
			}
		}
	}
}

func cell(value any) string {
	if text, isText := value.(string); isText {
		return wire.Inert(text)
	}
	return fmt.Sprint(value)
}
