package wire

import (
	"bytes"
	"encoding/csv"
	"strings"
	"unicode/utf8"
)

// Inert keeps a spreadsheet from running a cell's text as a formula. A plain number stays one.
func Inert(text string) string {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, " "))
	if _, err := ParseNumber(text); strings.ContainsRune("=+-@\t\r\n＝＋－＠", first) && (err != nil || strings.Contains(text, "/")) {
		return "'" + text
	}
	return text
}

// CSV writes rows after a byte-order mark, without which Excel misreads UTF-8.
func CSV(fill func(row func(cells ...string))) []byte {
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	fill(func(cells ...string) { _ = writer.Write(cells) }) // Writing to memory cannot fail.
	writer.Flush()
	return out.Bytes()
}
