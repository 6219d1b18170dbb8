package figure

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"marginalia/engine/sample"
	"marginalia/wasm/wire"
)

// An Exercise poses a question whose numbers vary with a seed. Its answer comes from the engine.
// Its labels are under "exercise.<lesson>.<id>": at least "prompt" and "solution".
type Exercise struct {
	ID   string
	Pose func(q Quiz) wire.Question
}

// A Quiz is what an exercise is posed with.
type Quiz struct {
	Say    wire.Say
	Random *sample.Stream
	driver *Driver
}

// Between draws a tidy number: a multiple of step from low to high.
func (q Quiz) Between(low, high, step float64) float64 {
	x := low + step*float64(q.Random.Index(int(math.Round((high-low)/step))+1))
	return wire.Number("", 0, low, high, step).Snap(x)
}

// Link writes a link from keys and values in turn, after the figure's id. Lists are []float64.
func Link(figure string, settings ...any) string {
	link := "figure=" + figure
	for i := 0; i < len(settings); i += 2 {
		value := fmt.Sprint(settings[i+1])
		switch v := settings[i+1].(type) {
		case float64:
			value = wire.FormatList([]float64{v})
		case []float64:
			value = wire.FormatList(v)
		}
		link += fmt.Sprintf("&%s=%s", settings[i], value)
	}
	return link
}

// Values are a frame's values, with each single number as a list of one.
type Values map[string][]float64

// One is a value that is a single number.
func (v Values) One(name string) float64 { return v[name][0] }

// ValuesOf reads a frame's values as a script would get them.
func ValuesOf(frame *wire.Frame) (Values, error) {
	values := Values{}
	for name, value := range frame.Results() {
		text, err := json.Marshal(value)
		if err != nil {
			return nil, fmt.Errorf("value %s: %w", name, err)
		}
		if text[0] != '[' {
			text = fmt.Appendf(nil, "[%s]", text)
		}
		var list []float64
		if err := json.Unmarshal(text, &list); err != nil {
			return nil, fmt.Errorf("value %s is not a number or a list of numbers: %w", name, err)
		}
		values[name] = list
	}
	return values, nil
}

// Measure runs a figure that needs no corpus to the moment in a link.
func (q Quiz) Measure(link string) Values {
	parsed, problems := q.driver.specs.ParseLink(link)
	if len(problems) > 0 {
		panic(problems[0])
	}
	reply := q.driver.Show(parsed.Moment)
	if reply.Problem != nil {
		panic(reply.Problem)
	}
	values, err := ValuesOf(reply.Frame)
	if err != nil {
		panic(err)
	}
	return values
}

// Predict offers the labels "choice1" … "choice<n>"; right counts from 0. The link reveals
// the answer. The arguments fill the prompt, the choices and the solution alike.
func (q Quiz) Predict(n, right int, link string, args ...any) wire.Question {
	question := q.question(link, args)
	question.Right = right
	for i := range n {
		question.Choices = append(question.Choices, q.Say(fmt.Sprint("choice", i+1), args...))
	}
	return question
}

// Compute asks for a number to within 1%, which rounding to three digits on the way allows.
func (q Quiz) Compute(answer float64, link string, args ...any) wire.Question {
	question := q.question(link, args)
	question.Answer, question.Tolerance = answer, max(0.01*math.Abs(answer), 1e-9)
	return question
}

// Reach sets a goal in a figure. The link is one way to reach it.
func (q Quiz) Reach(goal wire.Goal, link string, args ...any) wire.Question {
	question := q.question(link, args)
	question.Goal = &goal
	return question
}

func (q Quiz) question(link string, args []any) wire.Question {
	return wire.Question{Prompt: q.Say("prompt", args...), Solution: q.Say("solution", args...), Link: link}
}

// Trend is the choice, of "falls", "stays about the same" and "rises", that a change calls for.
func Trend(before, after, tolerance float64) int {
	switch {
	case after < before-tolerance:
		return 0
	case after > before+tolerance:
		return 2
	}
	return 1
}

// Pose draws the numbers of an exercise, which is named as lesson/exercise.
// It leaves the runs that are on show undisturbed.
func (d *Driver) Pose(id string, seed int) wire.Question {
	scratch := *d
	scratch.tracks = map[string]*track{}
	say := d.labels.In("exercise." + strings.Replace(id, "/", ".", 1))
	return d.exercises[id].Pose(Quiz{Say: say, Random: sample.NewStream(seed, id), driver: &scratch})
}
