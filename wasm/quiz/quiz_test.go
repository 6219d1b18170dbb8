package quiz

import (
	"testing"

	"marginalia/wasm/wire"
)

func TestTypedAnswers(t *testing.T) {
	card := Card{Question: wire.Question{Answer: 0.25, Tolerance: 0.0025}}
	for text, want := range map[string]Verdict{
		"0.25": Right, ".25": Right, "1/4": Right, "0,25": Right, "25 %": Right, "0.251": Right,
		"0.26": Wrong, "": NotNumber, "a quarter": NotNumber, "1,250": Ambiguous,
	} {
		if got := card.Answer(text); got.Verdict != want || got.Solved != (want == Right) {
			t.Errorf("%q is %s, want %s", text, got.Verdict, want)
		}
	}
}

func TestAGoalCountsOnlyWithItsFixedSettings(t *testing.T) {
	specs := wire.Specs{{ID: "demo", Steps: 9, Params: []wire.Param{wire.Number("free", 0, 0, 9, 1), wire.Number("fixed", 0, 0, 9, 1)}}}
	goal := wire.Goal{Start: "figure=demo&fixed=2", Free: []string{"free"}, Tests: []wire.Test{{Value: "x", Index: 1, Min: 1, Max: 2}}}
	for _, c := range []struct {
		link string
		x    float64
		want Verdict
	}{
		{"figure=demo&fixed=2&free=5", 1.5, Reached},
		{"figure=demo&fixed=2&free=5", 3, Trying},
		{"figure=demo&free=5", 1.5, Strayed},
		{"figure=demo&fixed=2&step=1", 1.5, Strayed},
	} {
		link, _ := specs.ParseLink(c.link)
		card := Card{Question: wire.Question{Goal: &goal}}.Observe(specs, link.Moment, map[string]any{"x": []any{0.0, c.x}})
		if card.Verdict != c.want {
			t.Errorf("%s with x = %v is %s, want %s", c.link, c.x, card.Verdict, c.want)
		}
	}
}

// The text is what version 1 of the format wrote; it must open the same in every release.
func TestVersion1ProgressOpensWhole(t *testing.T) {
	const stored = `{"version":1,"set":17,"varied":{"a/b":19},"solved":["a/b","c/d"]}`
	p := ReadProgress(stored)
	if p.Card("a/b").Seed != 19 || p.Card("c/d").Seed != 17 || !p.Card("c/d").Solved || p.Card("e/f").Solved {
		t.Errorf("read %+v", p)
	}
	if text, storable := p.Encode(); text != stored || !storable {
		t.Errorf("wrote %s", text)
	}
}

func TestUnreadableProgressStartsAfreshAndNewerProgressIsKept(t *testing.T) {
	if p := ReadProgress("{broken"); p.Set != 1 || len(p.Solved) != 0 {
		t.Errorf("read %+v", p)
	}
	if _, storable := ReadProgress(`{"version":2}`).Encode(); storable {
		t.Error("would overwrite a newer release's progress")
	}
}
