package ui

import (
	"strings"

	"github.com/vugu/vugu"
)

// BuildStill builds the stage for vugu's static renderer.
func (c *Stage) BuildStill() (*vugu.BuildResults, error) {
	env, err := vugu.NewBuildEnv()
	if err != nil {
		return nil, err
	}
	results := env.RunBuild(c)
	new(reconciler).prepare(results)
	// Static HTML has no properties, so a field's value becomes an attribute or its text.
	return results, results.Out.Out[0].Walk(func(n *vugu.VGNode) error {
		for _, p := range n.Prop {
			if value := strings.Trim(string(p.JSONVal), `"`); n.Data == "textarea" {
				n.AppendChild(&vugu.VGNode{Type: vugu.TextNode, Data: value})
			} else if value != "false" {
				n.Attr = append(n.Attr, vugu.VGAttribute{Key: p.Key, Val: value})
			}
		}
		return nil
	})
}
