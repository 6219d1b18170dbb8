package read

import (
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"marginalia/wasm/wire"
)

// A grid is a table before its headings and its text column are known.
type grid struct {
	rows   [][]string
	headed bool // the first row is known to hold the headings
	text   int  // the text column from 1, where the format fixes it
}

// rowsOf reads a text that is a table. For plain text it gives nil.
func (r reading) rowsOf(file Document, among bool) (*grid, *wire.Problem) {
	switch kind := extension(file.Title); {
	case r.Format == "text":
		return nil, nil
	case r.Format == "mallet":
		return malletRows(file.Text), nil
	case kind == ".json" || kind == ".jsonl" || kind == ".ndjson" || strings.HasPrefix(file.Text, `{"`):
		return jsonRows(file)
	case r.Format == "table" || kind == ".csv" || kind == ".tsv":
		return delimitedRows(file)
	case among && r.TextColumn == "":
		return nil, nil
	}
	// A .txt file, or pasted text, is a table only if it plainly looks like one.
	if g, problem := delimitedRows(Document{Text: sample(file.Text)}); problem == nil && looksTabular(g.rows, file.Text) {
		return delimitedRows(file)
	}
	if g := malletRows(sample(file.Text)); looksLikeMallet(g.rows[1:]) {
		return malletRows(file.Text), nil
	}
	return nil, nil
}

// sample is the first lines of a text.
func sample(text string) string {
	const size = 1 << 16
	if end := strings.IndexByte(text[min(size, len(text)):], '\n'); end >= 0 {
		return text[:size+end]
	}
	return text
}

func showsTextHeading(rows [][]string) bool {
	return slices.ContainsFunc(rows[:min(len(rows), headingRows)], func(row []string) bool {
		return filled(row) > 1 && slices.ContainsFunc(row, isTextHeading) && !slices.ContainsFunc(row, isSentence)
	})
}

func looksTabular(rows [][]string, text string) bool {
	rows = withoutEmpty(rows)
	width, fitting := commonWidth(rows, filled)
	return width > 1 && fitting > 1 && (showsTextHeading(rows) || strings.Count(text, "\t") >= fitting && 4*fitting >= 3*len(rows))
}

// malletRows reads lines of an id, a label and a text.
func malletRows(text string) *grid {
	g := &grid{rows: [][]string{{"id", "label", "text"}}, headed: true, text: 3}
	for line := range strings.Lines(text) {
		if fields := strings.Fields(line); len(fields) > 0 {
			fields = append(fields, "")
			g.rows = append(g.rows, []string{fields[0], fields[1], strings.Join(fields[2:], " ")})
		}
	}
	return g
}

var identifier = regexp.MustCompile(`^[\w/:.#-]*\d[\w/.-]*\w$|^[\w/:.#-]*\d$`)

// looksLikeMallet wants ids with digits that never repeat, and labels that often do.
func looksLikeMallet(rows [][]string) bool {
	ids, labels := map[string]bool{}, map[string]bool{}
	for _, row := range rows {
		if ids[row[0]] || !identifier.MatchString(row[0]) {
			return false
		}
		ids[row[0]], labels[row[1]] = true, true
	}
	return len(rows) > 1 && 3*len(labels) <= 2*len(rows)
}

// delimitedRows tries each separator, and keeps the one that gives most rows the same width.
func delimitedRows(file Document) (*grid, *wire.Problem) {
	text, separators := file.Text, "\t;,|"
	if first, rest, _ := strings.Cut(text, "\n"); len(first) == 5 && strings.EqualFold(first[:4], "sep=") {
		text, separators = rest, first[4:] // Excel's own hint
	}
	best, bestFit := '\x1f', 0 // With no separator, each line is one cell.
	for _, separator := range separators {
		rows, _ := parseCSV(sample(text), separator, true)
		rows = withoutEmpty(rows)
		width, fitting := commonWidth(rows, func(row []string) int { return len(row) })
		// A lone heading over sentences that happen to hold a comma each is still one column.
		lone := len(rows) > 0 && len(rows[0]) == 1 && isTextHeading(rows[0][0])
		if width < 2 || lone || 2*fitting <= len(rows) && (fitting+headingRows < len(rows) || fitting < 2) {
			continue
		}
		if showsTextHeading(rows) {
			fitting += len(text) // A separator that brings out a heading such as "text" beats any other.
		}
		if fitting > bestFit {
			best, bestFit = separator, fitting
		}
	}
	rows, err := parseCSV(text, best, false)
	// Quotes inside cells are common and harmless. One that never closes would swallow the rest of the file.
	if fault, found := errors.AsType[*csv.ParseError](err); found {
		rows, _ = parseCSV(text, best, true)
		if lines := strings.Count(strings.TrimSpace(text), "\n") + 1; errors.Is(fault.Err, csv.ErrQuote) && fault.StartLine != min(fault.Line, lines) {
			return nil, wire.NewProblem("open-quote", file.Title, strconv.Itoa(fault.StartLine))
		}
	}
	return &grid{rows: rows}, nil
}

func parseCSV(text string, separator rune, lazy bool) ([][]string, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, lazy, separator != '\t'
	return reader.ReadAll()
}

// commonWidth is the width that most rows have, and how many have it.
func commonWidth(rows [][]string, widthOf func([]string) int) (width, count int) {
	counts := map[int]int{}
	for _, row := range rows {
		w := widthOf(row)
		if counts[w]++; counts[w] > count || counts[w] == count && w > width {
			width, count = w, counts[w]
		}
	}
	return width, count
}
