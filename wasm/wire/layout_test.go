package wire

import "testing"

func TestShownPanelsSpreadOverTheHiddenOnes(t *testing.T) {
	frame := Frame{Layout: `"plane climb" 1fr "plane numbers" auto "data update" minmax(2em, 3em) / 11fr 9fr`}
	for _, area := range []string{"plane", "climb", "numbers", "data", "update"} {
		frame.Panels = append(frame.Panels, Panel{Area: area})
	}
	for want, panels := range map[string][]string{
		`"plane" 1fr / 11fr`:                                         {"plane"},
		`"plane climb" 1fr / 11fr 9fr`:                               {"plane", "climb"},
		`"plane climb" 1fr "data data" minmax(2em, 3em) / 11fr 9fr`:  {"plane", "climb", "data"},
		`"plane" 1fr "data" minmax(2em, 3em) / 11fr`:                 {"plane", "data"},
		`"climb" 1fr "numbers" auto "update" minmax(2em, 3em) / 9fr`: {"climb", "numbers", "update"},
	} {
		if got := frame.Showing(Look{Panels: panels}); got.Layout != want || len(got.Panels) != len(panels) {
			t.Errorf("%v gives %s, want %s", panels, got.Layout, want)
		}
	}
}

func TestALookSurvivesItsLink(t *testing.T) {
	const keys = "&lang=en&theme=dark&controls=play,mean&panels=a,b&zoom=1.5&autoplay=1"
	if link, problems := demo.ParseLink("figure=demo" + keys); link.Look.Keys() != keys || problems != nil {
		t.Errorf("read %+v, %v", link.Look, problems)
	}
}
