package player

import (
	"reflect"
	"testing"

	"marginalia/wasm/wire"
)

var specs = wire.Specs{
	{ID: "quick", Steps: 100, Rates: []float64{2, 1000}, Params: []wire.Param{
		wire.Number("mean", 0, -2, 2, 0.1),
		wire.List("data", []float64{1, 2}, -5, 5, 0.5).Length(1, 3),
		wire.Integer("topic", 1, 1, 9).In(wire.ScopeSelection),
		wire.Number("u", 0.5, 0, 1, 0.1).In(wire.ScopeProbe),
	}},
	{ID: "slow", Steps: 1000, Rates: []float64{30}, Costly: true, Params: []wire.Param{wire.Integer("topics", 5, 1, 9)}},
}

func answer(request *wire.Request) Replied {
	return Replied{wire.Reply{ID: request.ID, Step: request.Moment.Step, Done: true, Frame: &wire.Frame{}}}
}

// after applies the events with a worker that answers at once.
func after(s State, events ...Event) State {
	for _, event := range events {
		var request *wire.Request
		if s, request = s.Apply(event); request != nil {
			s, _ = s.Apply(answer(request))
		}
	}
	return s
}

func TestEventsLeadToMoments(t *testing.T) {
	for want, events := range map[string][]Event{
		"quick&seed=1&step=0":                {Move{5}, Move{-9}},
		"quick&seed=1&step=100":              {Move{100_000}},
		"quick&seed=4&step=0&mean=1":         {Set{"seed", "4"}, Set{"mean", "1"}, Move{10}, Seek{}},
		"quick&seed=1&step=7&mean=0.5":       {Seek{7}, Set{"topic", "3"}, Set{"mean", "1/2"}},
		"quick&seed=1&step=1&topic=3":        {Set{"topic", "3"}, Set{"u", "0.2"}, Move{1}},
		"quick&seed=1&step=0&u=0.5":          {Set{"u", "0.5"}},
		"quick&seed=1&step=0&data=5,-0.5":    {Add{"data", -0.6}, Remove{"data", 0}, Drag{wire.Handle{SetX: wire.Target{Key: "data"}}, 9, 0}},
		"quick&seed=1&step=3":                {Seek{3}, Show{"figure=slow"}, Seek{9}, Show{"figure=quick"}},
		"quick&seed=1&step=2":                {Play{}, Tick{0}, Tick{0.3}, Tick{0.3}},
		"slow&seed=1&step=0&topics=2":        {Open{Link: "figure=slow&step=50"}, Set{"topics", "2"}},
		"quick&seed=1&step=0&data=1,2,3":     {Add{"data", 3}, Add{"data", 4}},
		"quick&seed=1&step=4&mean=1&topic=2": {Open{Link: "figure=quick&step=4&mean=1&topic=2"}, Set{"mean", "1.0"}},
	} {
		s := after(New(specs), append([]Event{Show{"figure=quick"}}, events...)...)
		if got := s.Moment.Link(); got != "figure="+want+"&v=1" {
			t.Errorf("%v gives %s, want %s", events, got, want)
		}
	}
}

func TestApplyLeavesTheOldStateAlone(t *testing.T) {
	build := func() State { return after(New(specs), Show{"figure=slow"}, Open{Link: "figure=quick&mean=1&u=0.1"}) }
	s := build()
	after(s, Set{"mean", "2"}, Move{1}, Show{"figure=slow"}, Seek{4})
	if !reflect.DeepEqual(s, build()) {
		t.Error("the state changed")
	}
}

func TestPauseStopsALongSeekWhereItShowsAndDropsLateFrames(t *testing.T) {
	s, seek := after(New(specs), Show{"figure=slow"}).Apply(Seek{900})
	s = after(s, Replied{wire.Reply{ID: seek.ID, Step: 40, Frame: &wire.Frame{}}})
	s, stop := s.Apply(Pause{})
	s = after(s, answer(seek))
	if s.Shown != 40 || stop.Moment.Step != 40 || after(s, answer(stop)).Status() != "ready" {
		t.Errorf("shows step %d and asked for %d", s.Shown, stop.Moment.Step)
	}
}

func TestAFrameForTheLastFigureIsNotShownOnTheNext(t *testing.T) {
	s, first := New(specs).Apply(Show{"figure=slow"})
	s, _ = s.Apply(Show{"figure=quick"})
	if s = after(s, answer(first)); s.Frame != nil || s.Status() != "loading" {
		t.Errorf("status %s, frame %v", s.Status(), s.Frame)
	}
}

func TestPlayingWaitsForTheWorkerAndStopsAtTheEnd(t *testing.T) {
	s, first := after(New(specs), Show{"figure=quick"}, SetRate{1}, Play{}).Apply(Tick{5})
	if _, second := s.Apply(Tick{5}); second != nil {
		t.Error("asked again before an answer")
	}
	if s = after(s, answer(first)); s.Shown != 100 || s.Playing {
		t.Errorf("step %d, playing %v", s.Shown, s.Playing)
	}
}

func TestBadTextChangesNothingAndIsNamed(t *testing.T) {
	before := after(New(specs), Open{Link: "figure=quick&mean=1"})
	s, request := before.Apply(Set{"mean", "seven"})
	if request != nil || s.Moment.Link() != before.Moment.Link() || s.Rejected != "mean" || s.Notices[0].Error() != "not-number: mean, seven" {
		t.Errorf("request %v, state %+v", request, s)
	}
	if s = after(s, Play{}, Tick{1}); len(s.Notices) != 1 {
		t.Error("playing cleared the notice")
	}
}

func TestResetRecoversFromAFailure(t *testing.T) {
	s, _ := New(specs).Apply(Show{"figure=slow"})
	if s = after(s, Failed{wire.NewProblem("corpus")}); s.Status() != "error" || after(s, Seek{}).Status() != "ready" {
		t.Errorf("status %s, then %s", s.Status(), after(s, Seek{}).Status())
	}
}

func TestOnlyStreamsOfFramesArePassing(t *testing.T) {
	onTheWay := func(s State, request *wire.Request) State {
		s, _ = s.Apply(Replied{wire.Reply{ID: request.ID, Step: s.Shown + 1, Frame: &wire.Frame{}}})
		return s
	}
	s, request := after(New(specs), Show{"figure=quick"}, Seek{90}).Apply(Set{"mean", "1"})
	first := onTheWay(s, request)
	second := onTheWay(first, request)
	last, _ := second.Apply(answer(request))
	if first.Passing() || !second.Passing() || last.Passing() {
		t.Errorf("a replay's first, second and last frames pass: %v, %v, %v", first.Passing(), second.Passing(), last.Passing())
	}
	if !onTheWay(after(New(specs), Show{"figure=slow"}).Apply(Seek{900})).Passing() {
		t.Error("the first frame of a costly seek does not pass")
	}
}
