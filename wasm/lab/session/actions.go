package session

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"marginalia/wasm/lab/fit"
	"marginalia/wasm/lab/project"
	"marginalia/wasm/lab/read"
	"marginalia/wasm/lab/words"
	"marginalia/wasm/wire"
)

// view is what the page shows of the project. It is not stored.
type view struct {
	tab            string
	notice         *wire.Problem
	refused        string // the field whose text the notice is about
	paste          string
	trials         string
	chains         int // for each number of topics; 0 stands for 1
	topic          int // a lifelong number
	relevance      float64
	page, document int // document is −1 for the first on the page
	wordPage       int
	word, newText  string
	column         int
	dateOrder      string
	bySize         bool
}

func newView() view {
	return view{tab: "text", relevance: defaultRelevance, trials: "5,10,20,40", document: -1, column: -1}
}

func (v *view) forgetFit() { v.topic, v.page, v.document, v.column = 0, 0, -1, -1 }

var typed = wire.Spec{Params: []wire.Param{
	wire.Integer("minCount", 1, 1, 1_000_000),
	wire.Number("maxShare", 100, 1, 100, 1),
	wire.Integer("passage", read.DefaultPassage, 10, 100_000),
	wire.Integer("headingRow", 1, 0, 1000),
	wire.List("trials", nil, 1, 200, 1).Length(1, 8),
	wire.Integer("chains", 1, 1, 8),
}}

// number reads a typed setting. Empty text gives 0, which stands for the default.
func number(spec wire.Spec, key, text string) (float64, *wire.Problem) {
	if strings.TrimSpace(text) == "" {
		return 0, nil
	}
	p, _ := spec.Param(key)
	value, problem := p.Parse(strings.TrimSuffix(strings.TrimSpace(text), "%"))
	if problem != nil {
		return 0, problem
	}
	return wire.Numbers(value)[0], nil
}

// Set does what a field or a click asked for.
func (s *Session) Set(key, value string) {
	group, name, _ := strings.Cut(key, ".")
	var problem *wire.Problem
	switch {
	case group == "view":
		s.view.set(name, value)
	case group == "paste" && name == "":
		s.view.paste = value
	case group == "paste":
		problem = s.Open([]read.File{{Name: s.say("pasted").Plain(), Bytes: []byte(s.view.paste)}}, read.Options{Encoding: "utf-8"}, words.Options{})
	case group == "read" && (s.pending != nil || s.corpus != nil):
		problem = s.setReading(name, value)
	case group == "words" && s.corpus != nil:
		problem = s.setWords(name, value)
	case group == "fit":
		settings := s.Settings
		if problem = setFit(&settings, name, value); problem == nil {
			s.Settings, s.unsaved = settings, s.unsaved|project.Main
		}
	case group == "do":
		problem = s.do(name, value)
	case group == "name" && s.Result != nil:
		topic, _ := strconv.Atoi(name)
		if s.Topics == nil {
			s.Topics = map[int]string{}
		}
		letters := []rune(strings.TrimSpace(value))
		s.Topics[topic], s.unsaved = string(letters[:min(len(letters), 200)]), s.unsaved|project.Main
	}
	if s.Report(problem) != nil {
		s.view.refused = key
	}
}

func (v *view) set(name, value string) {
	n, _ := strconv.Atoi(value)
	switch name {
	case "tab":
		v.tab = value
	case "topic":
		v.topic, v.page, v.document = n, 0, -1
	case "relevance":
		v.relevance = float64(min(max(n, 0), 100)) / 100
	case "page":
		v.page, v.document = max(n, 0), -1
	case "wordPage":
		v.wordPage = max(n, 0)
	case "document":
		v.document = n
	case "word":
		v.word, v.tab = value, "lookup"
	case "newText":
		v.newText = value
	case "column":
		v.column = n
	case "dateOrder":
		v.dateOrder = strings.TrimPrefix(value, "ask")
	case "order":
		v.bySize = value == "size"
	}
}

func (s *Session) setReading(name, value string) (problem *wire.Problem) {
	a := *cmp.Or(s.pending, &attempt{files: s.Files, options: s.Reading, words: s.Words})
	var x float64
	switch name {
	case "cancel":
		s.pending = nil
		return nil
	case "unfiltered":
		a.words = words.Options{Language: "none", MinCount: 1, MaxShare: 1}
	case "encoding":
		a.options.Encoding = value
	case "format":
		a.options.Format, a.options.TextColumn = value, ""
	case "sheet":
		a.options.Sheet, a.options.TextColumn = value, ""
	case "textColumn":
		a.options.TextColumn = value
	case "split":
		a.options.Split = value
	case "passage":
		x, problem = number(typed, name, value)
		a.options.Passage = int(x)
	case "headingRow":
		_, problem = number(typed, name, value)
		a.options.HeadingRow, a.options.TextColumn = strings.TrimSpace(value), ""
	}
	if problem != nil {
		return problem
	}
	return s.try(a)
}

func (s *Session) setWords(name, value string) (problem *wire.Problem) {
	options := s.Words
	without := func(list []string) []string {
		return slices.DeleteFunc(slices.Clone(list), func(word string) bool { return word == value })
	}
	var x float64
	switch name {
	case "language":
		options.Language, options.Stopwords = value, nil
	case "minCount":
		x, problem = number(typed, name, value)
		options.MinCount = int(x)
	case "maxShare":
		x, problem = number(typed, name, value)
		options.MaxShare = x / 100
	case "dropped":
		options.Dropped = strings.Fields(strings.ReplaceAll(value, ",", " "))
	case "drop":
		options.Dropped, options.Kept = append(without(options.Dropped), value), without(options.Kept)
	case "keep":
		options.Dropped, options.Kept = without(options.Dropped), append(without(options.Kept), value)
	}
	if problem != nil {
		return problem
	}
	return s.filter(s.scanned, options)
}

// setFit sets one of the settings from text. Empty text gives its default.
func setFit(settings *fit.Settings, name, value string) (problem *wire.Problem) {
	p, known := fit.Params.Param(name)
	switch {
	case !known:
		return wire.NewProblem("option", name)
	case name == "model":
		settings.Model, problem = p.Parse(value)
		return problem
	case name == "useAll":
		value, problem = p.Parse(value)
		settings.UseAll = value == "true"
		return problem
	case name == "seed":
		value = cmp.Or(strings.TrimSpace(value), p.Default)
	}
	x, problem := number(fit.Params, name, value)
	switch name {
	case "topics":
		settings.Topics = int(x)
	case "alpha":
		settings.Alpha = x
	case "eta":
		settings.Eta = x
	case "iterations":
		settings.Iterations = int(x)
	case "seed":
		settings.Seed = int(x)
	}
	return problem
}

func (s *Session) do(name, value string) *wire.Problem {
	switch {
	case name == "fit":
		return s.Fit(s.Settings)
	case name == "pause":
		s.Pause()
	case name == "resume" && s.Result != nil && s.job == nil:
		return s.resume()
	case name == "list":
		p, _ := typed.Param("trials")
		list, problem := p.Parse(value)
		s.view.trials = cmp.Or(list, s.view.trials)
		return problem
	case name == "chains":
		chains, problem := number(typed, name, value)
		if problem == nil {
			s.view.chains = int(chains)
		}
		return problem
	case name == "trials" && s.corpus != nil:
		var counts []int
		for _, x := range wire.Numbers(s.view.trials) {
			counts = append(counts, int(x))
		}
		slices.Sort(counts)
		return s.startTrials(slices.Compact(counts), max(s.view.chains, 1))
	}
	return nil
}
