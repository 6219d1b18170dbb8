package read

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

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

func looksTabular(rows [][]string, text string) bool {
	rows = withoutEmpty(rows)
	width, fitting := commonWidth(rows, filled)
	headed := slices.ContainsFunc(rows[:min(len(rows), headingRows)], func(row []string) bool {
		return filled(row) == width && slices.ContainsFunc(row, isTextHeading) && !slices.ContainsFunc(row, isSentence)
	})
	return width > 1 && fitting > 1 && (headed || strings.Count(text, "\t") >= fitting && 4*fitting >= 3*len(rows))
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
		if width > 1 && fitting > bestFit && !lone && (2*fitting > len(rows) || fitting+headingRows >= len(rows) && fitting > 1) {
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

// jsonRows reads JSON Lines, or an array, of objects or strings. Keys that differ only in case are one column.
func jsonRows(file Document) (*grid, *wire.Problem) {
	g := &grid{rows: [][]string{nil}, headed: true}
	columns := map[string]int{}
	add := func(value any) {
		object, isObject := value.(map[string]any)
		if !isObject {
			object = map[string]any{"text": value}
		}
		row := make([]string, len(columns), len(columns)+len(object))
		for _, key := range slices.Sorted(maps.Keys(object)) {
			j, known := columns[fold(key)]
			if !known && len(columns) < mostColumns {
				j, known = len(columns), true
				columns[fold(key)], g.rows[0], row = j, append(g.rows[0], key), append(row, "")
			}
			if known {
				row[j] = norm.NFC.String(jsonText(object[key]))
			}
		}
		g.rows = append(g.rows, row)
	}
	decoder := json.NewDecoder(strings.NewReader(file.Text))
	decoder.UseNumber()
	for {
		var value any
		rest := strings.TrimSpace(file.Text[decoder.InputOffset():])
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return g, nil
		} else if err != nil {
			line := strings.Count(strings.TrimRight(file.Text, " \t\n"), "\n") - strings.Count(rest, "\n") + 1
			return nil, wire.NewProblem("json", file.Title, strconv.Itoa(line))
		}
		list, isList := value.([]any)
		if !isList {
			list = []any{value}
		}
		for _, item := range list {
			add(item)
		}
	}
}

// jsonText flattens a value: a list of tokens, say, becomes a sentence.
func jsonText(value any) string {
	var parts []string
	switch v := value.(type) {
	case nil:
	case []any:
		for _, item := range v {
			parts = append(parts, jsonText(item))
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			parts = append(parts, jsonText(v[key]))
		}
	default:
		return fmt.Sprint(v)
	}
	return strings.Join(parts, " ")
}
