// Package read turns the files that a reader opens in the lab into documents.
package read

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"marginalia/wasm/wire"
)

// The limits of what the lab opens.
const (
	MaxBytes     = 150 << 20 // unpacked
	MaxDocuments = 100_000
	MaxTokens    = 5_000_000
	MaxWords     = 100_000
)

// A File is a name and its contents.
type File struct {
	Name  string
	Bytes []byte
}

// Options say how to read files. Each that is left empty is worked out.
type Options struct {
	Encoding   string `json:"encoding,omitempty"`
	Format     string `json:"format,omitempty"` // "text", "table" or "mallet"
	Sheet      string `json:"sheet,omitempty"`
	HeadingRow string `json:"headingRow,omitempty"` // counted from 1, among rows that are not empty; "0" for none
	TextColumn string `json:"textColumn,omitempty"` // a heading, or a number from 1
	Split      string `json:"split,omitempty"`      // "line", "paragraph", "file" or "passage"
	Passage    int    `json:"passage,omitempty"`    // words in a passage
}

// A Document is a text, and its value in each of the other columns.
type Document struct {
	Title string   `json:"title"`
	Text  string   `json:"text"`
	Meta  []string `json:"meta,omitempty"`
}

// A Reading is documents, and an account of how they were found.
type Reading struct {
	Documents []Document
	Columns   []string // the names of each document's Meta
	Used      Options  // what was chosen or worked out
	Headings  []string // the choices for TextColumn
	Sheets    []string
	Notes     []*wire.Problem

	// A corpus of word counts is taken as it is.
	Vocab []string
	Words [][]int
}

// A Reader reads files with some options.
type Reader struct {
	Options
	Detect func([]byte) string // names the encoding of some bytes, or gives "" if they are not text
}

type reading struct {
	Reader
	*Reading
	encodings map[string]bool // those met so far
}

func (r reading) note(label string, args ...string) {
	const most = 12
	if len(r.Notes) < most {
		r.Notes = append(r.Notes, wire.NewProblem(label, args...))
	}
}

// Read reads all the files into one list of documents. With a problem it still returns
// the choices that it found, so that the reader can resolve an ambiguity.
func (reader Reader) Read(files []File) (*Reading, *wire.Problem) {
	r := reading{reader, &Reading{}, map[string]bool{}}
	files, problem := r.unpack(files)
	if problem != nil {
		return r.Reading, problem
	}
	var texts []Document
	var unusable *wire.Problem
	for _, file := range files {
		if extension(file.Name) == ".xlsx" || extension(file.Name) == ".xlsm" {
			if problem := r.workbook(file); problem != nil {
				return r.Reading, problem
			}
		} else if text, problem := r.decode(file); problem == nil {
			texts = append(texts, Document{Title: file.Name, Text: text})
		} else if problem.Label == "encoding" {
			return r.Reading, problem
		} else {
			unusable = cmp.Or(unusable, problem)
			r.note("skipped-"+problem.Label, file.Name)
		}
	}
	if slices.ContainsFunc(texts, isLDAC) {
		return r.Reading, r.ldac(texts)
	}

	var plain []Document
	for _, text := range texts {
		if rows, problem := r.rowsOf(text, len(texts) > 1); problem != nil {
			return r.Reading, problem
		} else if rows == nil {
			plain = append(plain, text)
		} else if problem := r.table(text.Title, rows); problem != nil {
			return r.Reading, problem
		}
	}
	r.splitTexts(plain)
	switch {
	case len(r.Documents) > MaxDocuments:
		return r.Reading, TooMany("documents", MaxDocuments)
	case len(r.Documents) == 0:
		return r.Reading, cmp.Or(unusable, wire.NewProblem("no-documents"))
	}
	return r.Reading, nil
}

// TooMany is the refusal of input past a limit.
func TooMany(what string, limit int) *wire.Problem {
	return wire.NewProblem("too-many-"+what, wire.Count(limit).Plain())
}

// TooLarge is the refusal of files that hold more than MaxBytes.
func TooLarge() *wire.Problem { return wire.NewProblem("too-large", strconv.Itoa(MaxBytes>>20)) }

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// webNames gives the web's names for encodings that the detector calls something else.
var webNames = map[string]string{
	"cp949": "euc-kr", "cp932": "shift_jis", "utf-16-le": "utf-16le", "utf-16-be": "utf-16be", "utf-8-sig": "utf-8",
	"cp874": "windows-874", "macroman": "macintosh", "maccyrillic": "x-mac-cyrillic",
}

var (
	notText  = []string{".pdf", ".doc", ".docx", ".xls", ".ods", ".odt", ".rtf", ".ppt", ".pptx", ".hwp", ".pages", ".numbers", ".gz", ".7z", ".rar", ".zip", ".png", ".jpg", ".jpeg", ".gif"}
	tidyings = [][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\x00", " "}, {"\ufeff", ""}}
)

func (r reading) decode(file File) (string, *wire.Problem) {
	if len(file.Bytes) == 0 {
		return "", wire.NewProblem("empty", file.Name)
	}
	name := r.Encoding
	if name == "" && !slices.Contains(notText, extension(file.Name)) {
		name = r.Detect(file.Bytes)
	}
	if name == "" {
		return "", wire.NewProblem("not-text", file.Name)
	}
	encoding, err := htmlindex.Get(cmp.Or(webNames[strings.ToLower(name)], name))
	if err != nil {
		return "", wire.NewProblem("encoding", file.Name, name)
	}
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), file.Bytes) // Bad bytes become U+FFFD.
	text := string(decoded)
	for _, pair := range tidyings { // A strings.Replacer would stop at every byte.
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	if text = norm.NFC.String(text); strings.TrimSpace(text) == "" {
		return "", wire.NewProblem("empty", file.Name)
	}
	if strings.Contains(text, "\ufffd") && !bytes.Contains(file.Bytes, []byte("\ufffd")) {
		r.note("garbled", file.Name, name)
	}
	r.Used.Encoding = cmp.Or(r.Used.Encoding, name)
	if utf8.RuneCountInString(text) < len(text) { // ASCII reads alike in any encoding.
		r.noteEncoding(file.Name, name)
	}
	return text, nil
}

// noteEncoding points out each encoding after the first, since a short file's can be mistaken.
func (r reading) noteEncoding(file, name string) {
	if len(r.encodings) == 0 {
		r.Used.Encoding = name
	} else if !r.encodings[name] {
		r.note("other-encoding", file, name, r.Used.Encoding)
	}
	r.encodings[name] = true
}
