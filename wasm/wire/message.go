package wire

import (
	"encoding/json"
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

// Encode writes the reply as a line of JSON, then a line for each chart's option.
func (r Reply) Encode() string {
	head, err := json.Marshal(r)
	if err != nil { // A number is not finite.
		return Reply{ID: r.ID, Step: r.Step, Done: true, Problem: NewProblem("engine", err.Error())}.Encode()
	}
	return joinCharts(head, r.Frame.Charts())
}

func joinCharts(head []byte, charts []*Chart) string {
	lines := []string{string(head)}
	for _, chart := range charts {
		lines = append(lines, chart.Option)
	}
	return strings.Join(lines, "\n")
}

func attachCharts(charts []*Chart, lines string) {
	for _, chart := range charts {
		chart.Option, lines, _ = strings.Cut(lines, "\n")
	}
}

// DecodeReply reads what Encode wrote.
func DecodeReply(text string) (Reply, error) {
	var r Reply
	head, rest, _ := strings.Cut(text, "\n")
	err := json.Unmarshal([]byte(head), &r)
	attachCharts(r.Frame.Charts(), rest)
	return r, err
}
