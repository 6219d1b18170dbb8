//go:build js

package ui

import (
	"syscall/js"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/domrender"

	"marginalia/wasm/wire"
)

// renderForever renders the root after each event, and then calls back.
func renderForever(renderer *domrender.JSRenderer, root vugu.Builder, host js.Value, rendered func()) {
	env := must(vugu.NewBuildEnv(renderer.EventEnv()))
	var fixes reconciler
	for renderer.EventWait() {
		results := env.RunBuild(root)
		fixes.prepare(results)
		// Removing a focused field fires its change event, which would deadlock the render.
		host.Set("rendering", true)
		if err := renderer.Render(results); err != nil {
			panic(err)
		}
		for _, p := range fixes.patches {
			host.Call("patch", toJSON(p.route), p.markup)
		}
		host.Set("rendering", false)
		rendered()
	}
}

func optionsOf(charts []*wire.Chart) []any {
	options := []any{}
	for _, chart := range charts {
		options = append(options, chart.Option)
	}
	return options
}
