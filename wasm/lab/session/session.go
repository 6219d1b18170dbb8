// Package session is the lab's side in the worker: the reader's project, what they do to it,
// and the page that shows it. It needs no browser.
package session

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"marginalia/wasm/lab/fit"
	"marginalia/wasm/lab/project"
	"marginalia/wasm/lab/read"
	"marginalia/wasm/lab/words"
	"marginalia/wasm/wire"
)

// A Session is one reader's work.
type Session struct {
	project.Project
	LanguageName   func(code string) string // names a stop list
	Cores          int                      // that fits may use, with this one
	BundledVectors string                   // used unless the project has its own

	labels wire.Labels
	say    wire.Say
	detect read.Detector
	maker  words.Maker

	// What the project's files gave, with the project's options.
	reading *read.Reading
	scanned *words.Scanned
	corpus  *words.Corpus
	account words.Account
	pending *attempt // files that wait for the reader to settle how to read them

	job     *job
	errands []Errand // not sent yet
	tickets int
	run     *fit.Run // behind the project's Result, unless that was reopened
	view    view
	cache   *cache
	unsaved project.Part
	now     func() time.Time
}

// An attempt is files and one way to read them.
type attempt struct {
	files   []read.File
	options read.Options
	words   words.Options
	reading *read.Reading
}

// New starts an empty session.
func New(labels wire.Labels, detect read.Detector, maker words.Maker) *Session {
	// The lab's own labels come first, so its problems are under "lab.problem".
	own := wire.Labels(func(key string) wire.HTML { return cmp.Or(labels("lab."+key), labels(key)) })
	return &Session{Project: project.New(), LanguageName: strings.ToUpper, labels: own, say: labels.In("lab"), detect: detect, maker: maker, view: newView(), now: time.Now}
}

// Message is a problem in the words that the page uses.
func (s *Session) Message(problem *wire.Problem) string { return problem.Message(s.labels).Plain() }

// Report shows a problem on the page, or with nil clears the last one. It returns its argument.
func (s *Session) Report(problem *wire.Problem) *wire.Problem {
	s.view.notice, s.view.refused = problem, ""
	return problem
}

// Open reads new files, or a project. If that fails, all that was open stays open.
func (s *Session) Open(files []read.File, options read.Options, vocabulary words.Options) *wire.Problem {
	s.pending = nil
	if len(files) == 1 && isProject(files[0]) {
		p, problem := project.Open(files[0])
		if problem == nil {
			s.restore(p)
			s.unsaved = project.All
		}
		return s.Report(cmp.Or(problem, s.view.notice))
	}
	problem := s.try(attempt{files: files, options: options, words: vocabulary})
	if problem == nil {
		s.view.tab = "text"
	}
	return problem
}

func isProject(file read.File) bool {
	name := strings.ToLower(file.Name)
	return strings.Contains(name, project.Extension) || strings.HasSuffix(name, ".zip") && strings.Contains(string(file.Bytes[max(0, len(file.Bytes)-2000):]), "project.json")
}

// Restore brings back what the browser kept.
func (s *Session) Restore(entries project.Entries) *wire.Problem {
	p, problem := entries.Decode(s.say("kept-work").Plain())
	if problem != nil {
		return s.Report(problem)
	}
	s.restore(p)
	s.unsaved = 0
	return nil
}

func (s *Session) restore(p project.Project) {
	s.Project, s.job, s.run, s.cache, s.view = p, nil, nil, nil, newView()
	s.reading, s.scanned, s.corpus = nil, nil, nil
	if len(p.Files) > 0 {
		s.try(attempt{files: p.Files, options: p.Reading, words: p.Words}) //nolint:errcheck // It is shown, and the fit opens regardless.
		s.Trials = p.Trials                                                // They are of this same corpus.
	}
	if p.Result != nil {
		s.view.tab = "topics"
		if c := s.corpus; c != nil && slices.Equal(c.Vocab, p.Fitted.Vocab) && slices.Equal(c.Words, p.Fitted.Words) && slices.Equal(c.Starts, p.Fitted.Starts) {
			s.corpus = p.Fitted
		}
	}
}

// try makes an attempt the project's corpus, if it gives one.
func (s *Session) try(a attempt) *wire.Problem {
	var problem *wire.Problem
	var scanned *words.Scanned
	if a.reading, problem = (read.Reader{Options: a.options, Detect: s.detect}).Read(a.files); problem == nil {
		scanned, problem = s.maker.Scan(a.reading)
	}
	if problem == nil {
		problem = s.filter(scanned, a.words)
	}
	if problem != nil {
		// Some problems can be settled on the page, by choosing a column, an encoding or a filter.
		if slices.Contains([]string{"which-column", "no-column", "no-text", "encoding", "only-headings", "ragged", "open-quote", "no-words", "too-many-documents"}, problem.Label) {
			s.pending, s.view.tab = &a, "text"
		}
		return s.Report(problem)
	}
	if len(a.files) != len(s.Files) || &a.files[0] != &s.Files[0] {
		s.Vectors, s.VectorsName = "", "" // Only those of the last text's words were kept.
		s.unsaved |= project.Files
	}
	s.Files, s.Reading, s.reading, s.pending = a.files, a.options, a.reading, nil
	return s.Report(nil)
}

func (s *Session) filter(scanned *words.Scanned, options words.Options) *wire.Problem {
	c, account, problem := s.maker.Filter(scanned, options)
	if problem == nil {
		s.scanned, s.Words, s.corpus, s.account, s.Trials = scanned, options, c, account, nil
		s.unsaved |= project.Main
		if s.job != nil && s.job.trials != nil { // They were scoring the corpus that has gone.
			s.job = nil
		}
	}
	return problem
}

// WriteUnsaved writes the entries that have changed since it was last called.
func (s *Session) WriteUnsaved(create func(name string) io.Writer) {
	if s.unsaved&project.Main != 0 && s.job != nil && s.job.trials == nil {
		s.unsaved |= project.Estimates // They have moved on since they were written, and the two must match.
	}
	if s.unsaved != 0 {
		s.Write(s.unsaved, create)
	}
	s.unsaved = 0
}

// Large reports whether the open corpus is big enough for memory to matter more than speed.
func (s *Session) Large() bool { return s.corpus != nil && len(s.corpus.Words) > 1_000_000 }
