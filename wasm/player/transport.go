package player

import (
	"slices"

	"marginalia/wasm/wire"
)

// tweenRate is the fastest play speed, in steps a second, at which steps still animate.
const tweenRate = 2

// Seek stops playing and goes to a step. Seek{0} is reset: it replays the same run.
type Seek struct{ Step int }

func (e Seek) apply(s *State) {
	s.Playing = false
	s.goTo(e.Step)
}

// Move stops playing and goes some steps forward or back.
type Move struct{ By int }

func (e Move) apply(s *State) {
	Seek{s.Moment.Step + e.By}.apply(s)
	if e.By == 1 {
		s.stepped = s.asked
	}
}

// Play starts playing; from the beginning, if the run is over.
type Play struct{}

func (Play) apply(s *State) {
	if s.Spec.Steps == 0 || s.Broken {
		return
	}
	s.Playing, s.owed = true, 1
	if s.Moment.Step == s.Spec.Steps {
		s.goTo(0)
		s.owed = 0
	}
}

// Pause stops at the frame on show, also in the middle of a long seek.
type Pause struct{}

func (Pause) apply(s *State) {
	s.Playing = false
	if s.Busy() && s.painted >= s.began {
		s.goTo(s.Shown)
		s.oldest = s.asked
	}
}

// SetRate picks one of the figure's play speeds.
type SetRate struct{ Index int }

func (e SetRate) apply(s *State) { s.Rate = e.Index }

// Tick tells a playing stage that time has passed.
type Tick struct{ Seconds float64 }

func (e Tick) apply(s *State) {
	if !s.Playing {
		return
	}
	// A slow machine plays more slowly; it does not run up a debt of steps.
	rate := s.Spec.Rates[s.Rate]
	s.owed = min(s.owed+rate*e.Seconds, max(1, rate/10))
	if s.Busy() || s.owed < 1 {
		return
	}
	steps := int(s.owed)
	s.owed -= float64(steps)
	notices, rejected := s.Notices, s.Rejected
	s.goTo(s.Moment.Step + steps)
	s.Notices, s.Rejected = notices, rejected
	if rate <= tweenRate {
		s.stepped = s.asked
	}
}

// Replied brings the worker's answer. Answers to superseded requests are still shown,
// so that a drag paints all the way, unless a pause or a change of figure came between.
type Replied struct{ wire.Reply }

func (e Replied) apply(s *State) {
	if e.ID < s.oldest {
		return
	}
	s.oldest = e.ID
	if e.Frame != nil {
		s.Tween, s.again = e.ID == s.stepped && e.Step == s.Shown+1, e.ID == s.painted
		s.Frame, s.Shown, s.painted = e.Frame, e.Step, e.ID
	}
	if !e.Done || e.ID != s.asked {
		return
	}
	s.answered, s.Broken = e.ID, e.Frame == nil
	if e.Problem != nil && len(s.Notices) == 0 {
		s.Notices = []*wire.Problem{e.Problem}
	}
	s.checkPanels()
	if s.Broken || s.Shown == s.Spec.Steps {
		s.Playing = false
	}
}

// checkPanels tells the reader, once, of a panel that a link asked for and the frame does not have.
func (s *State) checkPanels() {
	for _, area := range s.Look.Panels {
		if s.Frame != nil && !slices.ContainsFunc(s.Frame.Panels, func(p wire.Panel) bool { return p.Area == area }) {
			s.Notices, s.Look.Panels, s.Touched = append(slices.Clip(s.Notices), wire.NewProblem("panel", area)), nil, false
			return
		}
	}
}

// Failed reports that the newest request will never be answered.
type Failed struct{ Problem *wire.Problem }

func (e Failed) apply(s *State) {
	s.answered, s.Broken, s.Playing = s.asked, true, false
	s.Notices = []*wire.Problem{e.Problem}
}
