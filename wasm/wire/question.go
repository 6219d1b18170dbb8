package wire

// A Question is an exercise with its numbers drawn. It is one of three sorts: a prediction
// has Choices, a goal has a Goal, and a calculation has neither.
type Question struct {
	Prompt, Solution HTML
	Link             string `json:",omitempty"` // the moment that shows the answer, or that reaches the goal

	Choices []HTML `json:",omitempty"`
	Right   int    `json:",omitempty"` // the index of the right choice

	Answer    float64 `json:",omitempty"`
	Tolerance float64 `json:",omitempty"` // the largest error that counts as right

	Goal *Goal `json:",omitempty"`
}

// A Goal is reached when a figure's values pass every test, and the reader changed only what they may.
type Goal struct {
	Start string   // the link to begin from
	Free  []string // the parameters that the reader may change, which can include "step" and "seed"
	Tests []Test
}

// A Test holds one of a frame's values, or one entry of a list, within a range.
type Test struct {
	Value    string
	Index    int
	Min, Max float64
}
