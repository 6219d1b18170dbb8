package read

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"marginalia/wasm/wire"
)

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
			if mended := withoutNaN(file.Text); mended != file.Text {
				return jsonRows(Document{Title: file.Title, Text: mended})
			}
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

// withoutNaN turns into null the NaN and Infinity that Python writes for missing values.
func withoutNaN(text string) string {
	if !strings.Contains(text, "NaN") && !strings.Contains(text, "Infinity") {
		return text
	}
	var out strings.Builder
	bare := strings.NewReplacer("NaN", "null", "-Infinity", "null", "Infinity", "null")
	for from, i, quoted := 0, 0, false; i <= len(text); i++ {
		if i < len(text) && text[i] == '\\' && quoted && i+1 < len(text) {
			i++
		} else if i == len(text) || text[i] == '"' {
			if quoted {
				out.WriteString(text[from:i])
			} else {
				out.WriteString(bare.Replace(text[from:i]))
			}
			from, quoted = i, !quoted
		}
	}
	return out.String()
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
