package wire

import (
	"slices"
	"strings"
)

// A Look says how to present a figure. Its zero value shows everything, as the page would.
type Look struct {
	Lang     string   `json:"lang"`     // the page reads this and the theme itself, before wasm loads
	Theme    string   `json:"theme"`    // "light", "dark", or "" for the reader's own
	Controls []string `json:"controls"` // parameter keys and PlayBar; nil means all
	Panels   []string `json:"panels"`   // panel areas; nil means all
	Zoom     float64  `json:"zoom"`     // how much larger the text is; 0 means 1
	Autoplay bool     `json:"autoplay"`
}

// PlayBar names the play bar among a Look's controls.
const PlayBar = "play"

// Languages lists the translations of the course. The first is the default.
var Languages = []string{"en", "ko"}

// ShowsControl reports whether a parameter's control, or the PlayBar, is shown.
func (l Look) ShowsControl(key string) bool {
	return l.Controls == nil || slices.Contains(l.Controls, key)
}

// ShowsPanel reports whether the panel in an area is shown.
func (l Look) ShowsPanel(area string) bool { return l.Panels == nil || slices.Contains(l.Panels, area) }

// Keys is the look as it is added to a link: "&key=value" for all that is not the default.
func (l Look) Keys() (keys string) {
	add := func(set bool, key, value string) {
		if set {
			keys += "&" + key + "=" + value
		}
	}
	add(l.Lang != "", "lang", l.Lang)
	add(l.Theme != "", "theme", l.Theme)
	add(l.Controls != nil && len(l.Controls) == 0, "controls", "0")
	add(len(l.Controls) > 0, "controls", strings.Join(l.Controls, ","))
	add(len(l.Panels) > 0, "panels", strings.Join(l.Panels, ","))
	add(l.Zoom > 1, "zoom", formatNumber(l.Zoom))
	add(l.Autoplay, "autoplay", "1")
	return keys
}

// read takes one key of a link, and reports whether that key belongs to a look.
func (l *Look) read(spec Spec, key, text string) (ours bool, problem *Problem) {
	var value string
	switch key {
	case "lang":
		l.Lang, problem = Choice(key, Languages...).Parse(text)
	case "theme":
		if l.Theme, problem = Choice(key, "auto", "light", "dark").Parse(text); l.Theme == "auto" {
			l.Theme = ""
		}
	case "autoplay":
		value, problem = Choice(key, "0", "1", "false", "true").Parse(text)
		l.Autoplay = value == "1" || value == "true"
	case "zoom":
		if value, problem = Number(key, 1, 1, 2, 0.1).Parse(text); problem == nil {
			l.Zoom = Numbers(value)[0]
		}
	case "controls":
		l.Controls, problem = readControls(spec, text)
	case "panels":
		// Only a frame knows its panels, so the player checks the names when one arrives.
		if l.Panels = strings.Split(text, ","); len(text) > 200 || strings.ContainsAny(text, "&#%") {
			l.Panels, problem = nil, NewProblem("panel", text)
		}
	default:
		return false, nil
	}
	return true, problem
}

func readControls(spec Spec, text string) ([]string, *Problem) {
	switch text {
	case "1", "true":
		return nil, nil
	case "0", "false":
		return []string{}, nil
	}
	options := []string{PlayBar}
	for _, p := range spec.Params {
		if !p.Hidden {
			options = append(options, p.Key)
		}
	}
	keys := strings.Split(text, ",")
	for _, key := range keys {
		if !slices.Contains(options, key) {
			return nil, NewProblem("not-option", "controls", key, "0, 1, "+strings.Join(options, ", "))
		}
	}
	return keys, nil
}
