package ui

import (
	"github.com/vugu/vugu"

	"marginalia/wasm/player"
	"marginalia/wasm/wire"
)

// Lab is the root component of the lab. The worker lays the page out; this only shows it.
type Lab struct {
	Sheet *wire.Sheet
	Stage *Stage // what the panels send their clicks through
}

// Field is one field or button of the lab.
type Field struct {
	Stage *Stage
	Field wire.Field
}

func (c *Field) send(value string) { c.Stage.Do(player.Set{Key: c.Field.Key, Value: value}) }

func (c *Field) commit(event vugu.DOMEvent) { c.send(entered(event)) }

func (c *Field) is(kind string) bool { return c.Field.Kind == kind }
