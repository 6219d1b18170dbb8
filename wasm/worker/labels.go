//go:build js

package worker

import (
	"syscall/js"

	"marginalia/wasm/wire"
)

// LabelsOf reads labels from the loader's table as they are needed.
func LabelsOf(loader js.Value) wire.Labels {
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
