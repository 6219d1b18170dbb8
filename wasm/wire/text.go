package wire

import (
	"fmt"
	"html"
	"strings"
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
