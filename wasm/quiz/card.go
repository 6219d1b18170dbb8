// Package quiz marks answers to exercises and keeps the reader's progress. It is pure;
// wasm/ui joins it to the page.
package quiz

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"marginalia/wasm/wire"
)

// A Card is one exercise on a page, and how the reader's last attempt went.
type Card struct {
	ID       string
	Seed     int
	Question wire.Question
	Verdict  Verdict
	Solved   bool // now or on an earlier visit
}

// A Verdict is the key of the label that tells the reader how an attempt went.
type Verdict string

// The verdicts.
const (
	Untried   Verdict = ""
	Right     Verdict = "right"
	Wrong     Verdict = "wrong"    // a calculation, which may be tried again
	Mistaken  Verdict = "mistaken" // a prediction, whose answer is now revealed
	NotNumber Verdict = "not-number"
	Ambiguous Verdict = "ambiguous"
	Trying    Verdict = "trying"  // a goal that is set up and not yet reached
	Strayed   Verdict = "strayed" // a goal whose fixed settings were changed
	Reached   Verdict = "reached"
)

func (c Card) judged(v Verdict) Card {
	c.Verdict, c.Solved = v, c.Solved || v == Right || v == Reached
	return c
}

// Answer marks a typed number, or the index of a choice.
func (c Card) Answer(text string) Card {
	q := c.Question
	if q.Choices != nil {
		if text != strconv.Itoa(q.Right) {
			return c.judged(Mistaken)
		}
		return c.judged(Right)
	}
	text, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
	x, err := wire.ParseNumber(text)
	if percent {
		x /= 100
	}
	switch {
	case errors.Is(err, wire.ErrAmbiguous):
		return c.judged(Ambiguous)
	case err != nil:
		return c.judged(NotNumber)
	case math.Abs(x-q.Answer) > q.Tolerance && x != twoFigures(q.Answer):
		return c.judged(Wrong)
	}
	return c.judged(Right)
}

// twoFigures is x correctly rounded to two significant figures, which also counts as right.
func twoFigures(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 2, 64), 64)
	return rounded
}

// Watching reports whether the card is waiting for its goal to be reached.
func (c Card) Watching() bool { return c.Verdict == Trying || c.Verdict == Strayed }

// Observe judges a goal against the moment on the stage, and that moment's values as JSON gives them.
func (c Card) Observe(specs wire.Specs, m wire.Moment, values map[string]any) Card {
	goal := c.Question.Goal
	start, _ := specs.ParseLink(goal.Start)
	if m.Figure != start.Figure {
		return c
	}
	spec, _ := specs.Find(m.Figure)
	changed := map[string]bool{"seed": m.Seed != start.Seed, "step": m.Step != start.Step}
	for _, p := range spec.Params {
		changed[p.Key] = p.Scope == wire.ScopeRun && m.Value(p) != start.Value(p)
	}
	for key, differs := range changed {
		if differs && !slices.Contains(goal.Free, key) {
			return c.judged(Strayed)
		}
	}
	if slices.ContainsFunc(goal.Tests, func(t wire.Test) bool { return !passes(t, values[t.Value]) }) {
		return c.judged(Trying)
	}
	return c.judged(Reached)
}

func passes(t wire.Test, value any) bool {
	if list, isList := value.([]any); isList && t.Index < len(list) {
		value = list[t.Index]
	}
	x, isNumber := value.(float64)
	return isNumber && x >= t.Min && x <= t.Max
}
