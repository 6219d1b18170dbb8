// Package read turns the files that a reader opens in the lab into documents.
package read

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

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
	Detect Detector
}

// A Detector names the encoding of each text, or gives "" for bytes that are not text.
// It takes them all at once, since a call out of wasm costs as much as reading a small file.
type Detector func(texts [][]byte) []string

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
	encodings := r.encodingsOf(files)
	for i, file := range files {
		if slices.Contains(workbooks, extension(file.Name)) {
			if problem := r.workbook(file); problem != nil {
				return r.Reading, problem
			}
		} else if text, problem := r.decode(file, encodings[i]); problem == nil {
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
