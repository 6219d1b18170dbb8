package wire

import "strings"

// A chart's option and the lines of an equation are most of a message. They travel after its JSON,
// which would have to escape and unescape them. These control characters occur in neither.
const (
	afterValues = "\x1d"
	beforePanel = "\x1e"
	beforeLine  = "\x1f"
)

func withBulk(head []byte, panels []*Panel) string {
	parts := []string{string(head)}
	for _, panel := range panels {
		if parts = append(parts, beforePanel); panel.Chart != nil {
			parts = append(parts, panel.Chart.Option)
		}
		for _, line := range panel.Equation {
			parts = append(parts, beforeLine, string(line))
		}
	}
	return strings.Join(parts, "")
}

// attachBulk takes all that follows the first beforePanel.
func attachBulk(panels []*Panel, bulk string) {
	for _, panel := range panels {
		var own string
		own, bulk, _ = strings.Cut(bulk, beforePanel)
		parts := strings.Split(own, beforeLine)
		if panel.Chart != nil {
			panel.Chart.Option = parts[0]
		}
		for _, line := range parts[1:] {
			panel.Equation = append(panel.Equation, HTML(line))
		}
	}
}
