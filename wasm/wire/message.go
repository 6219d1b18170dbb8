package wire

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
)

// A Request asks the worker for a moment. A later request replaces an earlier one.
type Request struct {
	ID     int
	Moment Moment
}

// A Reply answers a request. A long seek sends frames from on the way before the one that is Done.
type Reply struct {
	ID, Step int
	Done     bool
	Frame    *Frame   `json:",omitempty"`
	Problem  *Problem `json:",omitempty"`
}

// Charts lists the frame's charts in panel order.
func (f *Frame) Charts() (charts []*Chart) {
	if f == nil {
		return nil
	}
	for _, panel := range f.Panels {
		if panel.Chart != nil {
			charts = append(charts, panel.Chart)
		}
	}
	return charts
}

// Encode writes the frame's values and the reply as JSON, followed by the bulk of its panels.
func (r Reply) Encode() string {
	values, valuesErr := cmp.Or(r.Frame, &Frame{}).ResultsJSON()
	head, err := json.Marshal(r)
	if err = cmp.Or(valuesErr, err); err != nil { // A number is not finite.
		return Reply{ID: r.ID, Step: r.Step, Done: true, Problem: NewProblem("engine", err.Error())}.Encode()
	}
	return withBulk(slices.Concat(values, []byte(afterValues), head), r.panels())
}

// DecodeReply reads what Encode wrote.
func DecodeReply(text string) (Reply, error) {
	var r Reply
	values, text, _ := strings.Cut(text, afterValues)
	head, bulk, _ := strings.Cut(text, beforePanel)
	err := json.Unmarshal([]byte(head), &r)
	if r.Frame != nil {
		r.Frame.encoded = values
	}
	attachBulk(r.panels(), bulk)
	return r, err
}

func (r Reply) panels() (panels []*Panel) {
	if r.Frame == nil {
		return nil
	}
	for i := range r.Frame.Panels {
		panels = append(panels, &r.Frame.Panels[i])
	}
	return panels
}
