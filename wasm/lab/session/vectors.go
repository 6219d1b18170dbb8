package session

import (
	"fmt"
	"strings"

	"marginalia/engine/glda"
	"marginalia/wasm/lab/project"
	"marginalia/wasm/lab/read"
	"marginalia/wasm/wire"
)

// OpenVectors takes a file of word vectors for Gaussian LDA. The project keeps those of the open corpus's words.
func (s *Session) OpenVectors(file read.File) *wire.Problem {
	if s.corpus == nil {
		return s.Report(wire.NewProblem("no-corpus"))
	}
	wanted := func(word string) bool {
		_, known := s.corpus.Find(word)
		return known
	}
	vectors, err := glda.ReadVectors(string(file.Bytes), wanted)
	if err != nil {
		return s.Report(wire.NewProblem("vectors", file.Name, strings.TrimPrefix(err.Error(), "glda: ")))
	}
	// Where a file has several spellings of a word, the vocabulary's own wins.
	best := make([]string, len(s.corpus.Vocab))
	for word := range vectors {
		if v, _ := s.corpus.Find(word); best[v] != s.corpus.Vocab[v] && (best[v] == "" || word == s.corpus.Vocab[v] || word < best[v]) {
			best[v] = word
		}
	}
	var kept strings.Builder
	for v, word := range best {
		if word != "" {
			fmt.Fprintln(&kept, s.corpus.Vocab[v], strings.Trim(fmt.Sprint(vectors[word]), "[]"))
		}
	}
	if kept.Len() == 0 {
		return s.Report(wire.NewProblem("no-vectors"))
	}
	s.Vectors, s.VectorsName, s.unsaved = kept.String(), file.Name, s.unsaved|project.Files
	return s.Report(nil)
}
