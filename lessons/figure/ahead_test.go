package figure

import (
	"slices"
	"strconv"
	"testing"

	"marginalia/wasm/wire"
)

// A counter adds up its steps, and tallies the work that all its copies do.
type counter struct {
	sum  []float64
	work *int
}

func (c counter) Step() {
	c.sum[0]++
	*c.work++
}

func (c counter) Frame(*View) wire.Frame { return wire.Frame{Values: map[string]any{"sum": c.sum}} }

func (c counter) Checkpoint() func() Run {
	sum := slices.Clone(c.sum)
	return func() Run { return counter{slices.Clone(sum), c.work} }
}

// newReader gives a function that asks for a moment as the worker does, and reports the work that the reader waited for.
func newReader(t *testing.T, f Figure) func(step, from int, colour string) (waited int) {
	var work int
	f.ID, f.Params = "counter", []wire.Param{wire.Integer("from", 0, 0, 9), wire.Choice("colour", "red", "blue").In(wire.ScopeView)}
	f.Start = func(in Setup) (Run, error) {
		work++
		return counter{[]float64{in.Number("from")}, &work}, nil
	}
	driver, last := NewDriver(Course{{Figures: []Figure{f}}}, nil), wire.Moment{}
	return func(step, from int, colour string) int {
		m := f.Opening().With(f.Params[0], strconv.Itoa(from)).With(f.Params[1], colour)
		m.Step, work = step, 0
		reply, _ := wire.DecodeReply(driver.Show(m).Encode())
		if got := reply.Frame.Results()["sum"].([]any)[0]; got != float64(from+step) {
			t.Errorf("%s shows %v", m.Link(), got)
		}
		waited := work
		for _, next := range driver.Likely(last, m) {
			driver.Prepare(next)
		}
		last = m
		return waited
	}
}

func TestAReaderWhoStepsWaitsOnlyForTheFirstStep(t *testing.T) {
	ask := newReader(t, Figure{Spec: wire.Spec{Steps: 1000}})
	waits := []int{ask(10, 0, "red"), ask(11, 0, "red"), ask(12, 0, "red"), ask(13, 0, "red"), ask(12, 0, "red"), ask(13, 0, "blue")}
	if want := []int{11, 1, 0, 0, 0, 0}; !slices.Equal(waits, want) {
		t.Errorf("the waits are %v, not %v", waits, want)
	}
	ask(13, 5, "red")
	if waited := ask(13, 0, "red"); waited != 14 {
		t.Errorf("a run that was replaced came back after %d steps", waited)
	}
}

func TestAReaderWhoStepsBackWaitsOnlyForTheFirstStep(t *testing.T) {
	ask := newReader(t, Figure{Spec: wire.Spec{Steps: 1000}})
	waits := []int{ask(53, 0, "red"), ask(52, 0, "red"), ask(51, 0, "red"), ask(50, 0, "red"), ask(49, 0, "red")}
	if want := []int{54, 2, 0, 0, 0}; !slices.Equal(waits, want) { // There is a checkpoint every 25 steps.
		t.Errorf("the waits are %v, not %v", waits, want)
	}
}

func TestAReaderWhoNudgesASliderWaitsOnlyForTheFirstNotch(t *testing.T) {
	ask := newReader(t, Figure{Spec: wire.Spec{Steps: 1000}})
	waits := []int{ask(5, 6, "red"), ask(5, 7, "red"), ask(5, 8, "red"), ask(5, 9, "red"), ask(5, 8, "red"), ask(6, 8, "red"), ask(6, 2, "red")}
	if want := []int{6, 6, 0, 0, 0, 7, 7}; !slices.Equal(waits, want) {
		t.Errorf("the waits are %v, not %v", waits, want)
	}
}

func TestTheValuesOfASlowSliderAreReady(t *testing.T) {
	ask := newReader(t, Figure{Refits: true})
	waits := []int{ask(0, 0, "red"), ask(0, 1, "red"), ask(0, 2, "red"), ask(0, 9, "red"), ask(0, 8, "red")}
	if want := []int{1, 0, 0, 0, 0}; !slices.Equal(waits, want) {
		t.Errorf("the waits are %v, not %v", waits, want)
	}
}

func TestOnlyTheSliderThatMovesIsWorkedOutAhead(t *testing.T) {
	spec := wire.Spec{ID: "two", Params: []wire.Param{wire.Integer("a", 5, 4, 7), wire.Integer("b", 9, 6, 9)}}
	first := spec.Opening()
	near := func(from, to wire.Moment) (values []string) {
		for _, m := range beside(spec.Params, from, to) {
			values = append(values, m.Value(spec.Params[0])+m.Value(spec.Params[1]))
		}
		return values
	}
	if got := near(wire.Moment{}, first); !slices.Equal(got, []string{"59", "69", "49", "58", "79", "57", "56"}) {
		t.Errorf("on opening: %v", got)
	}
	if got := near(first, first.With(spec.Params[1], "8")); !slices.Equal(got, []string{"58", "59", "57", "56"}) {
		t.Errorf("after b moves: %v", got)
	}
}
