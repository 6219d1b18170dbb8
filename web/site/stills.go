package main

import (
	"fmt"
	"html/template"
	"math"
	"strings"

	"github.com/vugu/vugu/staticrender"

	"marginalia/lessons"
	"marginalia/wasm/player"
	"marginalia/wasm/ui"
	"marginalia/wasm/wire"
)

// phoneWidth is the width of a chart on a phone, in em.
const phoneWidth = 25

// opened is a stage that has opened a link and got its frame.
func (s *site) opened(link string) player.State {
	state, request := player.New(lessons.Course.Specs().In(s.label)).Apply(player.Open{Link: link})
	if len(state.Notices) > 0 {
		check(fmt.Errorf("%s: %w", link, state.Notices[0]))
	}
	reply := wire.Reply{ID: request.ID, Step: request.Moment.Step, Done: true, Frame: s.node.frame(request.Moment)}
	state, _ = state.Apply(player.Replied{Reply: reply})
	return state
}

// still is the moment in a link, drawn by the same components as the live stage.
func (s *site) still(link string) template.HTML {
	stage := ui.Stage{State: s.opened(link), Labels: s.label, Still: func(c *wire.Chart) wire.HTML {
		svg := s.node.chart(c, c.Width, c.Height)
		if math.Abs(c.Width-phoneWidth) > 6 {
			svg += s.node.chart(c, phoneWidth, c.Height)
		}
		return svg
	}}
	var out strings.Builder
	check(staticrender.New(&out).Render(must(stage.BuildStill())))
	return template.HTML(out.String())
}

// thumbnail is the first chart of the moment in a link.
func (s *site) thumbnail(link string) template.HTML {
	const width, height = 27, 17
	c := s.opened(link).Frame.Charts()[0]
	return template.HTML(s.node.chart(c, width, min(c.Height*1.3, height)))
}
