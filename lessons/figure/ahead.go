package figure

import (
	"slices"
	"strconv"
	"time"

	"marginalia/wasm/wire"
)

const (
	keptReplies = 32
	quickReplay = 40 * time.Millisecond
)

// A prepared reply was worked out before the reader asked for its moment.
type prepared struct {
	link  string
	reply wire.Reply
}

// Likely lists what a reader may ask for next, who has just gone from one moment to another.
func (d *Driver) Likely(from, to wire.Moment) []wire.Moment {
	f, t := d.figures[to.Figure], d.tracks[to.Figure]
	if f.Refits {
		return beside(f.Params, from, to)
	}
	for _, p := range f.Params {
		if next, nudged := nextNotch(p, from, to); nudged && (p.Scope == wire.ScopeView || t.spent < quickReplay) {
			return []wire.Moment{next}
		}
	}
	by := to.Step - from.Step
	from.Step = to.Step
	stepping := (by == 1 || by == -1) && from.Link() == to.Link() && t.step == to.Step
	to.Step += by
	// The run will be a step away from any other request, so the way back must be short.
	if _, saves := t.run.(Saver); stepping && 0 <= to.Step && to.Step <= f.Steps && (saves || t.spent < quickReplay) {
		return []wire.Moment{to}
	}
	return nil
}

// nextNotch goes one further with a whole-number slider that has just moved by one, or back from its end.
func nextNotch(p wire.Param, from, to wire.Moment) (next wire.Moment, nudged bool) {
	if p.Kind != wire.KindInteger || p.Hidden || from.Figure != to.Figure || from.Step != to.Step {
		return to, false
	}
	was, now := whole(from, p), whole(to, p)
	further := 2*now - was
	if !onSlider(p, further) {
		further = was
	}
	return to.With(p, strconv.Itoa(further)), now == was+1 || now == was-1
}

func whole(m wire.Moment, p wire.Param) int {
	value, _ := strconv.Atoi(m.Value(p)) // A moment holds only valid values.
	return value
}

func onSlider(p wire.Param, value int) bool {
	return p.Low <= float64(value) && float64(value) <= p.High
}

// beside lists a moment and, nearest first, all along the slider that has just moved, or else along each.
func beside(sliders []wire.Param, from, to wire.Moment) []wire.Moment {
	moved := func(p wire.Param) bool { return from.Figure == to.Figure && from.Value(p) != to.Value(p) }
	if i := slices.IndexFunc(sliders, moved); i >= 0 {
		sliders = sliders[i : i+1]
	}
	near := []wire.Moment{to}
	for away := 1; away < keptReplies && len(near) < keptReplies; away++ {
		for _, p := range sliders {
			now := whole(to, p)
			for _, other := range []int{now + away, now - away} {
				if onSlider(p, other) {
					near = append(near, to.With(p, strconv.Itoa(other)))
				}
			}
		}
	}
	return near[:min(len(near), keptReplies)]
}

// Prepare works out a moment now, so that Advance and Reply will take no time over it.
func (d *Driver) Prepare(m wire.Moment) {
	if _, ready := d.preparedFor(m); ready {
		return
	}
	t := d.tracks[m.Figure]
	if saver, saves := t.run.(Saver); saves && t.saved[t.step] == nil {
		delete(t.saved, t.spare)
		t.saved[t.step], t.spare = saver.Checkpoint(), t.step
	}
	// A frame's values may share memory with the run, so a copy is kept.
	if reply, err := wire.DecodeReply(d.Show(m).Encode()); err == nil && reply.Problem == nil {
		d.ahead = append(d.ahead[max(0, len(d.ahead)+1-keptReplies):], prepared{m.Link(), reply})
	}
}

func (d *Driver) preparedFor(m wire.Moment) (wire.Reply, bool) {
	link := m.Link()
	if i := slices.IndexFunc(d.ahead, func(p prepared) bool { return p.link == link }); i >= 0 {
		return d.ahead[i].reply, true
	}
	return wire.Reply{}, false
}
