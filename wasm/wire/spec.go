package wire

import (
	"maps"
	"slices"
)

// A Spec is all that the page knows about a figure before its first frame.
type Spec struct {
	ID, Lesson string
	Params     []Param
	Steps      int       // the last step; 0 for a figure that does not step
	Rates      []float64 // play speeds in steps a second; the first is the default
	Jumps      []int     // extra buttons that take this many steps at once
	Seeded     bool      // it draws random numbers
	Costly     bool      // replaying is slow, so a new setting starts again from step 0
	Corpus     string    // the text to load before it starts, if any
}

// Param finds a parameter by its key.
func (s Spec) Param(key string) (Param, bool) {
	i := slices.IndexFunc(s.Params, func(p Param) bool { return p.Key == key })
	if i < 0 {
		return Param{}, false
	}
	return s.Params[i], true
}

// Specs lists figures in course order.
type Specs []Spec

// Find looks a figure up by its id.
func (specs Specs) Find(id string) (Spec, bool) {
	i := slices.IndexFunc(specs, func(s Spec) bool { return s.ID == id })
	if i < 0 {
		return Spec{}, false
	}
	return specs[i], true
}

// A Moment determines a frame completely.
type Moment struct {
	Figure     string
	Seed, Step int
	Values     map[string]string // by key, as a link writes them; defaults are left out
}

// SeedParam declares the seed, which every figure has.
var SeedParam = Integer("seed", 1, 0, 999_999_999)

// Field finds a parameter, or the declaration of the seed or the step.
func (s Spec) Field(key string) (Param, bool) {
	s.Params = append([]Param{SeedParam, Integer("step", 0, 0, s.Steps)}, s.Params...)
	return s.Param(key)
}

// Opening is the moment that a figure opens on.
func (s Spec) Opening() Moment { return Moment{Figure: s.ID, Seed: 1} }

// Value is the moment's value of a parameter, or else the default.
func (m Moment) Value(p Param) string {
	if value, set := m.Values[p.Key]; set {
		return value
	}
	return p.Default
}

// With returns the moment with one parameter set to a value that Parse returned.
// A probe is kept even at its default, because being set is what shows it.
func (m Moment) With(p Param, value string) Moment {
	values := map[string]string{}
	maps.Copy(values, m.Values)
	values[p.Key] = value
	if value == p.Default && p.Scope != ScopeProbe {
		delete(values, p.Key)
	}
	m.Values = values
	return m
}

// Forget returns the moment without the parameters of the given scope and the shorter-lived ones.
func (s Spec) Forget(m Moment, scope Scope) Moment {
	m.Values = maps.Clone(m.Values)
	for _, p := range s.Params {
		if p.Scope >= scope {
			delete(m.Values, p.Key)
		}
	}
	return m
}
