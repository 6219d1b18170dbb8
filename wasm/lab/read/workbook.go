package read

import (
	"bytes"
	"slices"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"marginalia/wasm/wire"
)

// workbook reads the sheet that was chosen, or else the one with the most text.
func (r reading) workbook(file File) *wire.Problem {
	if _, problem := openZip(file, MaxBytes); problem != nil {
		return problem
	}
	// A browser has no disk, so no sheet may be spilled to one.
	options := excelize.Options{UnzipSizeLimit: MaxBytes, UnzipXMLSizeLimit: MaxBytes, ShortDatePattern: "yyyy-mm-dd"}
	book, err := excelize.OpenReader(bytes.NewReader(file.Bytes), options)
	if err != nil {
		return wire.NewProblem("damaged", file.Name)
	}
	defer book.Close()

	var best [][]string
	most := -1
	r.Sheets = book.GetSheetList()
	for _, sheet := range r.Sheets {
		if slices.Contains(r.Sheets, r.Sheet) && sheet != r.Sheet {
			continue
		}
		rows, err := book.GetRows(sheet)
		if err != nil {
			return wire.NewProblem("damaged", file.Name)
		}
		size := 0
		for _, row := range rows {
			for j, cell := range row {
				row[j] = norm.NFC.String(cell)
				size += len(cell)
			}
		}
		if size > most {
			best, most, r.Used.Sheet = rows, size, sheet
		}
	}
	if most <= 0 {
		return wire.NewProblem("empty", file.Name)
	}
	if len(r.Sheets) > 1 {
		r.note("sheet", file.Name, r.Used.Sheet)
	}
	return r.table(file.Name, &grid{rows: best})
}
