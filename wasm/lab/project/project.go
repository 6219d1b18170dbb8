// Package project is the lab's stored format: a zip, whose entries the browser also keeps one by one.
// docs/lab-manual.md describes it.
package project

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"io"
	"slices"

	"marginalia/wasm/lab/fit"
	"marginalia/wasm/lab/read"
	"marginalia/wasm/lab/words"
)

const (
	format    = "marginalia-project"
	version   = 1
	mainEntry = "project.json"

	// Extension ends the name of a project file.
	Extension = ".marginalia"
)

// A Project is all of a reader's work. A fit keeps the corpus that it was made from,
// so changing the files or the filters does not disturb it.
type Project struct {
	Format   string         `json:"format"`
	Version  int            `json:"version"`
	Names    []string       `json:"files"`
	Reading  read.Options   `json:"reading"`
	Words    words.Options  `json:"words"`
	Settings fit.Settings   `json:"settings"`
	Result   *fit.Result    `json:"result,omitempty"`
	Topics   map[int]string `json:"topicNames,omitempty"` // by lifelong number, from 0
	Trials   []fit.Trial    `json:"trials,omitempty"`

	VectorsName string `json:"vectorsFile,omitempty"`

	Vectors string        `json:"-"` // in GloVe's format
	Files   []read.File   `json:"-"`
	Fitted  *words.Corpus `json:"-"`
}

// New is an empty project.
func New() Project {
	return Project{Format: format, Version: version, Settings: fit.Settings{Seed: 1}}
}

// Entries are the contents of the zip, by name.
type Entries map[string][]byte

// A Part is the entries that change together.
type Part int

// The parts, from the one that changes most often.
const (
	Main Part = 1 << iota
	Estimates
	FittedCorpus
	Files
	All = Main | Estimates | FittedCorpus | Files
)

// Write writes the entries of some parts, one after another and a little at a time,
// because a second copy of a large project would not fit in memory. Its writers must not fail.
func (p Project) Write(parts Part, create func(name string) io.Writer) {
	p.Names = nil
	var sizes []int32
	for _, file := range p.Files {
		p.Names, sizes = append(p.Names, file.Name), append(sizes, int32(len(file.Bytes)))
	}
	_ = json.NewEncoder(create(mainEntry)).Encode(p) // Every number in it is finite.
	if parts&Files != 0 {
		_, _ = io.WriteString(create("vectors.txt"), p.Vectors)
		pack(create("file-sizes.i32"), sizes)
		contents := create("files.bin")
		for _, file := range p.Files {
			_, _ = contents.Write(file.Bytes)
		}
	}
	if p.Result != nil && parts&Estimates != 0 {
		pack(create("beta.f32"), p.Result.Beta)
		pack(create("theta.f32"), p.Result.Theta)
	}
	if p.Result != nil && parts&FittedCorpus != 0 {
		lengths, documents := make([]int32, p.Fitted.Len()), json.NewEncoder(create("documents.jsonl"))
		for d, doc := range p.Fitted.Documents {
			lengths[d] = int32(len(p.Fitted.Doc(d)))
			_ = documents.Encode(doc)
		}
		_ = json.NewEncoder(create("corpus.json")).Encode(p.Fitted)
		pack(create("lengths.i32"), lengths)
		pack(create("tokens.i32"), p.Fitted.Words)
	}
}

func pack[T int32 | float32](w io.Writer, numbers []T) {
	var packed []byte
	for some := range slices.Chunk(numbers, 1<<16) {
		packed, _ = binary.Append(packed[:0], binary.LittleEndian, some)
		_, _ = w.Write(packed)
	}
}

func unpack[T int32 | float32](packed []byte) []T {
	numbers := make([]T, len(packed)/4)
	_, _ = binary.Decode(packed, binary.LittleEndian, numbers) // The length fits by construction.
	return numbers
}

// Zip gathers the entries that write creates into one file.
func Zip(write func(create func(name string) io.Writer)) []byte {
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	writer.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	write(func(name string) io.Writer {
		entry, _ := writer.Create(name) // Writing to memory cannot fail.
		return entry
	})
	_ = writer.Close()
	return out.Bytes()
}
