package player

import (
	"slices"
	"strconv"

	"marginalia/wasm/wire"
)

// Show turns to a figure because the reader scrolled to it.
// The link gives the figure, and its moment if it has not been shown before.
type Show struct{ Link string }

func (e Show) apply(s *State) {
	link, _ := s.specs.ParseLink(e.Link)
	if spec, known := s.specs.Find(link.Figure); known && spec.ID != s.Spec.ID {
		s.turnTo(spec, link.Moment)
		s.ask(s.Moment)
		s.Touched = false
	}
}

// Open goes to the moment in a link, and tells the reader about any part it could not use.
type Open struct {
	Link     string
	KeepLook bool // for a script, which changes the moment and leaves the presentation alone
}

func (e Open) apply(s *State) {
	link, problems := s.specs.ParseLink(e.Link)
	if spec, known := s.specs.Find(link.Figure); known {
		look := link.Look
		if e.KeepLook && look.Keys() == "" {
			look = s.Look
		}
		if e.KeepLook && spec.ID != s.Spec.ID { // Another figure has other panels and parameters.
			look.Panels, look.Controls = link.Look.Panels, slices.DeleteFunc(slices.Clone(look.Controls), func(key string) bool {
				_, known := spec.Param(key)
				return !known && key != wire.PlayBar
			})
		}
		s.turnTo(spec, link.Moment)
		s.ask(link.Moment)
		if s.Look = look; link.Look.Autoplay {
			Play{}.apply(s)
		}
		s.Look.Autoplay = false // A reload should come back to the step that was reached.
	}
	// The address keeps what was typed, so that it can be corrected.
	s.Notices, s.Touched = problems, len(problems) == 0
	s.Broken = s.Spec.ID == ""
}

// Set gives a parameter, the seed or the step a value as the reader typed or chose it.
type Set wire.Setting

func (e Set) apply(s *State) {
	p, _ := s.Spec.Field(e.Key)
	value, problem := p.Parse(e.Value)
	if problem != nil {
		s.Notices, s.Rejected = []*wire.Problem{problem}, e.Key
		return
	}
	m := s.Moment
	switch {
	case p.Key == "step":
		step, _ := strconv.Atoi(value)
		Seek{step}.apply(s)
	case p.Key == "seed":
		m.Seed, _ = strconv.Atoi(value)
		s.restart(m)
	case p.Scope == wire.ScopeProbe:
		s.Playing = false
		s.ask(m.With(p, value))
	case p.Scope == wire.ScopeRun && value != m.Value(p):
		s.restart(m.With(p, value))
	default:
		s.ask(m.With(p, value))
	}
}

// Drag moves a handle to a point given in its chart's coordinates.
type Drag struct {
	Handle wire.Handle
	X, Y   float64
}

func (e Drag) apply(s *State) {
	s.put(e.Handle.SetX, e.X)
	s.put(e.Handle.SetY, e.Y)
}

func (s *State) put(target wire.Target, x float64) {
	s.editList(target.Key, func(p wire.Param, list []float64) []float64 {
		if target.Index < len(list) {
			list[target.Index] = p.Snap(x)
		}
		return list
	})
}

// Add appends a number to a list.
type Add struct {
	Key   string
	Value float64
}

func (e Add) apply(s *State) {
	s.editList(e.Key, func(p wire.Param, list []float64) []float64 { return append(list, p.Snap(e.Value)) })
}

// Remove deletes an entry from a list.
type Remove wire.Target

func (e Remove) apply(s *State) {
	s.editList(e.Key, func(_ wire.Param, list []float64) []float64 {
		return slices.Delete(list, min(e.Index, len(list)), min(e.Index+1, len(list)))
	})
}

// editList treats a single number as a list of one.
func (s *State) editList(key string, edit func(wire.Param, []float64) []float64) {
	if p, known := s.Spec.Param(key); known {
		Set{Key: key, Value: wire.FormatList(edit(p, wire.Numbers(s.Moment.Value(p))))}.apply(s)
	}
}

// Defaults returns the figure to the moment that it opens on.
type Defaults struct{}

func (Defaults) apply(s *State) {
	s.Playing = false
	s.restart(s.Spec.Opening())
}

// Notify tells the reader of a problem that leaves the figure as it is.
type Notify struct{ Problem *wire.Problem }

func (e Notify) apply(s *State) { s.Notices = []*wire.Problem{e.Problem} }

// Dismiss closes the notices.
type Dismiss struct{}

func (Dismiss) apply(s *State) { s.Notices, s.Rejected = nil, "" }
