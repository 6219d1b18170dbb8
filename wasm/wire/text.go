package wire

import (
	"fmt"
	"html"
	"strings"
	"unicode/utf8"
)

// HTML is markup that is safe to show: a label from the build, or escaped text.
type HTML string

// Escape makes text safe to show.
func Escape(text string) HTML { return HTML(html.EscapeString(text)) }

// HTML lets vugu take the markup as it is.
func (h HTML) HTML() string { return string(h) }

// Plain is the text of a label that has no markup, for charts and attributes.
func (h HTML) Plain() string { return unescaper.Replace(string(h)) }

// Labels hold no other entities, and html.UnescapeString would add its whole table to the binary.
var unescaper = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">", "&quot;", `"`, "&#34;", `"`, "&#39;", "'")

// Labels finds the markup of a label, such as "ui.play", in the reader's language.
// It gives "" for a label that does not exist.
type Labels func(key string) HTML

// Say fills the slots @1 … @9 of a label. Strings are escaped, numbers are
// formatted by Count and Short, and HTML goes in as it is.
type Say func(key string, args ...any) HTML

// Missing stands before the key of a label that does not exist; tests look for it.
const Missing = "⟦"

// In returns a Say that looks under scope, and then under "common".
func (labels Labels) In(scope string) Say {
	return func(key string, args ...any) HTML {
		label := labels(scope + "." + key)
		if label == "" {
			label = labels("common." + key)
		}
		if label == "" {
			return Escape(Missing + scope + "." + key)
		}
		return fill(string(label), args)
	}
}

func fill(label string, args []any) HTML {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(label, "@")
		out.WriteString(before)
		if !found {
			return HTML(out.String())
		}
		if after == "" || after[0] < '1' || int(after[0]-'1') >= len(args) {
			out.WriteByte('@')
			label = after
			continue
		}
		out.WriteString(string(Show(args[after[0]-'1'])))
		label = after[1:]
	}
}

// Show turns one value into markup, as Say does for its slots.
func Show(value any) HTML {
	switch v := value.(type) {
	case HTML:
		return v
	case float64:
		return Short(v)
	case int:
		return Count(v)
	case int32:
		return Count(int(v))
	}
	return Escape(fmt.Sprint(value))
}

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

// Inert keeps a spreadsheet from running a cell's text as a formula. A plain number stays one.
func Inert(text string) string {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, " "))
	if _, err := ParseNumber(text); strings.ContainsRune("=+-@\t\r\n＝＋－＠", first) && (err != nil || strings.Contains(text, "/")) {
		return "'" + text
	}
	return text
}
