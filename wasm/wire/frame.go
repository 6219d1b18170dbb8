package wire

import "encoding/json"

// A Frame is one moment of a figure, ready to show.
type Frame struct {
	Layout    string // a CSS grid-template that names each panel's Area
	Panels    []Panel
	Narration HTML           // one or two sentences on what this step did
	Values    map[string]any `json:"-"` // numbers and lists of numbers, for scripts and tests; read them with Results
	encoded   string         // the Values of a frame that has been sent, which few readers need
}

// Results gives the frame's Values, whether or not it has been sent.
func (f *Frame) Results() (values map[string]any) {
	if f.encoded == "" {
		return f.Values
	}
	_ = json.Unmarshal([]byte(f.encoded), &values) // Encode wrote it.
	return values
}

// ResultsJSON gives them as JSON.
func (f *Frame) ResultsJSON() ([]byte, error) {
	if f.encoded == "" {
		return json.Marshal(f.Values)
	}
	return []byte(f.encoded), nil
}

// A Role is a colour with a fixed meaning, such as "exact" or "topic3". The style sheet defines them.
type Role string

// A Panel is a title and one sort of content.
type Panel struct {
	Area     string
	Title    HTML      `json:",omitempty"`
	Chart    *Chart    `json:",omitempty"`
	Lines    []Line    `json:",omitempty"`
	Table    *Table    `json:",omitempty"`
	Cards    []Card    `json:",omitempty"`
	Equation []HTML    `json:"-"` // symbols, the same with numbers in, the result; it travels as bulk
	Readouts []Readout `json:",omitempty"`
	Note     HTML      `json:",omitempty"` // a remark or a code listing
}

// Sort names the panel's sort of content.
func (p Panel) Sort() string {
	switch {
	case p.Chart != nil:
		return "chart"
	case p.Equation != nil:
		return "equation"
	case p.Readouts != nil || p.Table != nil:
		return "numbers"
	}
	return "text"
}

// A Setting is what a click does: it gives a parameter a value.
type Setting struct{ Key, Value string }

// A Line is running text whose tokens may be coloured.
type Line struct {
	Title   HTML `json:",omitempty"`
	Tokens  []Token
	Current bool `json:",omitempty"`
}

// A Token is a word, or a stretch of plain text between words.
type Token struct {
	Text    string
	Role    Role     `json:",omitempty"`
	Tag     string   `json:",omitempty"` // a topic's number, so that colour is not the only signal
	Current bool     `json:",omitempty"`
	Related bool     `json:",omitempty"` // it bears on the current token
	Click   *Setting `json:",omitempty"`
}

// A Table has a heading for each column.
type Table struct {
	Head []HTML
	Rows []Row
}

// A Row of a table.
type Row struct {
	Cells   []Cell
	Current bool `json:",omitempty"`
}

// A Cell is text, in a role's colour, or on a chip of it, or over a bar of it.
type Cell struct {
	Text  HTML
	Role  Role     `json:",omitempty"`
	Chip  bool     `json:",omitempty"`
	Bar   float64  `json:",omitempty"` // the bar's length, from 0 to 1
	Back  float64  `json:",omitempty"` // the length of a grey bar behind it
	Click *Setting `json:",omitempty"`
}

// A Card is a numbered, ranked list, such as a topic's words.
type Card struct {
	Tag     string
	Title   HTML
	Role    Role
	Items   []Cell
	Current bool     `json:",omitempty"`
	Click   *Setting `json:",omitempty"`
}

// A Readout is a named number. The hint gives its unit and which way is better.
type Readout struct {
	Label, Value HTML
	Hint         HTML `json:",omitempty"`
	Role         Role `json:",omitempty"`
}

// A Chart is an ECharts option, and what the page needs to lay handles over it.
type Chart struct {
	Option        string     `json:"-"` // travels as bulk, so Go never parses it
	Width, Height float64    // in em: the size of its still, and its height on a phone
	Margins       [4]float64 // in em, round the plotting area: top, right, bottom, left
	X, Y          Range
	Handles       []Handle `json:",omitempty"`
	AddTo         string   `json:",omitempty"` // a click appends its x to this list
	Sketch        bool     `json:",omitempty"` // a stroke across the chart drags each handle that it passes
	Buttons       []Button `json:",omitempty"`
}

// A Range is the extent of an axis.
type Range struct{ Min, Max float64 }

// Share is where x lies in the range, held between 0 and 1.
func (r Range) Share(x float64) float64 { return min(max((x-r.Min)/(r.Max-r.Min), 0), 1) }

// At is the inverse of Share.
func (r Range) At(share float64) float64 { return r.Min + min(max(share, 0), 1)*(r.Max-r.Min) }

// A Handle is a point that can be dragged to set parameters.
type Handle struct {
	X, Y       float64
	Label      string
	SetX, SetY Target
}

// A Button is a place in a chart that can be clicked, such as a node of a diagram.
type Button struct {
	X, Y  float64
	Label string
	Click Setting
}

// A Target is a number parameter, or one entry of a list. With no Key, that direction is fixed.
type Target struct {
	Key   string `json:",omitempty"`
	Index int    `json:",omitempty"`
}
