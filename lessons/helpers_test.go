package lessons

import (
	"strings"
	"sync"
	"testing"

	"marginalia/lessons/figure"
	"marginalia/lessons/labels"
	"marginalia/wasm/wire"
	bundled "marginalia/web/site/corpora"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	specs   = Course.Specs()
	label   = labelsIn(wire.Languages[0])
	corpora = sync.OnceValue(func() map[string]string { return must(bundled.All("../web/node_modules")) })
)

// labelsIn gives labels untypeset, which is all that these tests need.
func labelsIn(lang string) wire.Labels {
	table := must(labels.Load(".", lang))
	return func(key string) wire.HTML { return wire.HTML(table[key]) }
}

// newDriver is a driver with no history.
func newDriver(spec wire.Spec, label wire.Labels) *figure.Driver {
	driver := figure.NewDriver(Course, label)
	for _, name := range spec.Texts() {
		driver.Provide(name, corpora()[name])
	}
	return driver
}

func momentOf(t *testing.T, specs wire.Specs, link string) wire.Moment {
	t.Helper()
	parsed, problems := specs.ParseLink(link)
	if len(problems) > 0 {
		t.Fatalf("%s: %v", link, problems[0])
	}
	return parsed.Moment
}

// show draws a moment, and fails unless every label exists and every number is finite.
func show(t *testing.T, driver *figure.Driver, m wire.Moment) wire.Reply {
	t.Helper()
	text := driver.Show(m).Encode()
	reply := must(wire.DecodeReply(text))
	if reply.Problem != nil && reply.Problem.Label == "engine" || reply.Frame == nil && reply.Problem == nil {
		t.Fatalf("%s: %v", m.Link(), reply.Problem)
	}
	checkText(t, m.Link(), text)
	return reply
}

func checkText(t *testing.T, where, text string) {
	t.Helper()
	for _, fault := range []string{wire.Missing, "NaN", "Inf\"", "Inf ", "+Inf", "@1", "@2", "@3", "@4", "@5", "@6", "@7", "@8", "@9"} {
		if at := strings.Index(text, fault); at >= 0 {
			t.Fatalf("%s shows %q", where, text[max(0, at-40):min(len(text), at+40)])
		}
	}
}
