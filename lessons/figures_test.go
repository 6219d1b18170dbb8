package lessons

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"marginalia/engine/sample"
	"marginalia/lessons/figure"
	"marginalia/wasm/wire"
)

func TestEveryFigure(t *testing.T) {
	for _, spec := range specs {
		t.Run(spec.ID, func(t *testing.T) {
			t.Parallel()
			t.Run("is declared in full", func(t *testing.T) { checkDeclaration(t, spec) })
			t.Run("seeking equals stepping", func(t *testing.T) {
				checkSeeking(t, spec)
				checkGoingBack(t, spec)
			})
			t.Run("is finite and linkable at the extremes", func(t *testing.T) { checkExtremes(t, spec) })
		})
	}
}

func checkDeclaration(t *testing.T, spec wire.Spec) {
	say := label.In(spec.ID)
	checkText(t, "title", string(say("title")))
	if spec.Steps > 0 {
		checkText(t, "unit", string(say("unit")+wire.Given(spec.Rates[0])))
	}
	for _, p := range spec.Params {
		if value, problem := p.Parse(p.Default); problem != nil || value != p.Default {
			t.Errorf("the default of %s reads as %q, %v", p.Key, value, problem)
		}
		if slices.Contains([]string{"figure", "seed", "step", "v", "lang", "theme", "controls", "autoplay", "panels", "zoom", wire.PlayBar}, p.Key) {
			t.Errorf("the key %s is reserved", p.Key)
		}
		for _, option := range p.Options {
			if !p.Hidden {
				checkText(t, p.Key, string(say("option."+p.Key+"."+option)))
			}
		}
		if !p.Hidden {
			checkText(t, p.Key, string(say("param."+p.Key)))
		}
	}
	frame := show(t, newDriver(spec, label), spec.Opening()).Frame
	if len(must(figure.ValuesOf(frame))) == 0 || frame.Narration == "" {
		t.Error("the frame needs values and a narration")
	}
	for _, panel := range frame.Panels {
		if !slices.Contains(strings.FieldsFunc(frame.Layout, func(r rune) bool { return r == ' ' || r == '"' }), panel.Area) {
			t.Errorf("the layout has no area %s", panel.Area)
		}
		if alone := frame.Showing(wire.Look{Panels: []string{panel.Area}}); len(alone.Panels) != 1 || strings.Contains(alone.Layout, ". ") {
			t.Errorf("%s alone is laid out as %s", panel.Area, alone.Layout)
		}
	}
}

// checkSeeking draws every frame on the way, then jumps about: past checkpoints, back to them, and back to the start.
func checkSeeking(t *testing.T, spec wire.Spec) {
	last, m := min(spec.Steps, 30), spec.Opening()
	stepper, seeker := newDriver(spec, label), newDriver(spec, label)
	var stepped []wire.Reply
	for m.Step = 0; m.Step <= last; m.Step++ {
		stepped = append(stepped, show(t, stepper, m))
		// Working ahead, as the worker does, must change no frame.
		before := m
		before.Step--
		for _, next := range stepper.Likely(before, m) {
			stepper.Prepare(next)
		}
		// It is spoken after each step. Only the opening may add an instruction.
		if narration := string(stepped[m.Step].Frame.Narration); narration == "" || m.Step > 0 && strings.Contains(narration, ". ") {
			t.Errorf("step %d is not narrated in one sentence: %q", m.Step, narration)
		}
	}
	for _, m.Step = range []int{last, last * 9 / 10, last / 3, last, last / 2, 0} {
		if !reflect.DeepEqual(show(t, seeker, m), stepped[m.Step]) {
			t.Errorf("seeking to step %d gives another frame than stepping", m.Step)
		}
	}
	m.Seed, m.Step = 2, last
	if differs := !reflect.DeepEqual(show(t, seeker, m), stepped[last]); differs != spec.Seeded {
		t.Errorf("a new seed changes the frame: %v, but Seeded is %v", differs, spec.Seeded)
	}
}

// checkGoingBack resumes from checkpoints under each option of a menu, since those change what a checkpoint must hold.
func checkGoingBack(t *testing.T, spec wire.Spec) {
	if len(spec.Texts()) > 0 {
		return // Real text is too slow.
	}
	for _, p := range spec.Params {
		for _, option := range p.Options {
			m, seeker := spec.Opening().With(p, option), newDriver(spec, label)
			for _, step := range []int{12, 7, 17, 11} {
				if m.Step = min(step, spec.Steps); !reflect.DeepEqual(show(t, seeker, m), show(t, newDriver(spec, label), m)) {
					t.Errorf("%s differs after going back", m.Link())
				}
			}
		}
	}
}

// extremes lists the values at the ends of a parameter's range.
func extremes(p wire.Param) []string {
	if p.Kind == wire.KindChoice {
		return p.Options
	}
	var values []string
	for _, ends := range [][]float64{{p.Min}, {p.Max}, {p.Min, p.Max}} {
		for _, n := range []int{max(p.MinLen, 1), max(p.MaxLen, 1)} {
			values = append(values, wire.FormatList(slices.Repeat(ends, n)[:n]))
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// checkExtremes tries each parameter's extremes alone, and then in random combinations.
func checkExtremes(t *testing.T, spec wire.Spec) {
	steps, combinations := []int{0, 1, 2, 3, min(spec.Steps, 300)}, 20
	if spec.Costly {
		steps, combinations = []int{0, 3}, 3
	}
	moments := []wire.Moment{spec.Opening()}
	for _, p := range spec.Params {
		for _, value := range extremes(p) {
			moments = append(moments, spec.Opening().With(p, value))
		}
	}
	random := sample.NewStream(1, spec.ID)
	for range combinations {
		m := spec.Opening()
		m.Seed = random.Index(int(wire.SeedParam.Max))
		for _, p := range spec.Params {
			values := extremes(p)
			m = m.With(p, values[random.Index(len(values))])
		}
		moments = append(moments, m)
	}

	driver := newDriver(spec, label)
	for _, m := range moments {
		for _, step := range steps {
			m.Step = min(step, spec.Steps)
			if again := momentOf(t, specs, m.Link()); again.Link() != m.Link() {
				t.Errorf("%s comes back as %s", m.Link(), again.Link())
			}
			if reply := show(t, driver, m); reply.Problem != nil {
				checkText(t, m.Link(), string(reply.Problem.Message(label)))
			}
		}
	}
	if !spec.Costly {
		show(t, driver, momentOf(t, specs, "figure="+spec.ID+"&step="+strconv.Itoa(spec.Steps)))
	}
}
