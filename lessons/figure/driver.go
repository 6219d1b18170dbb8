package figure

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"marginalia/engine/corpus"
	"marginalia/wasm/wire"
)

// A Driver takes figures to any moment. It keeps each figure's latest run.
type Driver struct {
	specs     wire.Specs
	figures   map[string]Figure
	exercises map[string]Exercise
	labels    wire.Labels
	corpora   map[string]*corpus.Corpus
	vectors   map[string]string
	tracks    map[string]*track
	ahead     []prepared
}

// A track is one run of one figure, and the ways back along it.
type track struct {
	key     string // the link of its step 0, without the view
	run     Run
	step    int
	saved   map[int]func() Run
	spare   int           // the step of the one checkpoint that Prepare made
	spent   time.Duration // in reaching the step
	problem *wire.Problem
}

// NewDriver drives the figures of a course.
func NewDriver(course Course, labels wire.Labels) *Driver {
	d := &Driver{
		specs: course.Specs(), figures: map[string]Figure{}, exercises: map[string]Exercise{},
		labels: labels, corpora: map[string]*corpus.Corpus{}, vectors: map[string]string{}, tracks: map[string]*track{},
	}
	for _, lesson := range course {
		for _, f := range lesson.Figures {
			d.figures[f.ID] = f
		}
		for _, e := range lesson.Exercises {
			d.exercises[lesson.ID+"/"+e.ID] = e
		}
	}
	return d
}

// Provide hands over an encoded corpus, which a form feed and word vectors may follow.
// Figures that need one that is unreadable report it.
func (d *Driver) Provide(name, encoded string) {
	encoded, d.vectors[name], _ = strings.Cut(encoded, "\f")
	d.corpora[name], _ = corpus.Decode(encoded)
}

// origin is step 0 of the moment's run.
func (f Figure) origin(m wire.Moment) wire.Moment {
	m.Step = 0
	return f.Forget(m, wire.ScopeView)
}

func (t *track) startsAt(origin wire.Moment) bool {
	return t != nil && t.key == origin.Link() && t.problem == nil
}

// Lengthy reports whether a moment needs a new run, of a figure whose replay is too long to wait for.
func (d *Driver) Lengthy(m wire.Moment) bool {
	f := d.figures[m.Figure]
	return f.Lengthy && !d.tracks[f.ID].startsAt(f.origin(m))
}

// Advance steps towards a moment for as long as more returns true, and reports whether it arrived.
func (d *Driver) Advance(m wire.Moment, more func() bool) (done bool) {
	if _, ready := d.preparedFor(m); ready {
		return true
	}
	f, began := d.figures[m.Figure], time.Now()
	origin := f.origin(m)
	t := d.tracks[f.ID]
	if !t.startsAt(origin) {
		t = &track{key: origin.Link(), saved: map[int]func() Run{}}
		if d.tracks[f.ID] = t; !f.Refits {
			d.ahead = nil // Those replies came from the old run.
		}
	}
	defer func() {
		t.spent += time.Since(began)
		if cause := recover(); cause != nil {
			t.problem, done = problemOf(cause), true
		}
	}()

	t.rewind(m.Step)
	if t.run == nil {
		if t.run, t.problem = d.start(f, origin); t.problem != nil {
			return true
		}
	}
	t.forward(m.Step, max(1, f.Steps/cmp.Or(f.Checkpoints, 40)), more)
	return t.step == m.Step
}

// forward steps towards the target, and checkpoints a Saver at each multiple of every.
func (t *track) forward(target, every int, more func() bool) {
	// Looking at the clock costs more than a cheap step, so batches grow.
	for batch := 1; t.step < target; batch = min(2*batch, every) {
		for end := min(t.step+batch, target, (t.step/every+1)*every); t.step < end; t.step++ {
			t.run.Step()
		}
		if saver, saves := t.run.(Saver); saves && t.step%every == 0 && t.saved[t.step] == nil {
			t.saved[t.step] = saver.Checkpoint()
		}
		if !more() {
			return
		}
	}
}

// rewind moves to the latest known state at or before the target. With none, the run is nil.
func (t *track) rewind(target int) {
	if t.step > target {
		t.run, t.step, t.spent = nil, 0, 0
	}
	best := t.step
	for step := range t.saved {
		if step <= target {
			best = max(best, step)
		}
	}
	if best > t.step {
		t.run, t.step = t.saved[best](), best
	}
}

func (d *Driver) start(f Figure, origin wire.Moment) (Run, *wire.Problem) {
	name := f.Text(origin)
	text := d.corpora[name]
	if name != "" && text == nil {
		return nil, wire.NewProblem("corpus", name)
	}
	run, err := f.Start(Setup{Params{f.Spec, origin}, d.labels.In(f.ID), text, d.vectors[name]})
	if err != nil {
		return nil, problemOf(err)
	}
	return run, nil
}

// Reply draws the step that Advance has reached for the request.
func (d *Driver) Reply(request wire.Request) (reply wire.Reply) {
	if reply, ready := d.preparedFor(request.Moment); ready {
		reply.ID = request.ID
		return reply
	}
	f, t := d.figures[request.Moment.Figure], d.tracks[request.Moment.Figure]
	reply = wire.Reply{ID: request.ID, Step: t.step, Done: true, Problem: t.problem}
	if t.problem != nil {
		return reply
	}
	defer func() {
		if cause := recover(); cause != nil {
			reply.Problem = problemOf(cause)
		}
	}()
	view := &View{Params: Params{f.Spec, request.Moment}, Say: d.labels.In(f.ID), Step: t.step}
	frame := t.run.Frame(view)
	reply.Frame, reply.Done, reply.Problem = &frame, t.step == request.Moment.Step, view.problem
	return reply
}

// Show goes all the way to a moment and draws it.
func (d *Driver) Show(m wire.Moment) wire.Reply {
	d.Advance(m, func() bool { return true })
	return d.Reply(wire.Request{Moment: m})
}

func problemOf(cause any) *wire.Problem {
	if err, isError := cause.(error); isError {
		if problem, known := errors.AsType[*wire.Problem](err); known {
			return problem
		}
	}
	return wire.NewProblem("engine", fmt.Sprint(cause))
}
