//go:build js

package ui

import (
	"syscall/js"

	"github.com/vugu/vugu/domrender"

	"marginalia/wasm/player"
	"marginalia/wasm/wire"
)

// RunLab shows the worker's sheets in the element #lab, and never returns. The host is web/src/lab/page.ts.
func RunLab(labels wire.Labels, host js.Value) {
	renderer := must(domrender.New("#lab"))
	lab := &Lab{Sheet: &wire.Sheet{}, Stage: &Stage{Labels: labels, Do: func(event player.Event) {
		if set, isSet := event.(player.Set); isSet {
			host.Call("set", set.Key, set.Value)
		}
	}}}
	host.Call("connect", js.FuncOf(func(_ js.Value, args []js.Value) any {
		renderer.EventEnv().Lock()
		defer renderer.EventEnv().UnlockRender()
		lab.Sheet = must(wire.DecodeSheet(args[0].String()))
		return nil
	}))
	renderForever(renderer, lab, host, func() { host.Call("draw", optionsOf(lab.Sheet.Charts())) })
}
