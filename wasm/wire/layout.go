package wire

import (
	"slices"
	"strings"
)

// A grid is a Frame's Layout: the area in each cell, and the size of each row and column.
type grid struct {
	cells         [][]string
	rows, columns []string
}

// Showing returns the frame with only the panels that a look shows, spread over the room of the others.
func (f Frame) Showing(look Look) Frame {
	shown := slices.DeleteFunc(slices.Clone(f.Panels), func(p Panel) bool { return !look.ShowsPanel(p.Area) })
	if len(shown) == len(f.Panels) || len(shown) == 0 {
		return f
	}
	g := parseGrid(f.Layout)
	for _, row := range g.cells {
		for j, area := range row {
			if !look.ShowsPanel(area) {
				row[j] = "."
			}
		}
	}
	g = g.withoutSpareRows().transposed().withoutSpareRows().transposed().widened().transposed().widened().transposed()

	f.Panels, f.Layout = shown, ""
	for i, row := range g.cells {
		size := g.rows[i]
		if slices.ContainsFunc(shown, func(p Panel) bool { return p.Chart != nil && slices.Contains(row, p.Area) }) &&
			!slices.ContainsFunc(g.rows, func(size string) bool { return strings.Contains(size, "fr") }) {
			size = "1fr" // The row that took up the slack has gone.
		}
		f.Layout += `"` + strings.Join(row, " ") + `" ` + size + " "
	}
	f.Layout += "/ " + strings.Join(g.columns, " ")
	return f
}

func parseGrid(layout string) (g grid) {
	rows, columns, _ := strings.Cut(layout, "/")
	parts := strings.Split(rows, `"`)
	for i := 1; i+1 < len(parts); i += 2 {
		g.cells, g.rows = append(g.cells, strings.Fields(parts[i])), append(g.rows, strings.TrimSpace(parts[i+1]))
	}
	g.columns = strings.Fields(strings.ReplaceAll(columns, ", ", ","))
	return g
}

func (g grid) transposed() grid {
	t := grid{cells: make([][]string, len(g.cells[0])), rows: g.columns, columns: g.rows}
	for _, row := range g.cells {
		for j, area := range row {
			t.cells[j] = append(t.cells[j], area)
		}
	}
	return t
}

func (g grid) rowsWith(area string) (n int) {
	for _, row := range g.cells {
		if slices.Contains(row, area) {
			n++
		}
	}
	return n
}

// withoutSpareRows drops each row with a hole whose other areas also stand in another row.
func (g grid) withoutSpareRows() grid {
	for i := len(g.cells) - 1; i >= 0; i-- {
		needed := slices.ContainsFunc(g.cells[i], func(area string) bool { return area != "." && g.rowsWith(area) == 1 })
		if !needed && slices.Contains(g.cells[i], ".") {
			g.cells, g.rows = slices.Delete(g.cells, i, i+1), slices.Delete(g.rows, i, i+1)
		}
	}
	return g
}

// widened lets each area that has one row to itself spread into the holes beside it.
func (g grid) widened() grid {
	for _, row := range g.cells {
		for range 2 {
			for j := 1; j < len(row); j++ {
				if row[j] == "." && g.rowsWith(row[j-1]) == 1 {
					row[j] = row[j-1]
				}
			}
			slices.Reverse(row)
		}
	}
	return g
}
