package session

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"marginalia/engine/metric"
	"marginalia/wasm/lab/fit"
	"marginalia/wasm/lab/read"
	"marginalia/wasm/lab/words"
	"marginalia/wasm/wire"
)

// What marginalia.lab.open and marginalia.lab.fit take and give. docs/lab-manual.md describes them.

// given reads a JSON object of options, leaving out those that are null.
func given(text string) (options map[string]any, keys []string, problem *wire.Problem) {
	if json.Unmarshal([]byte(text), &options) != nil {
		return nil, nil, wire.NewProblem("option", text)
	}
	maps.DeleteFunc(options, func(_ string, value any) bool { return value == nil })
	return options, slices.Sorted(maps.Keys(options)), nil
}

// OpenWith is Open with a script's options.
func (s *Session) OpenWith(files []read.File, text string) (result map[string]any, problem *wire.Problem) {
	var reading read.Options
	var vocabulary words.Options
	options, keys, problem := given(text)
	for _, key := range keys {
		list, isList := options[key].([]any)
		switch value := fmt.Sprint(options[key]); {
		case problem != nil:
		case key == "encoding":
			reading.Encoding = value
		case key == "textColumn":
			reading.TextColumn = value
		case key == "minCount":
			var x float64
			x, problem = number(typed, key, value)
			vocabulary.MinCount = int(x)
		case key == "stopwords" && isList:
			vocabulary.Stopwords = &[]string{}
			for _, word := range list {
				*vocabulary.Stopwords = append(*vocabulary.Stopwords, fmt.Sprint(word))
			}
		default:
			problem = wire.NewProblem("option", key)
		}
	}
	if problem != nil {
		return nil, s.Report(problem)
	}
	if problem := s.Open(files, reading, vocabulary); problem != nil {
		return nil, problem
	}
	if s.corpus == nil {
		return nil, s.Report(wire.NewProblem("no-corpus"))
	}
	notes := []string{}
	for _, note := range s.notes() {
		notes = append(notes, note.Plain())
	}
	return map[string]any{"documents": s.corpus.Len(), "tokens": len(s.corpus.Words), "vocabulary": s.corpus.Vocab, "notes": notes}, nil
}

// FitWith is Fit with a script's settings.
func (s *Session) FitWith(text string) *wire.Problem {
	settings := fit.Settings{Seed: 1}
	options, keys, problem := given(text)
	for i := 0; i < len(keys) && problem == nil; i++ {
		problem = setFit(&settings, keys[i], fmt.Sprint(options[keys[i]]))
	}
	if problem != nil {
		return s.Report(problem)
	}
	s.view.tab = "fit"
	return s.Fit(settings)
}

// Summary is a finished fit as a script gets it, but for θ.
func (s *Session) Summary() map[string]any {
	var top [][]string
	for k := range s.Result.Topics() {
		top = append(top, s.spelled(metric.Top(s.Result.Topic(k), 10)))
	}
	summary := map[string]any{"objective": s.Result.Objective(), "topWords": top, "iterations": s.Result.Done}
	if s.Result.Perplexity > 0 {
		summary["perplexity"] = s.Result.Perplexity
	}
	return summary
}

func (s *Session) spelled(indices []int) (list []string) {
	for _, v := range indices {
		list = append(list, s.Fitted.Vocab[v])
	}
	return list
}
