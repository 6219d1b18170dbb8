//go:build js

package ui

import (
	"encoding/json"
	"syscall/js"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/domrender"

	"marginalia/wasm/player"
	"marginalia/wasm/quiz"
	"marginalia/wasm/wire"
)

// An app joins the stage to its host: the page's glue, whose side of this is web/src/host.ts.
type app struct {
	stage    *Stage
	specs    wire.Specs
	host     js.Value
	renderer *domrender.JSRenderer
	drawn    *wire.Frame
	link     string
	script   *script
	quiz     *exercises
}

// Run shows the stage in the element #stage, and never returns.
func Run(specs wire.Specs, labels wire.Labels, host js.Value) {
	a := &app{specs: specs, host: host, renderer: must(domrender.New("#stage"))}
	a.stage = &Stage{State: player.New(specs), Labels: labels, Do: a.do}
	a.quiz = &exercises{a, host.Get("exercises"), map[string]quiz.Card{}}
	env := must(vugu.NewBuildEnv(a.renderer.EventEnv()))
	host.Call("connect", a.exports())

	var fixes reconciler
	for a.renderer.EventWait() {
		results := env.RunBuild(a.stage)
		fixes.prepare(results)
		// Removing a focused field fires its change event, which would deadlock the render.
		host.Set("rendering", true)
		if err := a.renderer.Render(results); err != nil {
			panic(err)
		}
		host.Set("rendering", false)
		a.rendered()
	}
}

func (a *app) exports() map[string]any {
	exports := map[string]any{"figures": js.FuncOf(func(js.Value, []js.Value) any { return describe(a.specs) })}
	for name, handle := range map[string]func(args []js.Value){
		"show":    func(args []js.Value) { a.do(player.Show{Link: args[0].String()}) },
		"open":    func(args []js.Value) { a.do(player.Open{Link: args[0].String()}) },
		"receive": func(args []js.Value) { a.do(player.Replied{Reply: must(wire.DecodeReply(args[0].String()))}) },
		"fail": func(args []js.Value) {
			a.do(player.Failed{Problem: wire.NewProblem(args[0].String(), args[1].String())})
		},
		"exercise": func(args []js.Value) { a.quiz.handle(args[0].String(), args[1].String(), args[2].String()) },
		"run":      func(args []js.Value) { a.run(args[0].String(), args[1]) },
	} {
		exports[name] = js.FuncOf(func(_ js.Value, args []js.Value) any {
			env := a.renderer.EventEnv()
			env.Lock()
			defer env.UnlockRender()
			handle(args)
			return nil
		})
	}
	// A tick changes nothing that shows, so it needs no render.
	exports["tick"] = js.FuncOf(func(_ js.Value, args []js.Value) any {
		a.do(player.Tick{Seconds: args[0].Float()})
		return nil
	})
	return exports
}

func (a *app) do(event player.Event) {
	figure := a.stage.Spec.ID
	state, request := a.stage.Apply(event)
	if state.Spec.ID != figure {
		a.host.Call("turnTo", state.Spec.ID)
	}
	a.stage.State = state
	if request != nil {
		a.host.Call("send", string(must(json.Marshal(request))), state.Spec.Corpus)
	}
}

// rendered does what has to wait for the DOM.
func (a *app) rendered() {
	s := a.stage
	if s.Frame != a.drawn {
		a.drawn = s.Frame
		var options []any
		for _, chart := range s.Frame.Charts() {
			options = append(options, chart.Option)
		}
		a.host.Call("draw", options, s.Tween)
	}
	if link := s.Moment.Link(); s.Touched && link != a.link {
		a.link = link
		a.host.Call("mirror", link)
	}
	a.host.Call("setPlaying", s.Playing)
	if s.Status() != "loading" {
		a.host.Call("settled")
	}
	a.answerScript()
	a.quiz.watch()
}

// must is for errors that only a fault in this program can cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
