package wire

import (
	"encoding/json"
	"strings"
)

// A Sheet is the whole of the lab's page, as the worker lays it out.
type Sheet struct {
	Tabs    []Field
	Status  HTML
	Spoken  HTML // the status for a screen reader, which holds still during a fit
	Notice  HTML `json:",omitempty"`
	Blocks  []Block
	Running bool
}

// A Block is some fields above a panel. Twelve columns span the page.
type Block struct {
	Span   int
	Panel  Panel
	Fields []Field `json:",omitempty"`
	After  []Field `json:",omitempty"` // fields below the panel
}

// A Field sends its Key and a value to the worker.
type Field struct {
	Kind    string // "text", "area", "select", "slider", "button", "tab" or "progress"
	Key     string
	Label   HTML
	Value   string   `json:",omitempty"`
	Hint    string   `json:",omitempty"` // what an empty text field stands for
	Options []Option `json:",omitempty"`
	Current bool     `json:",omitempty"` // the tab on show, or the button that leads on
	Refused bool     `json:",omitempty"`
}

// An Option of a select.
type Option struct {
	Value string
	Label HTML
}

// Charts lists the sheet's charts in order.
func (s *Sheet) Charts() []*Chart {
	var f Frame
	for _, block := range s.Blocks {
		f.Panels = append(f.Panels, block.Panel)
	}
	return f.Charts()
}

func (s *Sheet) panels() (panels []*Panel) {
	for i := range s.Blocks {
		panels = append(panels, &s.Blocks[i].Panel)
	}
	return panels
}

// Encode writes the sheet as Reply.Encode writes a reply.
func (s *Sheet) Encode() (string, error) {
	head, err := json.Marshal(s)
	return withBulk(head, s.panels()), err
}

// DecodeSheet reads what Encode wrote.
func DecodeSheet(text string) (*Sheet, error) {
	s := &Sheet{}
	head, bulk, _ := strings.Cut(text, beforePanel)
	err := json.Unmarshal([]byte(head), s)
	attachBulk(s.panels(), bulk)
	return s, err
}
