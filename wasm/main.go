//go:build js

// Command wasm is Marginalia's one binary: the stage in a window, and the engine in a worker.
// The loader says which, by the global that it defines before starting it.
package main

import (
	"syscall/js"

	"marginalia/lessons"
	"marginalia/lessons/figure"
	"marginalia/wasm/ui"
	"marginalia/wasm/wire"
	"marginalia/wasm/worker"
)

func main() {
	if port := js.Global().Get("marginaliaPort"); port.Truthy() {
		worker.Serve(figure.NewDriver(lessons.Course, labelsOf(port)), port)
		select {}
	}
	host := js.Global().Get("marginaliaHost")
	ui.Run(lessons.Course.Specs(), labelsOf(host), host)
}

// labelsOf reads labels from the loader's table as they are needed.
func labelsOf(loader js.Value) wire.Labels {
	table, seen := loader.Get("labels"), map[string]wire.HTML{}
	return func(key string) wire.HTML {
		label, known := seen[key]
		if !known {
			if value := table.Get(key); value.Truthy() {
				label = wire.HTML(value.String())
			}
			seen[key] = label
		}
		return label
	}
}
