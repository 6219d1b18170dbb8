// Package player decides what the stage shows. It is pure: a state and an event give the next
// state and, when a new frame is needed, a request for the worker.
package player

import (
	"maps"

	"marginalia/wasm/wire"
)

// A Place is where one figure stands.
type Place struct {
	Moment wire.Moment // what was last asked for
	Frame  *wire.Frame // what is on show, if anything yet
	Shown  int         // the step of that frame
	Look   wire.Look
	Rate   int // an index into the figure's play speeds
}

// State is the whole state of the stage. Its Place is that of the figure on show.
type State struct {
	Place
	Spec     wire.Spec
	Playing  bool
	Tween    bool // the frame is one slow step on from the last, so it may animate
	Touched  bool // the reader changed this figure, so the address should mirror it
	Broken   bool // the moment could not be shown
	Notices  []*wire.Problem
	Rejected string // the field whose text was refused, which keeps that text

	specs    wire.Specs
	others   map[string]Place
	asked    int     // the newest request
	answered int     // the newest request that was answered in full
	oldest   int     // replies to requests before this are stale
	painted  int     // the request whose frame is on show
	again    bool    // that frame is not the request's first
	began    int     // the first request of the present run
	stepped  int     // the newest request that was for one slow step
	owed     float64 // steps that playing has earned and not yet asked for
}

// New is a stage that shows no figure yet.
func New(specs wire.Specs) State { return State{specs: specs} }

// An Event is something that the reader, the clock or the worker did.
type Event interface{ apply(s *State) }

// Apply returns the next state, and a request if that state needs a new frame.
func (s State) Apply(event Event) (State, *wire.Request) {
	asked := s.asked
	event.apply(&s)
	if s.asked == asked {
		return s, nil
	}
	return s, &wire.Request{ID: s.asked, Moment: s.Moment}
}

// Busy reports whether the newest request is still being worked on.
func (s State) Busy() bool { return s.answered < s.asked }

// Running reports whether there is something for Pause to stop: playing, or a long seek.
func (s State) Running() bool {
	return s.Playing || s.Spec.Costly && s.Busy() && s.painted >= s.began && s.Shown != s.Moment.Step
}

// Passing reports whether the frame is one of a stream, from fast playing or a long seek.
// The first answer to a slider is not: the reader is waiting for it.
func (s State) Passing() bool {
	if s.Playing {
		return !s.Tween
	}
	return s.Busy() && (s.again || s.Spec.Costly)
}

// Address is what follows the # in an address that shows the stage as it is.
func (s State) Address() string { return s.Moment.Link() + s.Look.Keys() }

// Status is the stage's data-state: loading, ready, playing or error.
func (s State) Status() string {
	switch {
	case s.Broken:
		return "error"
	case s.Playing:
		return "playing"
	case s.Busy() || s.Frame == nil:
		return "loading"
	}
	return "ready"
}

// ask requests a moment that the reader chose.
func (s *State) ask(m wire.Moment) {
	s.Moment, s.Touched, s.Broken = m, true, false
	s.Notices, s.Rejected = nil, ""
	s.asked++
}

// goTo requests another step of the same run.
func (s *State) goTo(step int) {
	m := s.Moment
	if step = min(max(step, 0), s.Spec.Steps); step != m.Step {
		m = s.Spec.Forget(m, wire.ScopeProbe)
	}
	m.Step = step
	s.ask(m)
}

// restart requests a changed run: at the same step if that is quick, or else from the start.
func (s *State) restart(m wire.Moment) {
	if s.Spec.Costly {
		m.Step = 0
	}
	s.ask(s.Spec.Forget(m, wire.ScopeSelection))
	s.began = s.asked
}

// turnTo puts another figure on the stage, as it was left or else at the given moment.
func (s *State) turnTo(spec wire.Spec, first wire.Moment) {
	others := map[string]Place{}
	maps.Copy(others, s.others)
	others[s.Spec.ID] = s.Place
	place, seen := others[spec.ID]
	if !seen {
		place.Moment = first
	}
	s.others, s.Spec, s.Place = others, spec, place
	s.Playing, s.Tween, s.oldest, s.began = false, false, s.asked+1, s.asked+1
}
