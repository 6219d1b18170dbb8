//go:build js

package ui

import (
	"cmp"
	"encoding/json"
	"strings"
	"syscall/js"

	"marginalia/wasm/player"
	"marginalia/wasm/wire"
)

// The ways into the stage other than its own buttons: keys, messages and the share dialog.

// key reports whether the key did anything.
func (a *app) key(args []js.Value) any {
	event := a.stage.Key(args[0].String())
	if event != nil {
		a.do(event)
	}
	return event != nil
}

// command gives the reason that a message was refused, or "".
func (a *app) command(args []js.Value) any {
	event, problem := a.stage.Command(args[0].String())
	if problem != nil {
		return problem.Message(a.stage.Labels).Plain()
	}
	a.do(event)
	return ""
}

// share stops the figure, so that the moment holds, and lists what can be shown of it.
func (a *app) share([]js.Value) any {
	a.do(player.Pause{})
	type option struct {
		Key   string    `json:"key"`
		Label wire.HTML `json:"label"`
		Shown bool      `json:"shown"`
	}
	s := a.stage
	controls, panels := []option{}, []option{}
	if s.Spec.Steps > 0 || s.Spec.Seeded {
		controls = append(controls, option{wire.PlayBar, s.ui("play-bar"), s.Look.ShowsControl(wire.PlayBar)})
	}
	for _, p := range s.Spec.Params {
		if !p.Hidden {
			controls = append(controls, option{p.Key, s.say("param." + p.Key), s.Look.ShowsControl(p.Key)})
		}
	}
	for _, p := range cmp.Or(s.Frame, &wire.Frame{}).Panels {
		panels = append(panels, option{p.Area, cmp.Or(p.Title, s.ui("panel."+p.Sort())), s.Look.ShowsPanel(p.Area)})
	}
	return toJSON(map[string]any{
		"figure": s.Spec.ID, "lesson": s.Spec.Lesson, "corpora": strings.Join(s.Spec.Texts(), " "), "title": s.say("title").Plain(),
		"step": s.Moment.Step, "link": s.Moment.Link(), "controls": controls, "panels": panels,
	})
}

// lookKeys writes a look, given as JSON, as it is added to a link.
func lookKeys(args []js.Value) any {
	var look wire.Look
	if err := json.Unmarshal([]byte(args[0].String()), &look); err != nil {
		panic(err)
	}
	return look.Keys()
}

func toJSON(value any) string { return string(must(json.Marshal(value))) }
