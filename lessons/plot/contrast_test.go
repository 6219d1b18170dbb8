package plot

import (
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

type rgb [3]float64

// over lays a colour on another, as a browser does.
func (c rgb) over(under rgb, opacity float64) (mixed rgb) {
	for i := range c {
		mixed[i] = opacity*c[i] + (1-opacity)*under[i]
	}
	return mixed
}

func (c rgb) luminance() (sum float64) {
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		linear := c[i] / 12.92
		if c[i] > 0.04045 {
			linear = math.Pow((c[i]+0.055)/1.055, 2.4)
		}
		sum += weight * linear
	}
	return sum
}

// themes reads the light and the dark palette from the style sheet.
func themes(t *testing.T) map[string]map[string]rgb {
	t.Helper()
	css, err := os.ReadFile("../../web/styles/roles.css")
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]map[string]rgb{"light": {}, "dark": {}}
	for _, match := range regexp.MustCompile(`--(\w+): light-dark\(#(\w{6}), #(\w{6})\)`).FindAllStringSubmatch(string(css), -1) {
		for i, theme := range []string{"light", "dark"} {
			n, _ := strconv.ParseUint(match[2+i], 16, 32)
			all[theme][match[1]] = rgb{float64(n>>16) / 255, float64(n>>8&255) / 255, float64(n&255) / 255}
		}
	}
	return all
}

// Oracle: WCAG 2's contrast ratio, which level AA wants to be 4.5 for text.
func TestTextIsLegibleInBothThemes(t *testing.T) {
	const strongestWash = 0.15 // of those that text in a role's colour stands on
	for theme, colours := range themes(t) {
		check := func(what string, text, ground rgb) {
			a, b := text.luminance()+0.05, ground.luminance()+0.05
			if ratio := max(a/b, b/a); !(ratio >= 4.5) {
				t.Errorf("%s theme: %s has a contrast of %.2f", theme, what, ratio)
			}
		}
		paper := colours["paper"]
		for _, p := range []Pen{Exact, Approx, Sample, Drag, Gap, Slice, Doc, Word, Muted} {
			name := string(p.Role)
			check(name+" on paper", colours[name], paper)
			check(name+" on a surface", colours[name], colours["surface"])
			check(name+" on its wash", colours[name], colours[name].over(paper, strongestWash))
		}
		for name, colour := range colours {
			if strings.HasPrefix(name, "topic") || name == "doc" || name == "gap" || name == "approx" {
				check("ink on a tint of "+name, colours["ink"], colour.over(paper, float64(Ink.Tint().opacity)))
			}
		}
	}
}
