//go:build js

// Command wasm is Marginalia's one binary: the stage in a window, and the engine in a worker.
// The loader says which, by the global that it defines before starting it.
package main

import (
	"syscall/js"

	"marginalia/lessons"
	"marginalia/lessons/figure"
	"marginalia/wasm/ui"
	"marginalia/wasm/worker"
)

func main() {
	if port := js.Global().Get("marginaliaPort"); port.Truthy() {
		worker.Serve(figure.NewDriver(lessons.Course, worker.LabelsOf(port)), port)
		select {}
	}
	host := js.Global().Get("marginaliaHost")
	ui.Run(lessons.Course.Specs(), worker.LabelsOf(host), host)
}
