//go:build js

// Command lab is the lab's binary, which holds the readers that the lessons do not need.
// Like the lessons' binary, it is the page in a window and the engine in a worker.
package main

import (
	"syscall/js"

	"marginalia/wasm/ui"
	"marginalia/wasm/worker"
)

func main() {
	if port := js.Global().Get("marginaliaLabPort"); port.Truthy() {
		serve(port, worker.LabelsOf(port))
		select {}
	}
	host := js.Global().Get("marginaliaLabHost")
	ui.RunLab(worker.LabelsOf(host), host)
}
