package wire

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"
)

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]float64{
		"0.25": 0.25, ".25": 0.25, "1/4": 0.25, "0,25": 0.25, "1 / 4": 0.25, "0,250": 0.25, "+2.5e-1": 0.25, "−3": -3, "1234,567": 1234.567,
	} {
		if got, err := ParseNumber(text); got != want || err != nil {
			t.Errorf("ParseNumber(%q) = %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]error{
		"": ErrNotNumber, "abc": ErrNotNumber, "NaN": ErrNotNumber, "inf": ErrNotNumber, "1/0": ErrNotNumber, "1e999": ErrNotNumber,
		"0x10": ErrNotNumber, "1,234.5": ErrNotNumber, "1,250": ErrAmbiguous,
	} {
		if _, err := ParseNumber(text); !errors.Is(err, want) {
			t.Errorf("ParseNumber(%q) fails with %v, want %v", text, err, want)
		}
	}
}

func TestListsAsPeoplePasteThem(t *testing.T) {
	p := List("data", nil, -10, 10, 1).Length(1, 5)
	for _, text := range []string{
		"1.5,2,-3", "1.5, 2, -3,", "1.5 2 −3", "1.5\r\n2\r\n\r\n-3\r\n", "1.5\t2\t-3", "[1.5, 2, -3]", "1,5; 2; -3", "1,5\n2\n-3",
		"\ufeff1.5\u00a02 , -3", "1.5,2, -3", "1.5,2\n-3", `"1.5","2","-3"`, "3/2,2,-3",
	} {
		if got, problem := p.Parse(text); got != "1.5,2,-3" {
			t.Errorf("%q reads as %q, %v", text, got, problem)
		}
	}
	for text, want := range map[string]string{
		"": "length", "1 2 3 4 5 6": "length", "height\n1\n2": "not-number", "1,250\n2": "ambiguous", "1 20": "range",
		"1,002.5\n2": "ambiguous", "1,5, 2,5": "ambiguous",
	} {
		if got, problem := p.Parse(text); problem == nil || problem.Label != want {
			t.Errorf("%q reads as %q, %v; want the problem %s", text, got, problem, want)
		}
	}
}

var demo = Specs{{ID: "demo", Steps: 10, Params: []Param{
	Number("mean", 0, -2, 2, 0.1), Scale("eta", 0.1, 1e-9, 10), Choice("model", "a", "b"), List("data", []float64{1, 2}, -5, 5, 1),
}}}

// The text is what version 1 of the format wrote; it must open the same in every release.
func TestVersion1LinkOpensWhole(t *testing.T) {
	const text = "figure=demo&seed=7&step=3&data=-1.5,4&eta=1e-08&mean=-0.3&model=b&v=1"
	want := Moment{Figure: "demo", Seed: 7, Step: 3, Values: map[string]string{"data": "-1.5,4", "eta": "1e-08", "mean": "-0.3", "model": "b"}}
	link, problems := demo.ParseLink("#" + text)
	if !reflect.DeepEqual(link.Moment, want) || problems != nil || want.Link() != text {
		t.Errorf("read %+v, %v; wrote %s", link, problems, want.Link())
	}
}

func TestBadLinksAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"figure=nope": "figure: nope", "figure=demo&v=2": "version: 2", "figure=demo&colour=red": "key: colour, demo",
		"figure=demo&mean=9": "range: mean, 9, -2, 2", "figure=demo&step=1e15": "range: step, 1e15, 0, 10",
		"figure=demo&seed=1.5": "not-integer: seed, 1.5", "figure=demo&model=%3Cb%3E": "not-option: model, <b>, a, b",
		"figure=demo&mean=%zz": "not-number: mean, %zz",
	} {
		if _, problems := demo.ParseLink(text); len(problems) != 1 || problems[0].Error() != want {
			t.Errorf("%s gives %v, want %s", text, problems, want)
		}
	}
}

func FuzzAcceptedLinksRoundTrip(f *testing.F) {
	f.Add("figure=demo&mean=1/3&data=1;-0&eta=0,000001&autoplay=1")
	f.Fuzz(func(t *testing.T, text string) {
		if link, _ := demo.ParseLink(text); link.Figure != "" {
			if again, problems := demo.ParseLink(link.Link()); problems != nil || again.Link() != link.Link() {
				t.Errorf("%s comes back as %s, %v", link.Link(), again.Link(), problems)
			}
		}
	})
}

func TestSayEscapesTextAndFillsEachSlotOnce(t *testing.T) {
	say := Labels(func(key string) HTML { return map[string]HTML{"common.x": "<b>@1</b> @2 @3 a@b"}[key] }).In("figure")
	if got := say("x", "<i>@2", 12345, -0.012345); got != "<b>&lt;i&gt;@2</b> 12,345 −0.0123 a@b" {
		t.Errorf("got %s", got)
	}
	if got := say("y"); !strings.HasPrefix(string(got), Missing) {
		t.Errorf("a missing label gives %s", got)
	}
}

func TestNumberFormats(t *testing.T) {
	for want, got := range map[HTML]HTML{
		"0.00": Fixed(-0.001, 2), "1.00": Short(0.9999), "−1.23×10⁻⁷": Short(-1.234e-7), "1,234,568": Short(1234567.8),
		"100": Given(100), "0.3": Given(0.1 + 0.2), "1×10⁻⁹": Given(1e-9), "0": Given(0),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSnapGivesTidyText(t *testing.T) {
	p := Number("x", 0, -1e7, 1e7, 0.1)
	if got := FormatList([]float64{p.Snap(0.31), p.Snap(-0.01), p.Snap(999999.87), p.Snap(1e9)}); got != "0.3,0,999999.9,10000000" {
		t.Errorf("got %s", got)
	}
}

func TestAReplyThatIsNotFiniteBecomesAProblem(t *testing.T) {
	reply, err := DecodeReply(Reply{ID: 3, Frame: &Frame{Values: map[string]any{"x": math.NaN()}}}.Encode())
	if err != nil || reply.ID != 3 || reply.Frame != nil || reply.Problem == nil {
		t.Errorf("got %+v, %v", reply, err)
	}
}

func TestOptionsAndEquationsReachTheirOwnPanels(t *testing.T) {
	sent := Reply{ID: 1, Frame: &Frame{Panels: []Panel{
		{Area: "note", Note: "a \x1e in the JSON"},
		{Area: "chart", Chart: &Chart{Option: `{"a":"\n"}`}},
		{Area: "sum", Equation: []HTML{"<b>x</b>\n", "", "= 1"}},
		{Area: "last", Chart: &Chart{Option: "{}"}},
	}}}
	sent.Frame.Values = map[string]any{"x": 0.1, "xs": []any{1.0, 2.5}}
	got, err := DecodeReply(sent.Encode())
	if err != nil || !reflect.DeepEqual(got.Frame.Panels, sent.Frame.Panels) || !reflect.DeepEqual(got.Frame.Results(), sent.Frame.Values) {
		t.Errorf("got %+v, %v", got.Frame, err)
	}
	if got.Encode() != sent.Encode() {
		t.Errorf("sent on, it reads %q", got.Encode())
	}
}
