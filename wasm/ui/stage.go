// Package ui is the stage: vugu components that show a player's state and turn the reader's
// actions into its events. It knows no figure by name.
package ui

import (
	"fmt"

	"github.com/vugu/vugu"

	"marginalia/wasm/player"
	"marginalia/wasm/wire"
)

//go:generate go tool vugugen -s -skip-go-mod -skip-main
//go:generate gofmt -w 0_components_gen.go

// Stage is the root component. The others reach the state through it.
type Stage struct {
	player.State
	Labels wire.Labels
	Do     func(player.Event)
	Still  func(*wire.Chart) wire.HTML // draws charts at build time; nil on a live stage

	grabbed *grab
	picked  pick
	stroke  *stroke
}

// ui is a label of the stage itself.
func (c *Stage) ui(key string, args ...any) wire.HTML { return c.Labels.In("ui")(key, args...) }

// data is a label of the data tables, which the lab has too.
func (c *Stage) data(key string) wire.HTML { return c.Labels.In("data")(key) }

// say is a label of the figure on show.
func (c *Stage) say(key string, args ...any) wire.HTML { return c.Labels.In(c.Spec.ID)(key, args...) }

// rootAttrs are the public data attributes, which only the live stage carries.
func (c *Stage) rootAttrs() vugu.VGAttributeLister {
	if c.Still != nil {
		return attributes()
	}
	return attributes("id", "stage", "data-figure", c.Spec.ID, "data-step", fmt.Sprint(c.Shown), "data-state", c.Status())
}

// attributes takes each name and then its value.
func attributes(pairs ...string) vugu.VGAttributeLister {
	var list []vugu.VGAttribute
	for i := 0; i < len(pairs); i += 2 {
		list = append(list, vugu.VGAttribute{Key: pairs[i], Val: pairs[i+1]})
	}
	return vugu.VGAttributeListerFunc(func() []vugu.VGAttribute { return list })
}

// flag is the value of an ARIA state, or nil to leave the attribute out.
func flag(set bool) any {
	if !set {
		return nil
	}
	return "true"
}

func (c *Stage) frame() wire.Frame {
	if c.Frame == nil {
		return wire.Frame{}
	}
	return c.Frame.Showing(c.Look)
}

func (c *Stage) class() string {
	return "stage" + when(c.Frame == nil, "blank") + when(len(c.controls()) > 0, "has-controls") + when(c.Tween, "tween")
}

func (c *Stage) controls() (params []wire.Param) {
	for _, p := range c.Spec.Params {
		choice, conditional := c.Spec.Param(p.Needs.Key)
		if idle := conditional && c.Moment.Value(choice) != p.Needs.Value; !idle && !p.Hidden && c.Look.ShowsControl(p.Key) {
			params = append(params, p)
		}
	}
	return params
}

func (c *Stage) click(setting *wire.Setting) {
	if setting != nil {
		c.Do(player.Set(*setting))
	}
}

func roleClass(role wire.Role) string {
	if role == "" {
		return ""
	}
	return " role-" + string(role)
}

// icon is one of the SVG symbols that every page defines.
func icon(name string) wire.HTML {
	return wire.HTML(`<svg class="icon" aria-hidden="true"><use href="#icon-` + name + `"/></svg>`)
}

// when gives a class name if its condition holds.
func when(condition bool, class string) string {
	if condition {
		return " " + class
	}
	return ""
}
