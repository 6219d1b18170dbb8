// Package figure says what a figure is, and holds the one driver that steps, seeks and replays them.
package figure

import (
	"strconv"

	"marginalia/engine/corpus"
	"marginalia/engine/sample"
	"marginalia/wasm/wire"
)

// A Figure is its declaration and a way to start a run.
type Figure struct {
	wire.Spec
	// Start may return a *wire.Problem for settings that are wrong only in combination.
	Start func(in Setup) (Run, error)
	// Checkpoints is how many a Saver keeps over its whole run; 0 means 40.
	Checkpoints int
	// Lengthy says that a replay takes a good part of a second, so a new setting is shown at once and then catches up.
	Lengthy bool
	// Refits says that the parameters are whole numbers that are slow to change. Their other values are worked out ahead.
	Refits bool
}

// A Run is an algorithm in progress. The same Setup and number of steps give the same state.
type Run interface {
	Step()
	// Frame draws the present state. It changes nothing, and draws no random numbers.
	Frame(view *View) wire.Frame
}

// A Saver is a Run whose steps are costly, so that going back starts from a checkpoint.
type Saver interface {
	// Checkpoint returns a function that makes a run in the present state, as often as asked.
	// Those runs may share a history that only grows, since each appends the same values.
	Checkpoint() func() Run
}

// A Lesson is a page of the course.
type Lesson struct {
	ID        string
	Starred   bool // on the short path
	Figures   []Figure
	Exercises []Exercise
}

// A Course is lessons in reading order.
type Course []Lesson

// Specs is the part of the course's figures that the stage may know.
func (c Course) Specs() (specs wire.Specs) {
	for _, lesson := range c {
		for _, f := range lesson.Figures {
			f.Lesson = lesson.ID
			specs = append(specs, f.Spec)
		}
	}
	return specs
}

// Params reads a moment's parameters. A key that the figure did not declare panics.
type Params struct {
	spec   wire.Spec
	moment wire.Moment
}

// Choice is the chosen option.
func (p Params) Choice(key string) string {
	param, declared := p.spec.Param(key)
	if !declared {
		panic("figure " + p.spec.ID + " has no parameter " + key)
	}
	return p.moment.Value(param)
}

// List is a list of numbers.
func (p Params) List(key string) []float64 { return wire.Numbers(p.Choice(key)) }

// Number is a number.
func (p Params) Number(key string) float64 { return p.List(key)[0] }

// Int is a whole number.
func (p Params) Int(key string) int { return int(p.Number(key)) }

// Setup is what a run starts from. It holds the parameters of run scope only.
type Setup struct {
	Params
	Say    wire.Say
	Corpus *corpus.Corpus // the text that the Spec names
	// Vectors is the word vectors that came with the text, if any, for glda.ReadVectors.
	Vectors string
}

// Random is the seed's stream for one purpose, such as "data" or "sampler".
func (in Setup) Random(purpose string) *sample.Stream {
	return sample.NewStream(in.moment.Seed, purpose)
}

// A View is what a frame is drawn for.
type View struct {
	Params
	Say     wire.Say
	Step    int
	problem *wire.Problem
}

// Probe gives a parameter of probe scope, and whether the reader has set it.
func (v *View) Probe(key string) (value float64, set bool) {
	_, set = v.moment.Values[key]
	return v.Number(key), set
}

// Selected turns a parameter that counts from 1 into an index below n. If it is too large
// for this run, the reader is told and gets the first.
func (v *View) Selected(key string, n int) int {
	if v.Int(key) > n {
		v.problem = wire.NewProblem("range", key, v.Choice(key), "1", strconv.Itoa(n))
		return 0
	}
	return v.Int(key) - 1
}

// Select is the click that makes Selected give index.
func Select(key string, index int) *wire.Setting {
	return &wire.Setting{Key: key, Value: strconv.Itoa(index + 1)}
}
