//go:build !js

package lessons

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Data goes one way round: the stage knows no figure, and the engine knows nothing above it.
func TestLayersImportOnlyWhatTheyMay(t *testing.T) {
	for pattern, forbidden := range map[string][]string{
		"marginalia/engine/...":  {"marginalia/lessons", "marginalia/wasm", "marginalia/web", "github.com/"},
		"marginalia/wasm/ui":     {"marginalia/lessons", "marginalia/engine"},
		"marginalia/wasm/player": {"github.com/"},
		"marginalia/lessons":     {"marginalia/wasm/ui", "marginalia/wasm/player", "github.com/vugu"},
	} {
		list := exec.Command("go", "list", "-deps", pattern)
		list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		deps := strings.Fields(string(must(list.Output())))
		for _, dep := range deps {
			for _, prefix := range forbidden {
				if strings.HasPrefix(dep, prefix) {
					t.Errorf("%s depends on %s", pattern, dep)
				}
			}
		}
	}
}
