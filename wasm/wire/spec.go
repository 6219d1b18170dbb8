package wire

import (
	"maps"
	"slices"
	"strings"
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
	Corpus     string    // the text to load before it starts, if any; see Texts
}

// CorpusKey is the key of a choice between texts, which takes the place of a Spec's Corpus.
const CorpusKey = "corpus"

// Texts names every text that the figure can run on.
func (s Spec) Texts() []string {
	if p, chosen := s.Param(CorpusKey); chosen {
		return p.Options
	}
	return strings.Fields(s.Corpus)
}

// Text names the one that a moment needs, if any.
func (s Spec) Text(m Moment) string {
	if p, chosen := s.Param(CorpusKey); chosen {
		return m.Value(p)
	}
	return s.Corpus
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

// In gives the figures the defaults of the labels' language.
func (specs Specs) In(labels Labels) Specs {
	specs = slices.Clone(specs)
	for i := range specs {
		params := slices.Clone(specs[i].Params)
		for j, p := range params {
			if p.Local {
				params[j].Default = string(labels.In(specs[i].ID)("default." + p.Key))
			}
		}
		specs[i].Params = params
	}
	return specs
}

// A Moment determines a frame completely.
type Moment struct {
	Figure     string
	Seed, Step int
	Values     map[string]string // by key, as a link writes them; most defaults are left out
}

// SeedParam declares the seed, which every figure has.
var SeedParam = Integer("seed", 1, 0, 999_999_999)

// Field finds a parameter, or the declaration of the seed or the step.
func (s Spec) Field(key string) (Param, bool) {
	s.Params = append([]Param{SeedParam, Integer("step", 0, 0, s.Steps)}, s.Params...)
	return s.Param(key)
}

// Opening is the moment that a figure opens on.
func (s Spec) Opening() Moment {
	m := Moment{Figure: s.ID, Seed: 1}
	for _, p := range s.Params {
		if p.Local {
			m = m.With(p, p.Default)
		}
	}
	return m
}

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
	if value == p.Default && p.Scope != ScopeProbe && !p.Local {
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
