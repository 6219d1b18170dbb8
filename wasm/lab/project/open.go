package project

import (
	"bytes"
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
