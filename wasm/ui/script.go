//go:build js

package ui

import (
	"fmt"
	"syscall/js"

	"marginalia/wasm/player"
	"marginalia/wasm/wire"
)

// A script is a call of marginalia.run that is waiting for its frame.
type script struct {
	link  string
	reply js.Value // takes the result as JSON, or else null and a message
}

func (a *app) run(args []js.Value) any {
	link := args[0].String()
	a.script = &script{reply: args[1]}
	if _, problems := a.specs.ParseLink(link); len(problems) > 0 {
		a.reject(problems[0])
		return nil
	}
	a.do(player.Open{Link: link, KeepLook: true})
	a.script.link = a.stage.Moment.Link()
	return nil
}

func (a *app) answerScript() {
	switch s := a.stage; {
	case a.script == nil:
	case a.script.link != s.Moment.Link():
		a.reject(wire.NewProblem("interrupted"))
	case len(s.Notices) > 0:
		a.reject(s.Notices[0])
	case !s.Busy():
		a.script.reply.Invoke(fmt.Sprintf(`{"step":%d,"values":%s}`, s.Shown, must(s.Frame.ResultsJSON())))
		a.script = nil
	}
}

func (a *app) reject(problem *wire.Problem) {
	a.script.reply.Invoke(nil, problem.Message(a.stage.Labels).Plain())
	a.script = nil
}

// describe is the JSON that marginalia.figures gives.
func describe(specs wire.Specs) string {
	var figures []any
	for _, spec := range specs {
		params := []any{}
		for _, p := range spec.Params {
			param := map[string]any{"key": p.Key, "kind": p.Kind, "default": p.Plain(p.Default)}
			if p.Kind == wire.KindChoice {
				param["options"] = p.Options
			} else {
				param["min"], param["max"] = p.Min, p.Max
			}
			if p.Kind == wire.KindList {
				param["minLength"], param["maxLength"] = p.MinLen, p.MaxLen
			}
			params = append(params, param)
		}
		figures = append(figures, map[string]any{"id": spec.ID, "lesson": spec.Lesson, "steps": spec.Steps, "realText": len(spec.Texts()) > 0, "params": params})
	}
	return toJSON(figures)
}
