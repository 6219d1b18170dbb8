//go:build js

package ui

import (
	"syscall/js"

	"github.com/vugu/vugu/domrender"

	"marginalia/wasm/player"
	"marginalia/wasm/quiz"
	"marginalia/wasm/wire"
)

// An app joins the stage to its host: the page's glue, whose side of this is web/src/host.ts.
type app struct {
	stage      *Stage
	specs      wire.Specs
	host       js.Value
	renderer   *domrender.JSRenderer
	drawn      *wire.Frame
	look, link string
	script     *script
	quiz       *exercises
}

// Run shows the stage in the element #stage, and never returns.
func Run(specs wire.Specs, labels wire.Labels, host js.Value) {
	specs = specs.In(labels)
	a := &app{specs: specs, host: host, renderer: must(domrender.New("#stage"))}
	a.stage = &Stage{State: player.New(specs), Labels: labels, Do: a.do}
	a.quiz = &exercises{a, host.Get("exercises"), map[string]quiz.Card{}, map[string]bool{}, map[string][]js.Value{}}
	host.Call("connect", a.exports())
	renderForever(a.renderer, a.stage, host, a.rendered)
}

// exports is the App of web/src/host.ts.
func (a *app) exports() map[string]any {
	event := func(read func(args []js.Value) player.Event) func([]js.Value) any {
		return func(args []js.Value) any {
			a.do(read(args))
			return nil
		}
	}
	exports := map[string]any{}
	for name, handle := range map[string]func(args []js.Value) any{
		"show": event(func(args []js.Value) player.Event { return player.Show{Link: args[0].String()} }),
		"open": event(func(args []js.Value) player.Event { return player.Open{Link: args[0].String()} }),
		"receive": event(func(args []js.Value) player.Event {
			return player.Replied{Reply: must(wire.DecodeReply(args[0].String()))}
		}),
		"fail": event(func(args []js.Value) player.Event {
			return player.Failed{Problem: wire.NewProblem(args[0].String(), args[1].String())}
		}),
		"exercise": a.quiz.handle, "run": a.run, "key": a.key, "command": a.command, "share": a.share,
	} {
		exports[name] = js.FuncOf(func(_ js.Value, args []js.Value) any {
			env := a.renderer.EventEnv()
			env.Lock()
			defer env.UnlockRender()
			return handle(args)
		})
	}
	// These change nothing that shows, so they need no render.
	for name, handle := range map[string]func(args []js.Value) any{
		"tick":     event(func(args []js.Value) player.Event { return player.Tick{Seconds: args[0].Float()} }),
		"figures":  func([]js.Value) any { return describe(a.specs) },
		"report":   func([]js.Value) any { return toJSON(a.stage.Report()) },
		"csv":      func([]js.Value) any { return a.stage.CSV() },
		"lookKeys": lookKeys,
	} {
		exports[name] = js.FuncOf(func(_ js.Value, args []js.Value) any { return handle(args) })
	}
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
		a.host.Call("send", toJSON(request), state.Spec.Text(request.Moment))
	}
}

// rendered does what has to wait for the DOM.
func (a *app) rendered() {
	s := a.stage
	if look := s.Look.Keys(); s.Frame != a.drawn || look != a.look {
		a.drawn, a.look = s.Frame, look
		a.host.Call("draw", optionsOf(new(s.frame()).Charts()), s.Tween, s.Passing())
	}
	if link := s.Address(); s.Touched && link != a.link {
		a.link = link
		a.host.Call("mirror", link)
	}
	a.answerScript()
	a.host.Call("rendered", s.Playing, s.Frame != nil || s.Broken, a.script != nil)
	a.host.Call("narrate", s.Touched && !s.Playing && !s.Busy())
	a.quiz.watch()
}

// must is for errors that only a fault in this program can cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
