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
	// Static HTML has no properties, so a field's value becomes an attribute or its text.
	_ = results.Out.Out[0].Walk(func(n *vugu.VGNode) error {
		for _, p := range n.Prop {
			if value := strings.Trim(string(p.JSONVal), `"`); n.Data == "textarea" {
				n.AppendChild(&vugu.VGNode{Type: vugu.TextNode, Data: value})
			} else if value != "false" {
				n.Attr = append(n.Attr, vugu.VGAttribute{Key: p.Key, Val: value})
			}
		}
		return nil
	})
	var out strings.Builder
	err = staticrender.New(&out).Render(results)
	return out.String(), err
}
