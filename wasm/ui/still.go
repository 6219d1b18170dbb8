//go:build !js

package ui

import (
	"strings"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/staticrender"
)

// Markup renders the stage as static HTML, for a figure's still.
func (c *Stage) Markup() (string, error) {
	env, err := vugu.NewBuildEnv()
	if err != nil {
		return "", err
	}
	results := env.RunBuild(c)
	new(reconciler).prepare(results)
	var out strings.Builder
	err = staticrender.New(&out).Render(results)
	return out.String(), err
}
