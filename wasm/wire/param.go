package wire

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Kind is the type of a parameter's value.
type Kind string

// The kinds of parameter.
const (
	KindNumber  Kind = "number"
	KindInteger Kind = "integer"
	KindChoice  Kind = "choice"
	KindList    Kind = "list"
)

// Scope says what a parameter affects, and so how long its value lasts.
type Scope int

// The scopes, from longest to shortest lived.
const (
	ScopeRun       Scope = iota // changes the run
	ScopeView                   // changes only what is drawn
	ScopeSelection              // a view that is forgotten when the run changes
	ScopeProbe                  // a view that is also forgotten at the next step
)

// A Param declares one parameter: its link key, default, range and control.
// Its label is "param.<key>", and a choice's options are "option.<key>.<option>".
type Param struct {
	Key            string
	Kind           Kind
	Default        string  // as a link writes it
	Min, Max       float64 // of a number, or of each entry of a list
	Low, High      float64 // the part of that range that the slider covers
	Step           float64 // what sliders and drags round to; unused on a log scale
	Log            bool
	Options        []string
	MinLen, MaxLen int
	Scope          Scope
	Hidden         bool    // set in the figure itself, so it has no control
	Needs          Setting // a choice without which it has no effect, if any
	Local          bool    // each language has its own default, so links always state the value
}

// Number declares a real number with a slider.
func Number(key string, value, low, high, step float64) Param {
	return Param{Key: key, Kind: KindNumber, Default: formatNumber(value), Min: low, Max: high, Low: low, High: high, Step: step}
}

// Scale declares a positive number with a logarithmic slider.
func Scale(key string, value, low, high float64) Param {
	p := Number(key, value, low, high, 0)
	p.Log = true
	return p
}

// Integer declares a whole number with a slider.
func Integer(key string, value, low, high int) Param {
	p := Number(key, float64(value), float64(low), float64(high), 1)
	p.Kind = KindInteger
	return p
}

// Choice declares a menu. The first option is the default.
func Choice(key string, options ...string) Param {
	return Param{Key: key, Kind: KindChoice, Default: options[0], Options: options}
}

// List declares numbers in a text field. Their count is fixed unless Length says otherwise.
func List(key string, values []float64, low, high, step float64) Param {
	p := Number(key, 0, low, high, step).Length(len(values), len(values))
	p.Kind, p.Default = KindList, FormatList(values)
	return p
}

// Length sets how many entries a list may have.
func (p Param) Length(least, most int) Param {
	p.MinLen, p.MaxLen = least, most
	return p
}

// Typed allows a wider range from the keyboard than the slider covers.
func (p Param) Typed(low, high float64) Param {
	p.Min, p.Max = low, high
	return p
}

// In sets the scope.
func (p Param) In(scope Scope) Param {
	p.Scope = scope
	return p
}

// WithoutControl hides the control of a parameter that is dragged or clicked.
func (p Param) WithoutControl() Param {
	p.Hidden = true
	return p
}

// Localised lets the label "default.<key>" give the default in each language.
func (p Param) Localised() Param {
	p.Local = true
	return p
}

// When shows the control only while another parameter has the given option.
func (p Param) When(key, option string) Param {
	p.Needs = Setting{key, option}
	return p
}

// Parse checks what was typed or linked, and returns it as a link writes it.
func (p Param) Parse(text string) (string, *Problem) {
	if p.Kind == KindChoice {
		if !slices.Contains(p.Options, text) {
			return "", NewProblem("not-option", p.Key, text, strings.Join(p.Options, ", "))
		}
		return text, nil
	}
	entries := []string{text}
	if p.Kind == KindList {
		var doubtful string
		if entries, doubtful = splitList(text); doubtful != "" {
			return "", NewProblem(ErrAmbiguous.Error(), p.Key, doubtful)
		}
		if n := len(entries); n < p.MinLen || n > p.MaxLen {
			return "", NewProblem("length", p.Key, strconv.Itoa(n), strconv.Itoa(p.MinLen), strconv.Itoa(p.MaxLen))
		}
	}
	numbers := make([]float64, len(entries))
	for i, entry := range entries {
		x, err := ParseNumber(entry)
		switch {
		case err != nil:
			return "", NewProblem(err.Error(), p.Key, entry)
		case x < p.Min || x > p.Max:
			return "", NewProblem("range", p.Key, entry, formatNumber(p.Min), formatNumber(p.Max))
		case p.Kind == KindInteger && x != math.Trunc(x):
			return "", NewProblem("not-integer", p.Key, entry)
		}
		numbers[i] = x
	}
	return FormatList(numbers), nil
}

// Snap rounds a value from a slider or a drag to a tidy one within range.
func (p Param) Snap(x float64) float64 {
	digits := 12 // enough to drop the rounding error of the product below
	if p.Log {
		digits = 2
	} else {
		x = math.Round(x/p.Step) * p.Step
	}
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
	return min(max(x, p.Min), p.Max)
}

// Position is where x lies on the slider, from 0 to 1.
func (p Param) Position(x float64) float64 {
	x = min(max(x, p.Low), p.High)
	if p.Log {
		return math.Log(x/p.Low) / math.Log(p.High/p.Low)
	}
	return (x - p.Low) / (p.High - p.Low)
}

// At is the value at a position of the slider.
func (p Param) At(position float64) float64 {
	if p.Log {
		return p.Snap(p.Low * math.Pow(p.High/p.Low, position))
	}
	return p.Snap(p.Low + position*(p.High-p.Low))
}

// Plain is a value that Parse returned, as JSON would hold it: a string, a number or a list.
func (p Param) Plain(value string) any {
	switch p.Kind {
	case KindChoice:
		return value
	case KindList:
		list := []any{}
		for _, x := range Numbers(value) {
			list = append(list, x)
		}
		return list
	}
	return Numbers(value)[0]
}

// Numbers reads a value that Parse returned.
func Numbers(value string) (numbers []float64) {
	for entry := range strings.SplitSeq(value, ",") {
		if x, err := strconv.ParseFloat(entry, 64); err == nil {
			numbers = append(numbers, x)
		}
	}
	return numbers
}
