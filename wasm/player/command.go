package player

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"net/url"
	"slices"
	"strings"

	"marginalia/wasm/wire"
)

// A command is a message from the page that embeds the figure. docs/scripting.md lists them.
type command struct {
	Marginalia int
	Type       string
	Figure     string
	Params     map[string]any
	Step, By   *float64
}

// Command checks a message, given as JSON, and returns its event.
func (s State) Command(message string) (Event, *wire.Problem) {
	var c command
	decoder := json.NewDecoder(strings.NewReader(message))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&c); err != nil || c.Marginalia != 1 {
		return nil, wire.NewProblem("message", message)
	}
	if c.Type != "set" && s.Spec.ID == "" {
		return nil, wire.NewProblem("figure", "")
	}
	switch c.Type {
	case "play":
		return Play{}, nil
	case "pause":
		return Pause{}, nil
	case "step":
		if c.By == nil {
			return Move{1}, nil
		}
		if *c.By != math.Trunc(*c.By) {
			return nil, wire.NewProblem("not-integer", "by", fmt.Sprint(*c.By))
		}
		return Move{int(min(max(*c.By, -1e9), 1e9))}, nil
	case "set":
		return s.set(c)
	}
	return nil, wire.NewProblem("not-option", "type", c.Type, "set, step, play, pause, watch")
}

// set lays the command over the present moment, as a link in which the later key wins.
func (s State) set(c command) (Event, *wire.Problem) {
	link := s.Spec.Forget(s.Moment, wire.ScopeProbe).Link()
	if c.Figure != "" && c.Figure != s.Spec.ID {
		link = "figure=" + escape(c.Figure)
	}
	for _, key := range slices.Sorted(maps.Keys(c.Params)) {
		value, _ := json.Marshal(c.Params[key])
		link += "&" + escape(key) + "=" + escape(strings.Trim(string(value), `"[]`))
	}
	if c.Step != nil {
		link += "&step=" + wire.FormatList([]float64{*c.Step})
	}
	if _, problems := s.specs.ParseLink(link); len(problems) > 0 {
		return nil, problems[0]
	}
	return Open{Link: link, KeepLook: true}, nil
}

func escape(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }

// Report is the state as the embedding page is told it.
func (s State) Report() map[string]any {
	report := map[string]any{
		"marginalia": 1, "type": "state", "figure": s.Spec.ID, "seed": s.Moment.Seed,
		"step": s.Shown, "steps": s.Spec.Steps, "state": s.Status(), "link": s.Moment.Link(),
	}
	if s.Frame != nil {
		values, _ := s.Frame.ResultsJSON() // The worker has encoded them already.
		report["values"] = json.RawMessage(values)
	}
	return report
}

// Key is a key of a keyboard or a presenter's clicker, by its name in KeyboardEvent.key.
// It returns nil for a key that does nothing here, so that the page can pass it on.
func (s State) Key(name string) Event {
	switch {
	case s.Spec.Steps == 0:
		return nil
	case name == " " && s.Running():
		return Pause{}
	case name == " ":
		return Play{}
	case (name == "ArrowRight" || name == "ArrowDown" || name == "PageDown") && s.Moment.Step < s.Spec.Steps:
		return Move{1}
	case (name == "ArrowLeft" || name == "ArrowUp" || name == "PageUp") && s.Moment.Step > 0:
		return Move{-1}
	case name == "Home" && s.Moment.Step > 0:
		return Seek{}
	}
	return nil
}
