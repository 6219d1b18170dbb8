//go:build js

package ui

import (
	"encoding/json"
	"syscall/js"

	"marginalia/wasm/player"
	"marginalia/wasm/wire"
)

// A script is a call of marginalia.run that is waiting for its frame.
type script struct {
	link  string
	reply js.Value // takes the result as JSON, or else null and a message
}

func (a *app) run(link string, reply js.Value) {
	a.script = &script{reply: reply}
	if _, problems := a.specs.ParseLink(link); len(problems) > 0 {
		a.reject(problems[0])
		return
	}
	a.do(player.Open{Link: link})
	a.script.link = a.stage.Moment.Link()
}

func (a *app) answerScript() {
	switch s := a.stage; {
	case a.script == nil:
	case a.script.link != s.Moment.Link():
		a.reject(wire.NewProblem("interrupted"))
	case len(s.Notices) > 0:
		a.reject(s.Notices[0])
	case !s.Busy():
		result := map[string]any{"step": s.Shown, "values": s.Frame.Values}
		a.script.reply.Invoke(string(must(json.Marshal(result))))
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
			param := map[string]any{"key": p.Key, "kind": p.Kind, "min": p.Min, "max": p.Max}
			switch p.Kind {
			case wire.KindChoice:
				param = map[string]any{"key": p.Key, "kind": p.Kind, "default": p.Default, "options": p.Options}
			case wire.KindList:
				param["default"], param["minLength"], param["maxLength"] = wire.Numbers(p.Default), p.MinLen, p.MaxLen
			default:
				param["default"] = wire.Numbers(p.Default)[0]
			}
			params = append(params, param)
		}
		figures = append(figures, map[string]any{"id": spec.ID, "lesson": spec.Lesson, "steps": spec.Steps, "params": params})
	}
	return string(must(json.Marshal(figures)))
}
