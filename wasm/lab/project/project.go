// Package project is the lab's stored format: a zip, whose entries the browser also keeps one by one.
// docs/lab-manual.md describes it.
package project

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"

	"marginalia/engine/corpus"
	"marginalia/wasm/lab/fit"
	"marginalia/wasm/lab/read"
	"marginalia/wasm/lab/words"
	"marginalia/wasm/wire"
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

// Open reads a project file.
func Open(file read.File) (Project, *wire.Problem) {
	files, problem := read.Unzip(file, 4*read.MaxBytes)
	if problem != nil {
		return Project{}, wire.NewProblem("not-project", file.Name)
	}
	entries := Entries{}
	for _, f := range files {
		entries[f.Name] = f.Bytes
	}
	return entries.Decode(file.Name)
}

// Decode reads a project, and checks that its parts fit together.
func (entries Entries) Decode(name string) (p Project, problem *wire.Problem) {
	err := json.Unmarshal(entries[mainEntry], &p)
	switch {
	case p.Format == format && p.Version > version:
		return p, wire.NewProblem("newer-project", name, strconv.Itoa(p.Version))
	case err != nil || p.Format != format || p.Version < 1 || !p.Settings.Valid():
		return p, wire.NewProblem("not-project", name)
	}
	p.Vectors = string(entries["vectors.txt"])
	contents, sizes := entries["files.bin"], unpack[int32](entries["file-sizes.i32"])
	for i, size := range sizes {
		if size < 0 || int(size) > len(contents) || len(sizes) != len(p.Names) {
			return p, wire.NewProblem("not-project", name)
		}
		p.Files, contents = append(p.Files, read.File{Name: p.Names[i], Bytes: contents[:size]}), contents[size:]
	}
	if len(sizes) != len(p.Names) || p.Result != nil && !p.decodeFit(entries) {
		return p, wire.NewProblem("not-project", name)
	}
	return p, nil
}

func (p *Project) decodeFit(entries Entries) bool {
	c, r := &words.Corpus{}, p.Result
	if json.Unmarshal(entries["corpus.json"], c) != nil {
		return false
	}
	c.Docs = corpus.Docs{Starts: []int{0}, Words: unpack[int32](entries["tokens.i32"])}
	decoder := json.NewDecoder(bytes.NewReader(entries["documents.jsonl"]))
	for _, length := range unpack[int32](entries["lengths.i32"]) {
		var doc read.Document
		if length < 0 || decoder.Decode(&doc) != nil {
			return false
		}
		c.Documents, c.Starts = append(c.Documents, doc), append(c.Starts, c.Starts[c.Len()]+int(length))
	}
	p.Fitted, r.Beta, r.Theta = c, unpack[float32](entries["beta.f32"]), unpack[float32](entries["theta.f32"])

	k := r.Topics()
	improbable := func(x float32) bool { return x <= 0 || x > 1.001 || math.IsNaN(float64(x)) }
	return errors.Is(decoder.Decode(new(any)), io.EOF) && k > 0 && k <= 1000 && r.Settings.Valid() && r.Settings.Model != "" && plausible(r) &&
		len(c.Words) > 0 && c.Starts[c.Len()] == len(c.Words) && slices.Min(c.Words) >= 0 && int(slices.Max(c.Words)) < len(c.Vocab) &&
		len(r.Beta) == k*len(c.Vocab) && len(r.Theta) == k*c.Len() && len(r.Numbers) == k && slices.Min(r.Numbers) >= 0 && slices.Min(r.Alpha) > 0 &&
		!slices.ContainsFunc(r.Missing, func(v int32) bool { return v < 0 || int(v) >= len(c.Vocab) }) &&
		(r.Coherence == nil || len(r.Coherence) == k) && !slices.ContainsFunc(r.Beta, improbable) && !slices.ContainsFunc(r.Theta, improbable)
}

// plausible reports whether a result's scores are ones that a fit could have given, and a chart can show.
func plausible(r *fit.Result) bool {
	wild := func(x float64) bool { return math.Abs(x) > 1e100 }
	stray := func(p fit.Point) bool { return p[0] < 0 || p[0] > float64(r.Done) || wild(p[1]) }
	return r.Settings.Iterations > 0 && r.Done <= fit.MaxIterations && len(r.Trace) > 0 && !slices.ContainsFunc(r.Trace, stray) &&
		!slices.ContainsFunc(r.Alpha, wild) && !slices.ContainsFunc(r.Coherence, wild)
}
