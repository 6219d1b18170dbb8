package session

import (
	"cmp"
	"errors"
	"time"

	"marginalia/engine/glda"
	"marginalia/wasm/lab/fit"
	"marginalia/wasm/lab/project"
	"marginalia/wasm/lab/read"
	"marginalia/wasm/lab/words"
	"marginalia/wasm/wire"
)

// A job is fitting that is under way: the project's fit, or a trial of several numbers of topics.
type job struct {
	run    *fit.Run
	trials []fit.Settings // those that this core has still to try, from the present one; nil for the project's fit

	lent    map[int]func(answer []byte) // for the errands that are out, by ticket
	shared  *fit.SharedStep
	settled bool      // this core has done its part of the shared step
	began   time.Time // of the step

	working      time.Duration // in steps alone
	steps        int
	nextSnapshot time.Time
	nextSave     time.Time
}

const saveEvery = 15 * time.Second

// Running reports whether Work has anything to do.
func (s *Session) Running() bool { return s.job != nil }

// Fit starts a new fit of the open corpus. It replaces the last one.
func (s *Session) Fit(settings fit.Settings) *wire.Problem {
	if s.corpus == nil {
		return s.Report(wire.NewProblem("no-corpus"))
	}
	if problem := settings.Check(s.corpus.Docs, len(s.corpus.Vocab)); problem != nil {
		return s.Report(problem)
	}
	s.Pause()
	s.run = nil // Its memory is needed for the new one.
	run, problem := s.start(settings, s.corpus)
	if problem != nil {
		return s.Report(problem)
	}
	if s.Fitted != s.corpus {
		s.unsaved |= project.FittedCorpus
	}
	s.Settings, s.Fitted, s.Topics, s.run, s.job = settings, s.corpus, nil, run, &job{run: run}
	s.view.forgetFit()
	s.snapshot(false)
	s.unsaved |= project.Main | project.Estimates
	return s.Report(nil)
}

// resume goes on from the project's fit. One that was reopened is first replayed from its seed.
func (s *Session) resume() *wire.Problem {
	if s.Result.Done >= fit.MaxIterations {
		return read.TooMany("iterations", fit.MaxIterations)
	}
	if s.run == nil {
		run, problem := s.start(s.Result.Settings, s.Fitted)
		if problem != nil {
			return problem
		} else if !run.BeginsAs(s.Result) {
			return wire.NewProblem("other-vectors")
		}
		s.run = run
	}
	if s.Result.Done >= s.run.Iterations {
		s.run.Iterations = min(s.Result.Done+(s.Result.Done+1)/2, fit.MaxIterations)
	}
	s.job = &job{run: s.run}
	return nil
}

// Pause stops the job. A fit keeps its place.
func (s *Session) Pause() {
	if s.job != nil && s.job.trials == nil {
		s.snapshot(true)
	}
	s.job = nil
}

// Work takes at most one step of a job that is not Waiting, and returns how long the job's steps have taken.
func (s *Session) Work() time.Duration {
	j := s.job
	if j.shared == nil {
		j.began = s.now()
	}
	if !s.step() {
		return j.working
	}
	j.working, j.steps = j.working+s.now().Sub(j.began), j.steps+1
	finished := j.run.Done >= j.run.Iterations
	switch {
	case j.trials != nil && finished:
		j.trials = j.trials[1:]
		s.keepTrial(j.run.Trial())
		s.nextTrial()
	case finished:
		s.Pause()
	case j.trials == nil && j.began.After(j.nextSnapshot):
		s.snapshot(false)
	}
	return j.working
}

// snapshot copies the run's estimates into the project, seldom enough to take a thirtieth of the time.
func (s *Session) snapshot(final bool) {
	j, began := s.job, s.now()
	if j.steps > 0 && j.run.Done < s.Result.Done {
		return // It is still replaying.
	}
	if j.steps > 0 || !final {
		s.Result, s.cache = j.run.Result(final, s.Result), nil
	}
	j.nextSnapshot = s.now().Add(max(30*s.now().Sub(began), 400*time.Millisecond))
	if final || began.After(j.nextSave) {
		s.unsaved, j.nextSave = s.unsaved|project.Main|project.Estimates, began.Add(saveEvery)
	}
}

// start begins a run of any model on a corpus.
func (s *Session) start(settings fit.Settings, c *words.Corpus) (*fit.Run, *wire.Problem) {
	if problem := settings.Check(c.Docs, len(c.Vocab)); problem != nil {
		return nil, problem
	}
	var vectors map[string][]float64
	if settings.Model == fit.Gaussian {
		vectors, _ = glda.ReadVectors(cmp.Or(s.Vectors, s.BundledVectors), func(string) bool { return true }) // With none, the model says so.
	}
	run, err := fit.Start(settings, c.Docs, c.Vocab, vectors)
	if errors.Is(err, fit.ErrNoVectors) {
		return nil, wire.NewProblem("no-vectors")
	} else if err != nil {
		return nil, wire.NewProblem("model", err.Error())
	}
	return run, nil
}
