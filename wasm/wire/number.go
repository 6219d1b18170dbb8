package wire

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Why a typed number was refused. Each text is the key of a problem's label.
var (
	ErrNotNumber = errors.New("not-number")
	ErrAmbiguous = errors.New("ambiguous")
)

// ParseNumber reads a number as people type it: 0.25, .25, 1/4, 0,25, −3 or 1e-3.
// It refuses 1,250, which is 1250 to some and 1.25 to others.
func ParseNumber(text string) (float64, error) {
	above, below, fraction := strings.Cut(text, "/")
	x, err := parseDecimal(above)
	if fraction && err == nil {
		var divisor float64
		divisor, err = parseDecimal(below)
		x /= divisor
	}
	if err == nil && (math.IsNaN(x) || math.IsInf(x, 0)) {
		err = ErrNotNumber
	}
	return x, err
}

func parseDecimal(text string) (float64, error) {
	text = strings.ReplaceAll(strings.TrimSpace(text), "−", "-")
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || strings.ContainsAny(text, "xX_iInN") {
		return 0, ErrNotNumber
	}
	whole, rest, _ := strings.Cut(strings.TrimLeft(text, "+-"), ",")
	if len(rest) == 3 && len(whole) > 0 && len(whole) <= 3 && whole[0] != '0' {
		return 0, ErrAmbiguous
	}
	return x, nil
}

// splitList cuts a list as it is typed, or pasted from a spreadsheet or from code. Commas
// separate entries in "1,2,3", "1, 2, 3" and "1.5,2 3"; in "1,5; 2,5" or a column they are
// decimal marks. If they could be either, it returns the entry that is in doubt.
func splitList(text string) (entries []string, doubtful string) {
	groups := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(";[]()\"\ufeff", r) })
	betweenGroups := slices.ContainsFunc(groups, func(group string) bool { return strings.HasSuffix(group, ",") })
	for _, group := range groups {
		parts := strings.FieldsFunc(group, func(r rune) bool { return r == ',' })
		thousands := len(parts) > 1 && strings.IndexFunc(parts[1]+".", func(r rune) bool { return !unicode.IsDigit(r) }) == 3
		switch {
		case len(groups) == 1 || len(parts) < 2:
			entries = append(entries, parts...)
		case thousands && !strings.Contains(parts[0], ".") && (len(parts) > 2 || strings.Contains(text, ".")):
			return nil, group
		case len(parts) > 2 || strings.Contains(text, "."):
			entries = append(entries, parts...)
		case betweenGroups:
			return nil, strings.Trim(group, ",")
		default:
			entries = append(entries, group)
		}
	}
	return entries, ""
}

// formatNumber is the shortest text that reads back as x.
func formatNumber(x float64) string {
	if x != 0 && math.Abs(x) < 1e-6 {
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	if x == 0 {
		return "0" // also for −0
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// FormatList is the text of a list parameter.
func FormatList(numbers []float64) string {
	entries := make([]string, len(numbers))
	for i, x := range numbers {
		entries[i] = formatNumber(x)
	}
	return strings.Join(entries, ",")
}
