package wire

import (
	"strings"
)

// A Problem is something wrong that the reader should be told, in their own language.
type Problem struct {
	Label string // under "problem"
	Args  []string
}

// NewProblem shortens long arguments, which may be anything that a link held.
func NewProblem(label string, args ...string) *Problem {
	for i, arg := range args {
		if letters := []rune(arg); len(letters) > 60 {
			args[i] = string(letters[:60]) + "…"
		}
	}
	return &Problem{label, args}
}

func (p *Problem) Error() string { return p.Label + ": " + strings.Join(p.Args, ", ") }

// Message is the problem as the page shows it.
func (p *Problem) Message(labels Labels) HTML {
	args := make([]any, len(p.Args))
	for i, arg := range p.Args {
		args[i] = arg
	}
	return labels.In("problem")(p.Label, args...)
}
